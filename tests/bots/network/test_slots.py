import numpy as np
import pytest

import hokm
from hokm import CardSet, legal
from hokm.batch import Views, to_move
from hokm.bots.network import features
from hokm.bots.network.slots import Frame
from tests.batch.views import RULE_SETS, views_in_play


def frame_of(view):
    return Frame.of(Views.of(view), np.arange(1))


def sensible(view):
    frame = frame_of(view)
    choices = np.flatnonzero(frame.sensible()[0])[None]
    return [to_move(mask, view.phase) for mask in frame.moves(choices)[0]]


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_the_sensible_moves_are_legal_and_there_is_always_one(rules):
    for view in views_in_play(rules):
        moves = sensible(view)
        assert moves
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(legal.moves(view))
        if view.phase in ("trump", "draw"):
            assert set(moves) == set(legal.moves(view))


@pytest.mark.parametrize(
    ("trump", "played", "hearts", "expected"),
    [
        ("S", "9H", "AH KH QH 4H 3H 7H", "QH 3H"),  # touching winners, and the lowest loser
        ("S", "9H", "AH QH TH 8H", "AH QH TH 8H"),
        ("S", "9H 2H 3H", "AH QH TH 8H 4H", "TH 4H"),  # last seat wins cheaply or not at all
        ("S", "2H 9H 3H", "AH QH 4H", "4H"),  # no honour on partner's trick
        ("S", "2H 9H 3H", "AH QH", "QH"),
        ("naras", "9H", "2H 3H 5H KH AH", "3H 5H AH"),
        ("as_naras", "9H", "AH 2H 5H TH KH", "2H 5H KH"),
    ],
)
def test_only_cards_that_could_matter_are_weighed(trump, played, hearts, expected):
    filler = [f"{rank}C" for rank in "23456789TJQKA"][: 13 - len(hearts.split())]
    rules = hokm.Rules(no_trump=("naras", "as_naras"))
    view = hokm.position([*hearts.split(), *filler], trump, played, rules=rules)
    assert CardSet(sensible(view)) == CardSet(expected)


def test_trump_and_the_led_suit_look_the_same_whichever_suits_they_are():
    hand, played = "AS 7S 2S KH 9H 4H 3H QD 5D JC 8C 6C", "AH 2H 5H 6H TD"
    swap = str.maketrans("SD", "CH") | str.maketrans("HC", "DS")
    one = hokm.position(hand, "S", played)
    other = hokm.position(hand.translate(swap), "C", played.translate(swap))
    (suits, table), (same_suits, same_table) = map(features.for_policy, map(frame_of, (one, other)))
    assert (table == same_table).all()
    assert (suits[:2] == same_suits[:2]).all()
    assert sorted(suits[2:].tolist()) == sorted(same_suits[2:].tolist())
