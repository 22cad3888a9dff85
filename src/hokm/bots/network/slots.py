"""Cards coded as a player thinks of them: by their place among those that still matter.

Once the ace is gone the king is the top card, so both are slot 0. Suits are put in the order
trump, led suit, others. One network then serves every suit and every call.
"""

from dataclasses import dataclass

import numpy as np

from hokm.batch import Views
from hokm.batch.masks import (
    FIRST_CALL,
    HOLDINGS,
    KEEP,
    PASS,
    RANK_BITS,
    STRENGTHS,
    SUIT_SHIFTS,
    Array,
    first,
    to_indices,
)
from hokm.cards import Rank, Suit
from hokm.legal import HONOURS
from hokm.moves import Phase

SUITS, RANKS = len(Suit), len(Rank)
SUIT_CHOICES = RANKS + 1
"""For each suit: a slot to play or discard, or the suit itself to call or to keep a card of."""
_PLAIN_MOVES = np.array([1 << FIRST_CALL + SUITS + call for call in range(3)] + [PASS])
PLAIN_CHOICES = len(_PLAIN_MOVES)
CHOICES = SUITS * SUIT_CHOICES + PLAIN_CHOICES


def _suit_order(trump: int, led: int) -> list[int]:
    """Trump comes first and a led side suit second. 4 stands for no suit."""
    order = sorted(range(SUITS), key=lambda suit: (suit != trump, suit == led))
    if led not in (trump, SUITS):
        order.insert(1, order.pop())
    return order


_SUIT_ORDERS = np.array([_suit_order(*divmod(both, SUITS + 1)) for both in range(25)]).T

# A card is gone (0), live (1) or live and in the set (2), so a suit is a number in base 3.
_TERNARY = (RANK_BITS @ 3**STRENGTHS.T).T.astype(np.int32).ravel()
_SLOTS = np.zeros(1, np.uint16)
for _ in range(RANKS):
    _SLOTS = np.concatenate([_SLOTS, _SLOTS << 1, _SLOTS << 1 | 1])

_RANK_IN_SLOT = (
    np.argsort(-(RANK_BITS * (STRENGTHS[:, None] + 1)).astype(np.int8), kind="stable")
    .astype(np.int8)
    .reshape(-1, RANKS)
)
_LAST_SLOT = ((1 << np.frexp(np.arange(HOLDINGS))[1]) >> 1).astype(np.uint16)
SLOT_BOOLS = np.pad(RANK_BITS, ((0, 0), (0, 1))).astype(bool)


@dataclass(slots=True)
class Frame:
    """The coding for some rows of a batch of views. Arrays by suit have that axis first."""

    views: Views
    rows: Array
    suits: Array
    """By suit in our order and by row, which suit it really is."""
    live: Array
    """By row, the cards that still matter: any that may be held, and the best on the table."""
    best: Array

    @classmethod
    def of(cls, views: Views, rows: Array) -> "Frame":
        tables = views.tables
        best = np.zeros(len(rows), np.int64)
        if tables.place:
            trick = [cards.take(rows) for cards in tables.plays[-tables.place :]]
            best = np.choose(tables.holder.take(rows), trick)
        live = tables.in_play.take(rows) & ~views.discarded.take(rows) & tables.rules.cards.mask
        trump, led = (_suit_number(masks.take(rows)) for masks in (tables.trumps, tables.led))
        return cls(views, rows, _SUIT_ORDERS.take(trump * (SUITS + 1) + led, 1), live | best, best)

    def take(self, chosen: Array) -> "Frame":
        """The frame of some of these rows."""
        parts = self.rows.take(chosen), self.suits.take(chosen, 1), self.live.take(chosen)
        return Frame(self.views, *parts, self.best.take(chosen))

    def holdings(self, masks: Array) -> Array:
        """From masks by row and kind, the plain holdings by suit, row and kind."""
        held: Array = masks >> SUIT_SHIFTS.take(self.suits)[..., None]
        held &= HOLDINGS - 1
        return held

    def slots(self, masks: Array) -> Array:
        """From masks by row and kind, the bits of their slots by suit, row and kind."""
        live = self.live[:, None]
        holdings = self.holdings(np.concatenate([live, masks & live], axis=1))
        holdings += self._calls()[:, None]
        digits = _TERNARY.take(holdings)
        slots: Array = _SLOTS.take(digits[..., 1:] + digits[..., :1])
        return slots

    def cards(self) -> Array:
        """By suit, row and slot, the index of the card there. Spare slots have dead cards."""
        ranks = _RANK_IN_SLOT.take(self.holdings(self.live[:, None])[..., 0] + self._calls(), 0)
        cards: Array = ranks + SUIT_SHIFTS.take(self.suits)[..., None]
        return cards

    def sensible(self) -> Array:
        """By row, which `CHOICES` are worth a thought. All are legal.

        Of cards that touch, only the lowest is. So is only the lowest in each suit of the cards
        that lose, and in last seat of those that win.
        """
        tables, options = self.views.tables, self.views.legal.take(self.rows)
        by_suit = np.zeros((SUITS, len(options), SUIT_CHOICES), bool)
        if tables.phase is Phase.TRUMP:
            by_suit[..., RANKS] = options >> FIRST_CALL + self.suits & 1
        elif tables.phase is Phase.DRAW:
            by_suit[..., RANKS] = self.suits == _suit_number(self.views.offered.take(self.rows))
        else:
            by_suit = SLOT_BOOLS.take(self._sensible_cards(options), 0)
        return join_choices(by_suit, options[:, None] & _PLAIN_MOVES != 0)

    def mannerly(self, sensible: Array) -> Array:
        """The same choices, less throwing a winner or a king's only guard while another will do.

        Training leaves this to the network. In play it is a rule, since partners expect it.
        """
        tables = self.views.tables
        if tables.place == 0:
            return sensible
        hand = self.views.hand.take(self.rows)
        spare = hand & ~(tables.trumps | tables.led).take(self.rows)
        held = self.slots(spare[:, None])[..., 0]
        offered = np.stack(np.split(sensible[:, :-PLAIN_CHOICES], SUITS, axis=1))
        precious = (held == 1) | (held & 3 == 2) & (np.bitwise_count(held) == 2)
        another = (offered.any(axis=2) & (held != 0) & ~precious).any(axis=0)
        return join_choices(
            offered & ~(precious & another)[..., None], sensible[:, -PLAIN_CHOICES:]
        )

    def moves(self, choices: Array) -> Array:
        """The one-bit masks for places in `CHOICES`, given by row and then in any number."""
        rows = np.arange(len(self.rows))[:, None]
        suit, slot = np.divmod(choices, SUIT_CHOICES)
        real_suit, phase = self.suits[suit % SUITS, rows], self.views.tables.phase
        plain = _PLAIN_MOVES.take(slot, mode="clip")
        if phase is Phase.TRUMP:
            return np.where(suit < SUITS, 1 << FIRST_CALL + real_suit, plain)
        if phase is Phase.DRAW:
            return np.where(suit < SUITS, KEEP, plain)
        shift = RANKS * real_suit
        holding = (self.live[:, None] >> shift & HOLDINGS - 1) + self._calls()[:, None]
        cards: Array = 1 << shift + _RANK_IN_SLOT[holding, slot % RANKS]
        return cards

    def _sensible_cards(self, options: Array) -> Array:
        tables = self.views.tables
        winners = options & tables.beaters.take(self.rows) * (tables.phase is Phase.PLAY)
        losers, last_seat = options ^ winners, tables.place == tables.rules.players - 1
        if last_seat and not isinstance(partner := tables.partner_holds, bool):
            # An honour spent on a trick that is already ours is a waste to any partner.
            safe = partner.take(self.rows) & (losers & tables.led.take(self.rows) != 0)
            winners &= ~(HONOURS * safe)
        winning, losing = np.moveaxis(self.slots(np.stack([winners, losers], axis=1)), -1, 0)
        winning = _LAST_SLOT.take(winning) if last_seat else winning & ~(winning >> 1)
        sensible: Array = winning | _LAST_SLOT.take(losing)
        return sensible

    def _calls(self) -> Array:
        starts: Array = self.views.tables.calls.take(self.rows) * HOLDINGS
        return starts


def join_choices(by_suit: Array, plain: Array) -> Array:
    """One row of `CHOICES` from the part for each suit and the part for none."""
    return np.concatenate([*by_suit, plain], axis=1)


def _suit_number(masks: Array) -> Array:
    """From 0 for clubs, or 4 for an empty mask."""
    return to_indices(first(masks)) // RANKS
