"""A short soak, and proof that a soak would notice a fault."""

import pytest

import hokm
from hokm import Rules, engine, legal
from tests import soak


def counts_after(hands):
    *_, counts = soak.soak(hands, moves_between_extras=8)
    return counts


def test_the_engine_agrees_with_the_rulebook_through_refusals_saves_and_threads():
    counts = counts_after(500)
    assert counts["hands"] >= 500
    for tried in ("illegal moves", "saves and loads", "games shared", "kots", "bams", "redeals"):
        assert counts[tried] > 0, tried


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (legal, "follow_suit", lambda hand, led_suit: hand),
        (legal, "check_move", lambda table, seat, hand, move: None),
        (Rules, "hand_points", lambda rules, winner, hakem, kot: 1),
        (hokm, "dumps", lambda game, dumps=hokm.dumps: dumps(engine.rewind(game, 0))),
    ],
)
def test_a_planted_fault_stops_the_soak_and_its_match_is_named(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match="in the match with seed"):
        counts_after(500)
