"""The decisions before the first lead: the call, the redeal, and with two players the draws."""

from typing import NamedTuple

from hokm import knowledge, legal
from hokm.bots import basic
from hokm.bots.reasons import Decision
from hokm.bots.reasons import SelectionReason as Why
from hokm.cards import Card, CardSet, Suit
from hokm.moves import CALLS, Choice
from hokm.state import View
from hokm.trump import BEATERS, Trump, strength


class _Odds(NamedTuple):
    """The hakem's hands won in a thousand, as a straight line fitted to this bot's own play."""

    base: int
    per_card: int
    """For each card of the longest suit."""
    per_point: int
    """For each point of high cards: 4, 3, 2 and 1 for the top four of a suit."""


_WITH_TRUMPS = {2: _Odds(500, 19, 17), 3: _Odds(5, 120, 33), 4: _Odds(236, 110, 27)}
_WITHOUT_TRUMPS = {2: _Odds(477, 3, 30), 3: _Odds(148, 25, 33), 4: _Odds(336, 21, 35)}
_FRESH_DEAL = {2: 624, 3: 434, 4: 610}


def call(view: View) -> Decision:
    """The longest suit, unless a call without trumps or a new deal promises more."""
    suit, reason = basic.choose_trump(view.hand)
    players = view.rules.players
    best = max((suit.trump, *view.rules.no_trump), key=lambda t: _promise(view.hand, t, players))
    if (
        Choice.REDEAL in legal.moves(view)
        and _promise(view.hand, best, players) < _FRESH_DEAL[players]
    ):
        return Choice.REDEAL, Why.REDEAL_WEAK_HAND
    return CALLS[best], reason if best is suit.trump else Why.CALL_NO_TRUMP


def _promise(hand: CardSet, trump: Trump, players: int) -> int:
    odds = (_WITH_TRUMPS if isinstance(trump, Suit) else _WITHOUT_TRUMPS)[players]
    longest = max((hand.mask & suit.mask).bit_count() for suit in Suit)
    points = sum(max(0, strength(card.rank, trump) - 8) for card in hand)
    return odds.base + odds.per_card * longest + odds.per_point * points


def draw(view: View, offered: Card, trump: Trump) -> Decision:
    """Keep a trump, or a card with at most one unseen above it; without trumps, at most two."""
    above = knowledge.unseen_mask(view) & offered.suit.mask & BEATERS[trump][offered.index]
    if offered.suit is trump or above.bit_count() <= (1 if isinstance(trump, Suit) else 2):
        return Choice.KEEP, Why.KEEP_STRONG_CARD
    return Choice.PASS, Why.PASS_WEAK_CARD
