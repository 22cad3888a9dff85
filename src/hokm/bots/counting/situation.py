"""The facts that a player who counts cards has in mind, in the words that the habits use."""

from typing import TypeAlias

from hokm import knowledge
from hokm.cards import Card, Suit, cards_in
from hokm.rules import side_of
from hokm.state import View
from hokm.trump import BEATERS, NoTrump, strength

Holding: TypeAlias = tuple[Card, ...]
"""A seat's cards in one suit, from low to high."""

_SUITS = tuple(Suit)
_REVERSED = (NoTrump.NARAS, NoTrump.AS_NARAS)


class Situation:
    """One turn to play a card, as the seat on turn sees it. "High" always means strong."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.trump is not None
        seat, players = view.seat, view.rules.players
        self.view, self.trump, self.trick = view, view.trump, view.trick
        self.side = side_of(seat, players)
        self.beaters = BEATERS[self.trump]
        self.trump_mask = self.trump.mask if isinstance(self.trump, Suit) else 0
        self.unseen = knowledge.unseen_mask(view)
        self.may_hold = [self.unseen & ~void for void in knowledge.void_masks(view)]

        others = [(seat + step) % players for step in range(1, players)]
        self.opponents = [other for other in others if side_of(other, players) != self.side]
        """From the next to play."""
        self.partner = others[1] if len(self.opponents) < len(others) else None
        to_play = others[: players - 1 - len(self.trick.cards)]
        self.threats = [other for other in to_play if other != self.partner]
        """The opponents who have yet to play to this trick."""
        self.partner_to_play = self.partner in to_play

        self.holdings = {s: self._ordered(view.held & s.mask) for s in _SUITS if view.held & s.mask}
        self.side_suits = [cards for suit, cards in self.holdings.items() if suit is not self.trump]
        self.trumps = cards_in(view.held & self.trump_mask)

    def _ordered(self, mask: int) -> Holding:
        if self.trump in _REVERSED:
            return tuple(sorted(cards_in(mask), key=self.strength))
        return cards_in(mask)

    def strength(self, card: Card) -> int:
        return strength(card.rank, self.trump)

    def out(self, cards: Holding) -> int:
        """How many cards of this holding's suit are unseen."""
        return (self.unseen & cards[0].suit.mask).bit_count()

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat a card. With none, it is a top card."""
        return (self.unseen & card.suit.mask & self.beaters[card.index]).bit_count()

    def has_top(self, cards: Holding) -> bool:
        return not self.above(cards[-1])

    def high(self, cards: Holding) -> Card:
        """The highest card of a holding, or rather the lowest that does the same job."""
        above = self.above(cards[-1])
        return next(card for card in cards if self.above(card) == above)

    def has_sequence(self, cards: Holding) -> bool:
        """Whether no unseen card comes between the two highest."""
        return len(cards) > 1 and self.above(cards[-2]) == self.above(cards[-1])

    def is_long(self, cards: Holding) -> bool:
        """Whether the seat has more of this suit than another player is likely to."""
        # With two players, about half of what is unseen was discarded.
        return len(cards) * max(2, len(self.may_hold) - 1) > self.out(cards)

    def may_trump(self, seat: int | None) -> bool:
        return seat is not None and self.may_hold[seat] & self.trump_mask != 0

    def lacks(self, seat: int, suit: Suit) -> bool:
        """Whether a seat is known to have none of a suit."""
        return not self.may_hold[seat] & suit.mask

    def ruffs(self, seat: int | None, suit: Suit) -> bool:
        """Whether a seat is known to have none of a suit, and may have a trump."""
        return seat is not None and self.lacks(seat, suit) and self.may_trump(seat)

    def opponent_ruffs(self, suit: Suit) -> bool:
        """Whether an opponent who has yet to play to this trick `ruffs` a suit."""
        return any(self.ruffs(seat, suit) for seat in self.threats)

    def stands(self, card: Card) -> bool:
        """Whether a card that held the trick would keep it, unless by a ruff that none foresaw."""
        led = self.trick.led or card.suit
        for seat in self.threats:
            replies = self.may_hold[seat] & led.mask or self.may_hold[seat]
            if replies & self.beaters[card.index]:
                return False
        return True

    def would_decide(self, side: int, tricks: int = 1) -> bool:
        """Whether a side would win the hand by taking so many tricks in a row."""
        counts = list(self.view.tricks)
        counts[side] += tricks
        return self.view.rules.hand_winner(counts) == side

    def led_by(self, seat: int | None) -> list[Suit]:
        """The suits that a seat has led in this hand, the latest first."""
        tricks = reversed(self.view.finished_tricks)
        return [trick.cards[0].suit for trick in tricks if trick.leader == seat]
