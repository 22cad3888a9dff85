import operator
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hokm import Card, CardSet
from tests import rulebook
from tests.tabletop import refused, texts

names = st.frozensets(st.sampled_from(rulebook.DECK))


@given(names, names)
def test_it_behaves_as_a_frozenset(left, right):
    for combine in (operator.and_, operator.or_, operator.sub, operator.xor):
        expected = rulebook.in_order(combine(left, right))
        assert texts(combine(CardSet(left), CardSet(right))) == expected
        assert texts(combine(frozenset(map(Card, left)), CardSet(right))) == expected
    for compare in (operator.eq, operator.le, operator.lt, operator.ge, operator.ne):
        assert compare(CardSet(left), CardSet(right)) == compare(left, right)
        assert compare(CardSet(left & right), CardSet(right)) == compare(left & right, right)


@given(names)
def test_it_holds_its_cards_in_order_and_pastes_back(cards):
    hand, ordered = CardSet(cards), rulebook.in_order(cards)
    assert (texts(hand), texts(reversed(hand)), len(hand)) == (ordered, ordered[::-1], len(cards))
    assert [card for card in rulebook.DECK if card in hand] == ordered
    assert texts(hand.of_suit("دل")) == [card for card in ordered if card[1] == "H"]
    twins = [eval(repr(hand)), CardSet.parse(str(hand)), pickle.loads(pickle.dumps(hand))]
    twins += [CardSet.from_mask(np.int64(hand.mask)), frozenset(map(Card, cards))]
    assert all(twin == hand and hash(twin) == hash(hand) for twin in twins)


def test_adding_and_removing_make_new_sets():
    hand = CardSet("AS 2C")
    assert hand.adding(Card("KH")) == hand.adding("KH") == CardSet("AS KH 2C")
    assert hand.without(Card("AS")) == hand.without("AS") == CardSet("2C")
    assert hand == CardSet(["AS", "2C"])


@pytest.mark.parametrize("cards", [7, b"AS", [["AS"]], Card("AS"), [10**5000]], ids=type)
def test_what_is_not_a_list_of_cards_is_refused(cards):
    with refused("bad_card"):
        CardSet(cards)


@pytest.mark.parametrize("mask", [-1, 2**52, True, "1"])
def test_a_mask_has_52_bits(mask):
    with refused("bad_card"):
        CardSet.from_mask(mask)
