"""What `compare` counts, checked against matches played on the engine and against known figures."""

import functools
import json
import pickle
from collections import Counter

import pytest

import hokm
from hokm import Choice, HokmError, NoTrump, Phase, Rules, arena, bots, legal
from hokm.bots import basic
from hokm.bots.arrays import basic_moves
from hokm.cards import DECK
from tests.benchmarks import greedy

TABLES = [Rules(), Rules(3), Rules(2)]


def plain(bot):
    """The same bot with no array form."""
    choose = bots.get(bot)
    return lambda view: choose(view)


def in_batches(size, seen=None):
    """Basic with an array form that wants batches of this size, and no other form."""

    def choose(view):
        raise AssertionError("it was asked one view at a time")

    def moves(views):
        if seen is not None:
            seen.append(len(views))
        return basic_moves(views)

    choose.array_form, moves.batch_size = moves, size
    return choose


def counts(result):
    return result.wins, result.totals


@pytest.mark.parametrize("rules", TABLES, ids=repr)
@pytest.mark.parametrize("length", ["deals", "matches"])
def test_the_counts_are_those_of_playing_each_seating_on_the_engine(rules, length):
    rules = rules.replace(target=3, kot_points=4, hakem_kot_points=5)
    count = 40 if length == "deals" else 8
    result = arena.compare(greedy, "basic", **{length: count}, seed=1, rules=rules)
    played, wins, sums = rules if result.matches else rules.replace(target=1), [], Counter()
    for number, decks in enumerate(result.series.decks(range(count))):
        decks = [[DECK[index] for index in deck] for deck in decks]
        wins.append(0)
        for side in range(rules.sides):
            seated = [greedy if each == side else "basic" for each in range(rules.sides)]
            game = hokm.play_match(seated, played, hakem=number % rules.players, decks=decks)
            wins[-1] += game.winner == side
            openings = [deal.opening.standing for deal in game.deals]
            ends = [*(standing.last_hand for standing in openings[1:]), game.last_hand]
            for opening, end in zip(openings, ends, strict=True):
                own = end.winner == side
                sums.update({"hands": 1, "won": own, ("points", own): end.points})
                sums.update({("kots", own): end.kot})
                sums["hakem"] += end.winner == rules.side_of(opening.hakem)
    hands = sums["hands"]
    assert list(result.wins) == wins
    assert (result.hands, result.hand_rate) == (hands, sums["won"] / hands)
    assert result.rate == pytest.approx(sum(wins) / count / rules.sides)
    assert result.points == (sums["points", True] / hands, sums["points", False] / hands)
    assert result.kots == (sums["kots", True], sums["kots", False])
    assert result.hakem_rate == sums["hakem"] / hands


@pytest.mark.parametrize("rules", TABLES, ids=repr)
@pytest.mark.parametrize(
    "options", [{"deals": 24}, {"matches": 4}, {"matches": 3, "trump": "naras"}], ids=str
)
def test_arrays_plain_functions_and_a_mix_give_one_result(rules, options):
    pairs = (greedy, "basic"), (greedy, plain("basic")), (plain(greedy), "basic")
    rules = rules.replace(target=3)
    results = [arena.compare(*pair, seed="x", rules=rules, **options) for pair in pairs]
    assert len(set(map(counts, results))) == 1


def test_kots_and_their_points_are_counted_alike_on_both_engines():
    rules = Rules(kot_points=10, hakem_kot_points=30)
    arrays, games = (
        arena.compare(greedy, b, 300, seed=1, rules=rules) for b in ("basic", plain("basic"))
    )
    assert counts(arrays) == counts(games)
    kots, totals = arrays.kots[0], arrays.totals
    assert kots > 0
    assert 9 * kots <= totals.points - totals.won <= 29 * kots


def test_an_array_bot_stays_batched_against_a_plain_one():
    seen = []
    arena.compare(in_batches(1000, seen), plain("basic"), 32, seed=1)
    assert set(seen) == {64}


def test_the_batch_size_changes_the_batches_and_not_the_deals():
    seen = []
    small = arena.compare(in_batches(500, seen), greedy, 600, seed=1, first_deal=100)
    assert list(dict.fromkeys(seen)) == [300, 500, 400]
    assert counts(small) == counts(arena.compare("basic", greedy, 600, seed=1, first_deal=100))


def test_options_reach_the_array_form_and_keep_its_batch_size():
    seen = set()

    def choose(view, *, depth=1):
        return basic.choose(view)

    def moves(views, *, depth=1):
        seen.add((depth, len(views)))
        return basic_moves(views)

    choose.array_form, moves.batch_size = moves, 10
    result = arena.compare(bots.get(choose, depth=3), "basic", 10, seed=1)
    assert seen == {(3, 10)}
    assert result.names[0].endswith("(depth=3)")


def test_a_wrapper_does_not_inherit_the_array_form_of_the_bot_that_it_wraps():
    @functools.wraps(greedy.choose)
    def wrapper(view):
        return basic.choose(view)

    assert set(arena.compare(wrapper, "basic", 20, seed=1).wins) == {1}


def test_a_longer_run_extends_a_shorter_one_and_pieces_add_up():
    run = functools.partial(arena.compare, "basic", greedy, seed=3)
    whole, first = run(9000), run(700)
    second = run(8000, first_deal=first.next_deal)
    third = pickle.loads(pickle.dumps(run(300, first_deal=second.next_deal)))
    assert first.wins == whole.wins[:700]
    assert sum([second, first, third]) == whole
    assert run(matches=30) + run(matches=20, first_deal=30) == run(matches=50)


def test_no_deck_comes_twice_and_another_seed_has_others():
    series = [arena.compare("basic", "basic", 1, seed=seed).series for seed in (1, 2, "1")]
    decks = [deck.tobytes() for each in series for deck in each.decks(range(1500))]
    assert len(set(decks)) == len(decks) == 4500


def test_without_a_seed_each_run_is_new_and_can_be_repeated():
    one, other = (arena.compare("basic", greedy, 200) for _ in range(2))
    assert one.wins != other.wins
    assert arena.compare("basic", greedy, 200, seed=one.seed) == one


@pytest.mark.parametrize("rules", [*TABLES, Rules(redeal=True, bam=True)], ids=repr)
def test_a_bot_against_itself_is_even(rules):
    result = arena.compare("basic", "basic", 50, seed=1, rules=rules)
    assert result.hands == 50 * rules.sides
    assert result.hand_rate == result.even == 1 / rules.sides
    assert result.interval[0] < result.even < result.interval[1]
    assert result.better is None


def test_the_published_figures_are_reproduced():
    result = arena.compare("basic", greedy, 50_000, seed=2027)
    assert result.hand_rate == pytest.approx(0.427, abs=0.005 + result.margin)
    assert result.better == "greedy"
    itself = arena.compare("basic", "basic", 50_000, seed=2027)
    assert itself.hakem_rate == pytest.approx(0.585, abs=0.005)
    flat = Rules(kot_points=1, hakem_kot_points=1)
    matches = arena.compare("basic", greedy, matches=3000, seed=2027, rules=flat)
    assert (matches.matches, matches.rate) == (6000, matches.match_rate)
    assert matches.match_rate == pytest.approx(0.29, abs=0.005 + matches.margin)


def test_partners_may_differ_and_each_has_every_place():
    places = {name: set() for name in "xyz"}

    def spy(name):
        def choose(view):
            places[name].add((view.seat, (view.seat - view.hakem) % 4))
            return basic.choose(view)

        return choose

    arena.compare((spy("x"), spy("y")), spy("z"), 4, seed=1)
    for name, seats in {"x": (0, 1), "y": (2, 3), "z": range(4)}.items():
        assert places[name] == {(seat, place) for seat in seats for place in range(4)}
    sides = (greedy, "basic"), (plain(greedy), "basic"), (greedy, plain("basic"))
    results = [arena.compare(side, "basic", 30, seed=1) for side in sides]
    assert results[0].names == ("greedy + basic", "basic")
    assert len(set(map(counts, results))) == 1


def test_a_forced_call_is_made_for_the_hakem_in_every_hand():
    calls = set()

    def spy(view):
        calls.add(view.trump)
        return basic.choose(view)

    result = arena.compare(spy, spy, matches=1, seed=1, trump="سرس")
    assert calls == {NoTrump.SARAS}
    assert "trump saras" in result.title


def test_redeals_and_bams_are_played_and_a_hand_scores_the_same_at_any_target():
    made = Counter()

    def bold(view):
        for choice in (Choice.REDEAL, Choice.BAM):
            if choice in legal.moves(view):
                made[choice] += 1
                return choice, "why not"
        return greedy.choose(view) if view.phase is Phase.PLAY else basic.choose(view)

    rules = Rules(redeal=True, bam=True)
    low, high = (
        arena.compare(bold, "basic", 120, seed=1, rules=rules.replace(target=n)) for n in (1, 99)
    )
    assert set(made) == {Choice.REDEAL, Choice.BAM}
    assert counts(low) == counts(high)


def test_a_result_prints_as_a_table_and_as_json():
    result = arena.compare("basic", greedy, 1000, seed=7, names=("<b>\x1b[2J", "new"))
    heading, how, columns, first, second = str(result).splitlines()
    assert heading == "<b> [2J against new: new is better."
    assert how == "1,000 deals, each from both sides, seed 7."
    assert columns.split()[:3] == ["bot", "hands", "won"]
    assert f"{result.hand_rate:.4f}  " in first
    assert f"{1 - result.interval[0]:.4f}  " in second
    assert [len(row) for row in result.rows] == [len(result.columns)] * 2
    saved = json.loads(json.dumps(result.as_dict()))
    assert saved == result.as_dict()
    assert (saved["hands"], saved["seed"], Rules(**saved["rules"])) == (2000, 7, Rules())


def test_every_result_shows_in_a_notebook_with_names_as_text():
    names = "<b>", "new"
    result = arena.compare("basic", greedy, 10, seed=1, names=names)
    table = arena.round_robin(dict(zip(names, ("basic", greedy), strict=True)), 10, seed=1)
    for each in result, result - result, table, arena.differences("basic", greedy, 1, names=names):
        assert "&lt;b&gt;" in each._repr_html_()
        assert "<b>" not in each._repr_html_()


@pytest.mark.full
def test_every_result_becomes_a_data_frame():
    result = arena.compare("basic", greedy, 100, seed=1)
    frame = result.to_frame().set_index("bot")
    assert frame.loc["basic", "share"] == result.hand_rate
    assert frame["hands won"].sum() == 200
    table = arena.round_robin(["basic", greedy], 100, seed=1).to_frame().set_index("bot")
    assert table.loc["basic", "greedy"] == result.hand_rate
    found = arena.differences("basic", greedy, 5, seed=1)
    assert found.to_frame()["times"].sum() == found.different


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"a": "nobody"}, "unknown_bot"),
        ({"b": None}, "unknown_bot"),
        ({"a": ()}, "bad_option"),
        ({"a": ["basic"] * 3}, "bad_option"),
        ({"a": ["basic"] * 2, "rules": Rules(3)}, "bad_option"),
        ({"a": in_batches(0)}, "bad_option"),
        ({"deals": 0}, "bad_option"),
        ({"deals": 1e3}, "bad_option"),
        ({"deals": 10**12}, "bad_option"),
        ({"deals": 1, "matches": 1}, "bad_option"),
        ({"matches": 0}, "bad_option"),
        ({"first_deal": -1}, "bad_option"),
        ({"jobs": 0}, "bad_option"),
        ({"jobs": "2"}, "bad_option"),
        ({"names": "ab"}, "bad_option"),
        ({"progress": "no"}, "bad_option"),
        ({"trump": "stars"}, "bad_option"),
        ({"seed": 1.5}, "bad_seed"),
        ({"rules": 4}, "bad_rules"),
    ],
)
def test_bad_options_are_refused(options, code):
    with pytest.raises(HokmError) as caught:
        arena.compare(**{"a": "basic", "b": "basic"} | options)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "changes",
    [
        {"first_deal": 9},
        {"first_deal": 11},
        {"seed": 2},
        {"a": "basic"},
        {"trump": "S"},
        {"rules": Rules(kot_points=1)},
        {"deals": None, "matches": 10},
    ],
)
def test_only_adjoining_pieces_of_one_run_can_be_added(changes):
    options = {"a": greedy, "b": "basic", "deals": 10, "seed": 1}
    with pytest.raises(HokmError, match=r"overlap or leave a gap|same bots"):
        arena.compare(**options) + arena.compare(**options | {"first_deal": 10} | changes)
