"""Where two bots differ."""

import json
from collections import Counter

import pytest

import hokm
from hokm import HokmError, Phase, Rules, arena, engine, legal, match
from hokm.bots import basic, random
from hokm.cards import DECK
from tests.benchmarks import greedy


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_counts_are_those_of_asking_both_bots_at_every_choice(players):
    rules = Rules(players, target=1)
    found = arena.differences("basic", "random", 2, seed=1, rules=rules, finish="basic")
    decisions, times, better = 0, Counter(), Counter()
    for number, [deck] in enumerate(found.series.decks(range(2))):
        game = hokm.new_game(rules, hakem=number, decks=[[DECK[index] for index in deck]])
        for side in range(rules.sides):
            seated = ["basic" if each == side else "random" for each in range(rules.sides)]
            for before, seat, *_ in match.steps(game, seated):
                view = before.view(seat)
                decisions += len(legal.moves(view)) > 1
                moves, reasons = zip(basic.choose(view), random.choose(view), strict=True)
                if moves[0] != moves[1]:
                    times[reasons] += 1
                    won = [finished(before, move).winner == rules.side_of(seat) for move in moves]
                    better[reasons, *won] += 1
    assert found.decisions == decisions
    assert found.rate == times.total() / decisions
    assert [(kind.reasons, kind.times) for kind in found] == times.most_common()
    for kind in found:
        assert kind.better == (better[kind.reasons, True, False], better[kind.reasons, False, True])
    assert any(any(kind.better) for kind in found)


def finished(game, move):
    game = engine.apply(game, game.turn, move)
    return [game, *(step.after for step in match.steps(game, "basic"))][-1]


def test_each_example_can_be_put_to_both_bots_again():
    [kind] = found = arena.differences("basic", greedy, 5, seed=1, examples=100)
    assert kind.reasons == ("lead", "lead")
    assert kind.times > len(kind.examples) == 100
    for _deal, view, moves in kind.examples:
        assert moves == (basic.choose(view)[0], greedy.choose(view)[0])
        assert moves[0] != moves[1]
    assert f"holding {kind.examples[0].view.hand}" in str(found)
    assert json.loads(json.dumps(found.as_dict()))["kinds"][0]["times"] == kind.times


def test_the_same_move_for_another_reason_is_no_difference():
    found = arena.differences(
        "basic", lambda view: (str(basic.choose(view)[0]), "hunch"), 3, seed=1
    )
    assert (found.different, found.rows) == (0, [])
    assert f"differ in 0 of {found.decisions} decisions" in str(found)


def test_a_forced_call_is_not_a_decision():
    found = arena.differences("basic", "random", 3, seed=1, trump="naras", examples=999)
    views = [example.view for kind in found for example in kind.examples]
    assert {(view.phase, view.trump) for view in views} == {(Phase.PLAY, "naras")}


def test_a_bot_with_endless_reasons_still_prints_briefly():
    found = arena.differences("basic", lambda view: (legal.moves(view)[-1], repr(view)), 3, seed=1)
    assert len(found.rows) > 100
    assert str(found).splitlines()[-1].startswith(f"... and {len(found.rows) - 30} more")


@pytest.mark.parametrize(
    "options", [{"examples": -1}, {"deals": 0}, {"finish": "nobody"}, {"b": ("basic", "basic")}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(HokmError):
        arena.differences(**{"a": "basic", "b": "random"} | options)
