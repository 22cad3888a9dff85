"""Every pair of cards, under every led suit and call, against the plain rulebook."""

from itertools import permutations

import pytest

from hokm import Card, CardSet, Trick
from tests import rulebook

each_call = pytest.mark.parametrize("trump", [*rulebook.SUITS, *rulebook.NO_TRUMP])


@each_call
def test_every_card_against_every_lead(trump):
    for lead in rulebook.DECK:
        others = [card for card in rulebook.DECK if card != lead]
        winners = [card for card in others if rulebook.trick_winner([lead, card], trump) == 1]
        trick = Trick([lead], trump)
        assert [card for card in others if trick.would_win(card)] == winners
        assert CardSet.from_mask(trick.beaters) == CardSet(winners)


@each_call
@pytest.mark.parametrize("led", rulebook.SUITS)
def test_every_pair_of_cards_after_a_lead(trump, led):
    suit = [card for card in rulebook.DECK if card[1] == led]
    weakest = sorted(suit, key=lambda card: rulebook.strength(card, trump))[:3]
    opened = {lead: Trick([lead], trump, players=3) for lead in weakest}
    for pair in permutations(rulebook.DECK, 2):
        # The weakest lead that is left, so that the pair settles the trick whenever it can.
        lead = next(card for card in weakest if card not in pair)
        trick, cards = opened[lead].play(pair[0]).play(pair[1]), [lead, *pair]
        place = rulebook.trick_winner(cards, trump)
        assert (trick.winner, trick.best) == (place, Card(cards[place])), cards
