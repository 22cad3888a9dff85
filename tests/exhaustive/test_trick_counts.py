"""Every count of tricks that a hand can reach, against the plain rulebook."""

from random import Random

import pytest

from hokm import Rules, Suit
from hokm.testing import game_from
from hokm.testing.staging import stage_play
from tests import rulebook

TABLES = [Rules(3), Rules(3, first_to_seven=True), Rules(4), Rules(2)]
each_table = pytest.mark.parametrize("rules", TABLES, ids=repr)


def end_of(rules, tricks):
    return rulebook.hand_end(list(tricks), rules.players, rules.first_to_seven)


def reachable(rules):
    """Each count by side that a hand can reach, with one order of takers that leads to it."""
    takers = {(0,) * rules.sides: ()}
    waiting = list(takers)
    for tricks in waiting:
        for side in range(rules.sides) if end_of(rules, tricks) is None else ():
            after = tuple(count + (other == side) for other, count in enumerate(tricks))
            if after not in takers:
                takers[after] = (*takers[tricks], side)
                waiting.append(after)
    return takers


@each_table
def test_every_reachable_count_has_the_rulebooks_winner(rules):
    for tricks in reachable(rules):
        end = end_of(rules, tricks)
        assert rules.hand_winner(tricks) == (end and end[0]), tricks


def test_the_lowest_wins_exactly_the_three_ties():
    rules = Rules(3)
    winners = {tricks: rules.hand_winner(tricks) for tricks in reachable(rules)}
    upsets = {t for t, side in winners.items() if side is not None and t[side] < max(t)}
    assert {tuple(sorted(tricks)) for tricks in upsets} == {(5, 6, 6), (3, 7, 7), (1, 8, 8)}
    assert len(upsets) == 9


@each_table
def test_the_engine_plays_on_or_scores_at_every_reachable_count(rules):
    random = Random(0)
    for tricks, takers in reachable(rules).items():
        deck, moves = stage_play(rules, Suit.SPADES, takers, random)
        game = game_from(rules, decks=[deck], moves=moves)
        if (end := end_of(rules, tricks)) is None:
            assert (game.tricks, game.last_hand) == (tricks, None)
            continue
        winner, kot = end
        points = 1 if not kot else 2 if winner == 0 else 3
        result = game.last_hand
        assert (result.tricks, result.winner, result.kot) == (tricks, winner, kot)
        assert game.score == tuple(points * (side == winner) for side in range(rules.sides))
        assert game.hakem == (winner != 0)
