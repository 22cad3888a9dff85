import itertools
import pickle

import pytest
from hypothesis import given

from hokm import Card, CardSet, NoTrump, Suit, Trick, testing, trump
from tests import rulebook
from tests.tabletop import refused, texts


@pytest.mark.parametrize(
    ("cards", "call", "winner"),
    [
        ("KH 4H 7H AH", "S", 3),
        ("2H AD AC KD", "S", 0),
        ("AH 2S KH 3D", "S", 1),
        ("AH 2S 3S KH", "S", 2),
        ("2H AS 3H AD", "saras", 2),
        ("AH 3H 2H 2S", "naras", 2),
        ("AH KH AS 2S", "naras", 1),
        ("2H AH 3H KH", "as_naras", 1),
        ("KH 3H 2H AS", "as_naras", 2),
    ],
)
def test_the_highest_trump_wins_else_the_highest_of_the_led_suit(cards, call, winner):
    assert Trick.parse(cards, trump=call).winner == winner
    assert Trick.parse(cards, trump=call, leader=3).winner == (winner + 3) % 4


@pytest.mark.parametrize("call", [*"CDHS", *rulebook.NO_TRUMP])
def test_every_pair_of_cards_is_judged_as_the_rulebook_does(call):
    for pair in itertools.permutations(rulebook.DECK, 2):
        expected = rulebook.trick_winner(pair, call)
        assert Trick(pair, call, players=2).winner == expected
        assert trump.beats(Card(pair[1]), Card(pair[0]), call) == bool(expected)


@given(testing.tricks(complete=True))
def test_a_trick_played_card_by_card_always_knows_who_holds_it(whole):
    trick = Trick([], whole.trump, whole.players, whole.leader)
    assert (trick.winner, trick.best, trick.led) == (None, None, None)
    for place, (seat, card) in enumerate(whole.plays):
        holder = rulebook.trick_winner(texts(whole.cards[: place + 1]), str(whole.trump))
        assert trick.turn == seat == (whole.leader + place) % whole.players
        assert trick.would_win(card) == bool(trick.beaters & card.bit) == (holder == place)
        trick = trick.play(str(card))
        assert (trick.winner, trick.best) == whole.plays[holder]
        assert eval(repr(trick)) == pickle.loads(pickle.dumps(trick)) == trick
    assert (trick, trick.turn, trick.led) == (whole, None, whole.cards[0].suit)


def test_the_trump_may_be_spelled_any_way():
    assert Trick(trump="دل").trump is Suit.HEARTS
    assert Trick(trump="tak naras").trump is NoTrump.AS_NARAS


@pytest.mark.parametrize(
    ("cards", "options"),
    [
        ("2H 3H 4H 5H 6H", {}),
        ("2H 3H 4H", {"players": 2}),
        ("2H 2H", {}),
        ({"2H", "3S"}, {}),
        (CardSet("KS 2H"), {}),
        ("", {"players": 5}),
        ("", {"players": "4"}),
        ("", {"leader": 4}),
        ("", {"leader": True}),
        ("", {"trump": "X"}),
    ],
)
def test_an_impossible_trick_is_refused(cards, options):
    with refused("bad_trick"):
        Trick(cards, **{"trump": "S"} | options)


def test_a_trick_takes_no_fifth_card_and_no_card_twice():
    with refused("trick_complete"):
        Trick("2H 3H 4H 5H", "S").play("6H")
    with refused("bad_trick"):
        Trick("2H", "S").play("2H")


def test_cards_need_a_trump():
    with refused("missing_input"):
        Trick("2H")
    with refused("missing_input"):
        Trick().play("2H")
