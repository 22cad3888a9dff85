import copy
import pickle

import pytest

from hokm import Card, Rank, Suit
from hokm.cards import DECK
from tests import rulebook
from tests.tabletop import refused, texts


def test_cards_run_from_clubs_to_spades_low_to_high():
    assert texts(sorted(set(DECK))) == texts(DECK) == rulebook.DECK
    assert [(card.index, card.bit) for card in DECK] == [(n, 2**n) for n in range(52)]


def test_each_card_exists_once():
    for card in DECK:
        twins = [Card(str(card)), Card.of(card.rank, card.suit), eval(repr(card)), Card(card)]
        twins += [copy.copy(card), copy.deepcopy(card), pickle.loads(pickle.dumps(card))]
        assert all(twin is card for twin in twins)


def test_a_card_has_its_rank_and_suit():
    card = Card("QH")
    assert (card.rank, card.suit, card.suit.symbol) == (Rank.QUEEN, Suit.HEARTS, "♥")
    assert (card.rank, card.suit, f"{card:>3}") == (12, "H", " QH")
    assert [eval(repr(card.rank)), eval(repr(card.suit))] == [card.rank, card.suit]


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("2C").rank = Rank.ACE
    with pytest.raises(AttributeError):
        del Card("2C").suit


def test_none_is_missing_input():
    with refused("missing_input"):
        Card(None)
