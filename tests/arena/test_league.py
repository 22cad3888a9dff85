"""A round robin is `compare` for every pair."""

import json

import pytest

from hokm import HokmError, Rules, arena
from tests.benchmarks import greedy

BOTS = {"basic": "basic", "greedy": greedy, "random": "random"}


@pytest.mark.parametrize(
    "options", [{"deals": 30}, {"deals": 20, "rules": Rules(3)}, {"matches": 2}], ids=str
)
def test_each_cell_is_that_pairs_own_comparison(options):
    table = arena.round_robin(list(BOTS.values()), seed=1, **options)
    for a, mean, *cells in table.rows:
        for b, cell in zip(table.columns[2:], cells, strict=True):
            if a == b:
                assert cell is None
            else:
                alone = arena.compare(BOTS[a], BOTS[b], seed=1, **options)
                assert (table[a, b], cell) == (alone, alone.rate)
        assert mean == table.ranking[a] == pytest.approx(sum(filter(None, cells)) / 2)
    assert [row[1] for row in table.rows] == sorted(table.ranking.values(), reverse=True)
    assert json.loads(json.dumps(table.as_dict()))["ranking"] == table.ranking


def test_every_pair_gets_the_same_deals_without_a_seed_and_names_never_clash():
    table = arena.round_robin(["basic", "basic", "basic", greedy], 50)
    assert table.names == ("basic", "basic #2", "basic #3", "greedy")
    assert table["basic", "greedy"].wins == table["basic #3", "greedy"].wins
    assert arena.round_robin({"old": "basic", "new": greedy}, 1).names == ("old", "new")
    with pytest.raises(HokmError, match="give two of basic"):
        table["basic", "nobody"]


@pytest.mark.parametrize(
    "bots", ["basic", ["basic"], None, [lambda view: 1 / 0, "basic", "nobody"]]
)
def test_a_bad_list_is_refused_before_anyone_plays(bots):
    with pytest.raises(HokmError) as caught:
        arena.round_robin(bots)
    assert caught.value.code in ("bad_option", "unknown_bot")
