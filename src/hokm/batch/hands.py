"""A batch: public tables, the hidden cards beside them, and checked steps."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from hokm.batch.layouts import Hidden, Layouts
from hokm.batch.masks import KEEP, Array, first, to_move
from hokm.batch.tables import Tables, Views, seats_on
from hokm.cards import DECK, mask_of
from hokm.errors import Code, HokmError, whole_number
from hokm.moves import Phase
from hokm.rules import FIRST_PACKET, STANDARD, Rules, dealing_order, read_rules
from hokm.shuffle import Seed, key_from
from hokm.state import View

ArrayBot: TypeAlias = Callable[[Views], Array]
"""Given views, returns a one-bit mask for each: one of its `legal` bits, or 0 if it has none."""

MAX_HANDS = 1_000_000
_INDEX_BITS = 63
_LAYOUTS_AT_ONCE = 2048  # drawing one takes several times the memory that holding it does


def generator(seed: Seed | None) -> np.random.Generator:
    """NumPy's random numbers for one of our seeds."""
    return np.random.Generator(np.random.SFC64(int.from_bytes(key_from(seed))))


def shuffled_decks(count: int, rules: Rules = STANDARD, *, seed: Seed | None = None) -> Array:
    """A row of card indices for each deck, top card first."""
    cards = _indices(read_rules(rules))
    count = whole_number(count, 1, MAX_HANDS, "bad_option", "the number of hands")
    # Each card rides in the low bits of its random key, as sorting is quicker than `argsort`.
    keys = generator(seed).bit_generator.random_raw((count, len(cards)))
    keys &= ~np.uint64(_INDEX_BITS)
    keys |= cards
    keys.sort(axis=1)
    decks: Array = keys.astype(np.uint8)
    decks &= _INDEX_BITS
    return decks


class Batch:
    """Many hands, each at the same move. `step` checks a move for every hand and makes them.

    Unlike a game, a batch changes as it is played; `take` copies one. It plays single hands, with
    no redeal and no bam.
    """

    def __init__(
        self, tables: Tables, views: Views, holdings: Array, discarded: Array, stock: Array
    ) -> None:
        self.tables = tables
        """What everyone knows."""
        self.views = views
        """What the seat on turn knows."""
        self._holdings, self._discarded, self._stock = holdings, discarded, stock
        self._starts = np.arange(len(tables)) * tables.rules.players

    @classmethod
    def deal(
        cls, count: int, rules: Rules = STANDARD, *, seed: Seed | None = None, hakem: ArrayLike = 0
    ) -> "Batch":
        """Fresh deals, at the hakem's call. `hakem` is one seat, or one for each hand."""
        return cls._dealt(_bits_by_place(shuffled_decks(count, rules, seed=seed)), rules, hakem)

    @classmethod
    def from_decks(cls, decks: ArrayLike, rules: Rules = STANDARD, hakem: ArrayLike = 0) -> "Batch":
        """Deals from given decks: a row of card indices for each, top card first."""
        cards, given = read_rules(rules).cards, whole_numbers(decks, "bad_deck", "decks")
        if given.shape[1:] == (len(cards),) and len(given):
            bits = _bits_by_place(given)  # an index that is out of range gives no card's bit
            if (np.bitwise_or.reduce(bits) == cards.mask).all():
                return cls._dealt(bits, rules, hakem)
        raise HokmError("bad_deck", f"each deck must be a row of all {len(cards)} card indices")

    @classmethod
    def from_view(cls, view: View, count: int, *, seed: Seed | None = None) -> "Batch":
        """One seat's position, with the hidden cards drawn uniformly from the layouts that fit."""
        count = whole_number(count, 1, MAX_HANDS, "bad_option", "the number of hands")
        views = Views.of(view).take(np.zeros(count, np.int64))
        layouts, rng = Layouts(view), generator(seed)
        sizes = (min(_LAYOUTS_AT_ONCE, count - done) for done in range(0, count, _LAYOUTS_AT_ONCE))
        parts = [layouts.hidden(layouts.uniform(size, rng), rng) for size in sizes]
        return cls(views.tables, views, *Hidden.joined(parts))

    @classmethod
    def _dealt(cls, bits: Array, rules: Rules, hakem: ArrayLike) -> "Batch":
        count, players = bits.shape[1], rules.players
        hakems = whole_numbers(hakem, "bad_seat", "the hakem")
        if hakems.shape not in ((), (count,)) or ((hakems < 0) | (hakems >= players)).any():
            message = f"the hakem must be a seat from 0 to {players - 1}, or one for each hand"
            raise HokmError("bad_seat", message)
        order = dealing_order(rules.packets, players, 0)
        from_hakem = np.zeros((players, count), np.int64)
        for card, seat in zip(bits, order, strict=False):
            from_hakem[seat] |= card
        tables = Tables.opening(rules, np.broadcast_to(hakems, count).astype(np.int8))
        holdings, starts = np.empty((count, players), np.int64), np.arange(count) * players
        for step, cards in enumerate(from_hakem):
            holdings.ravel()[starts + seats_on(tables.hakem, step, players)] = cards
        nothing = np.zeros(count, np.int64)
        views = Views.at(tables, bits[:FIRST_PACKET].sum(axis=0), nothing, nothing)
        return cls(tables, views, holdings, np.zeros_like(holdings), bits[len(order) :].copy())

    def __len__(self) -> int:
        return len(self.tables)

    def __repr__(self) -> str:
        decided = np.count_nonzero(self.tables.winner >= 0)
        return f"<Batch of {len(self)} hands: phase {self.tables.phase}, {decided} decided>"

    @property
    def legal(self) -> Array:
        """For each hand, the mask of its legal moves; 0 once it is decided."""
        return self.views.legal

    @property
    def is_over(self) -> bool:
        """Whether every hand is decided."""
        return not self.tables.place and not np.count_nonzero(self.tables.in_play)

    @property
    def hands(self) -> Array:
        """A row for each hand: every seat's cards, those still to be picked up included."""
        tables = self.tables
        played = np.bitwise_or.reduce(tables.plays) if tables.plays else np.zeros_like(tables.led)
        hands: Array = self._holdings & ~played[:, None]
        return hands

    @property
    def stock(self) -> Array:
        """Two players: the mask of the cards not yet drawn."""
        cards: Array = self._stock.sum(axis=0)
        return cards

    def take(self, rows: ArrayLike) -> "Batch":
        """A new batch of the hands at these indices, which may repeat."""
        rows = whole_numbers(rows, "bad_option", "rows")
        if rows.ndim != 1 or ((rows < 0) | (rows >= len(self))).any():
            raise HokmError("bad_option", f"rows must be a list of indices below {len(self)}")
        views = self.views.take(rows)
        hidden = self._holdings.take(rows, 0), self._discarded.take(rows, 0)
        return Batch(views.tables, views, *hidden, self._stock.take(rows, 1))

    def step(self, moves: ArrayLike) -> None:
        """Make one move in every hand, each a one-bit mask, and 0 in those that are decided.

        If any is illegal, none is made.
        """
        moves = self._checked(moves)
        phase, stock = self.tables.phase, self._stock
        if phase is Phase.DISCARD:
            self._exchange(take=0, drop=moves)
        elif phase is Phase.DRAW:
            keep = moves == KEEP
            seen = np.where(keep, stock[1] * self.tables.rules.see_discard, stock[0])
            self._exchange(take=np.where(keep, stock[0], stock[1]), drop=seen)
            self._stock = stock[2:]
        self.tables = tables = self.tables.after(moves)
        seats = self._starts + tables.turn
        hand = self._holdings.take(seats)
        hand &= tables.in_play
        offered, discarded = self.views.offered, self.views.discarded
        if tables.rules.has_stock:
            offered = self._stock[0].copy() if tables.phase is Phase.DRAW else np.zeros_like(hand)
            discarded = self._discarded.take(seats)
        self.views = Views.at(tables, hand, offered, discarded)

    def play(self, bots: ArrayBot | Sequence[ArrayBot]) -> "Batch":
        """Play every hand to its end with one bot a seat, one a side, or one for all."""
        rules = self.tables.rules
        given = bots if isinstance(bots, Sequence) else [bots]
        if len(given) not in (1, rules.sides, rules.players) or not all(map(callable, given)):
            message = (
                "give one array bot a seat, a side or table, as from arrays.array_form('basic')"
            )
            raise HokmError("unknown_bot", message)
        seated = [given[seat % len(given)] for seat in range(rules.players)]
        seats = {bot: np.array([each == bot for each in seated]) for bot in seated}
        while not self.is_over:
            if len(seats) == 1:
                self.step(seated[0](self.views))
            else:
                turn = self.tables.turn
                self.step(sum(bot(self.views.only(at.take(turn))) for bot, at in seats.items()))
        return self

    def _exchange(self, take: Array | int, drop: Array) -> None:
        seats = self._starts + self.tables.turn
        self._holdings.put(seats, (self._holdings.take(seats) | take) & ~drop)
        self._discarded.put(seats, self._discarded.take(seats) | drop)

    def _checked(self, moves: ArrayLike) -> Array:
        given = whole_numbers(moves, "bad_move", "moves").astype(np.int64, copy=False)
        legal = self.legal
        if given.shape != legal.shape:
            raise HokmError("bad_move", f"give one move for each of the {len(self)} hands")
        checked, wanted = first(given & legal), np.count_nonzero(legal)
        if np.count_nonzero(checked != given) or np.count_nonzero(checked) != wanted:
            row = int(((checked != given) | (checked == 0) & (legal != 0)).argmax())
            raise self._refusal(row, int(given[row]))
        if not wanted:
            raise HokmError("game_over", "every hand is decided; deal a new batch")
        return checked

    def _refusal(self, row: int, mask: int) -> HokmError:
        phase = self.tables.phase
        if not self.legal[row]:
            return HokmError("game_over", f"hand {row} is decided, so its move must be 0", row=row)
        try:
            move = to_move(mask, phase)
        except HokmError as error:
            return HokmError("bad_move", f"hand {row}: {error}", row=row)
        code: Code = "not_allowed" if phase is Phase.TRUMP and mask < KEEP else "wrong_phase"
        if mask <= mask_of(DECK):
            held: Code = "must_follow_suit" if self.views.hand[row] & mask else "card_not_held"
            code = held if phase in (Phase.PLAY, Phase.DISCARD) else "wrong_phase"
        message = f"hand {row}: {move} is not among its legal moves ({code.replace('_', ' ')})"
        return HokmError(code, message, row=row, move=str(move))


@cache
def _indices(rules: Rules) -> Array:
    return np.array([card.index for card in rules.cards], np.uint64)


def _bits_by_place(decks: Array) -> Array:
    """Each card's mask, by place from the top and deck."""
    bits = np.array(decks.T, np.int64, order="C")
    np.left_shift(1, bits, out=bits)
    return bits


def whole_numbers(values: ArrayLike, code: Code, name: str) -> Array:
    """`values` as an array of integers."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise HokmError(code, f"{name} must have rows of equal length") from None
    if array.dtype.kind not in "iu":
        raise HokmError(code, f"{name} must be given as whole numbers, not {array.dtype}")
    return array
