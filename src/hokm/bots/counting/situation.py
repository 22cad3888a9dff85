"""The facts that a player who counts cards has in mind, in the words that the habits use."""

from collections.abc import Callable
from typing import TypeAlias

from hokm import knowledge
from hokm.bots.reasons import SelectionReason
from hokm.cards import Card, Suit, cards_in
from hokm.rules import side_of
from hokm.state import View
from hokm.trump import BEATERS, NoTrump, strength

_SUITS = tuple(Suit)
_REVERSED = (NoTrump.NARAS, NoTrump.AS_NARAS)


class Situation:
    """One turn to play a card, as the seat on turn sees it. "High" always means strong."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.trump is not None
        seat, players = view.seat, view.rules.players
        self.view, self.trump, self.trick = view, view.trump, view.trick
        self.unseen = knowledge.unseen_mask(view)
        self.may_hold = [self.unseen & ~void for void in knowledge.void_masks(view)]
        self.trump_mask = self.trump.mask if isinstance(self.trump, Suit) else 0
        self.beaters = BEATERS[self.trump]
        others = [(seat + step) % players for step in range(1, players)]
        self.opponents = [s for s in others if side_of(s, players) != side_of(seat, players)]
        self.partner = next((s for s in others if s not in self.opponents), None)
        to_come = others[: players - 1 - len(self.trick.cards)]
        self.threats = [s for s in to_come if s != self.partner]
        """The opponents who have yet to play to this trick."""
        self.suits = {
            s: self._low_to_high(view.held & s.mask) for s in _SUITS if view.held & s.mask
        }
        """The seat's cards, low to high, in each suit that it holds."""
        self.side_suits = {s: cards for s, cards in self.suits.items() if s is not self.trump}
        self.trumps = cards_in(view.held & self.trump_mask)

    def _low_to_high(self, mask: int) -> tuple[Card, ...]:
        if self.trump in _REVERSED:
            return tuple(sorted(cards_in(mask), key=self.strength))
        return cards_in(mask)

    def strength(self, card: Card) -> int:
        return strength(card.rank, self.trump)

    def out(self, suit: Suit) -> int:
        """How many cards of a suit are unseen."""
        return (self.unseen & suit.mask).bit_count()

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat a card. With none, it is a top card."""
        return (self.unseen & card.suit.mask & self.beaters[card.index]).bit_count()

    def high(self, cards: tuple[Card, ...]) -> Card:
        """The highest of some cards of one suit, or rather the lowest that does the same job."""
        above = self.above(cards[-1])
        return next(card for card in cards if self.above(card) == above)

    def may_trump(self, seat: int | None) -> bool:
        return seat is not None and self.may_hold[seat] & self.trump_mask != 0

    def ruffs(self, seat: int | None, suit: Suit) -> bool:
        """Whether a seat is known to have none of a suit, and may have a trump."""
        return seat is not None and not self.may_hold[seat] & suit.mask and self.may_trump(seat)

    def opponent_ruffs(self, suit: Suit) -> bool:
        """Whether an opponent who has yet to play `ruffs` a suit."""
        return any(self.ruffs(seat, suit) for seat in self.threats)

    def stands(self, card: Card) -> bool:
        """Whether a card that took over the trick would keep it, bar a ruff that is not foreseen."""
        led = self.trick.led or card.suit
        for seat in self.threats:
            replies = self.may_hold[seat] & led.mask or self.may_hold[seat]
            if replies & self.beaters[card.index]:
                return False
        return True


Habit: TypeAlias = Callable[[Situation], Card | None]
"""The card that a habit calls for, or `None` where it has nothing to say."""
Habits: TypeAlias = dict[SelectionReason, Habit]
"""Habits in the order that they are tried, each under the reason that it gives."""
