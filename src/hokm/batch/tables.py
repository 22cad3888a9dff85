"""The public state of many hands in step, and what the seats on turn can see of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

import numpy as np

from hokm import legal
from hokm.batch.masks import (
    EVERY_CARD,
    FIRST_CALL,
    KEEP,
    PASS,
    SUIT_OF,
    TRUMP_CARDS,
    Array,
    beaters_of,
    to_indices,
)
from hokm.batch.outcomes import Outcomes, outcomes
from hokm.cards import DECK, CardSet
from hokm.engine import flow
from hokm.errors import HokmError, expect
from hokm.moves import Phase
from hokm.rules import Rules, side_of
from hokm.state import View
from hokm.table import Table
from hokm.trump import TRUMPS

_ARRAYS = ("hakem", "calls", "trumps", "turn", "led", "beaters", "holder", "in_play", "progress")
_arrays_of = attrgetter(*_ARRAYS)


@dataclass(slots=True, repr=False, eq=False)
class Tables:
    """What everyone knows of each hand. Arrays have one entry a hand, and are read-only."""

    rules: Rules
    outcomes: Outcomes
    pace: Table
    """An engine's table with hakem 0, which says whose turn it is until the first lead."""
    hakem: Array
    calls: Array
    """Places in `hokm.trump.TRUMPS`; 0 until trump is named."""
    trumps: Array
    """The mask of the trump suit, or 0."""
    turn: Array
    led: Array
    """The mask of the led suit, or 0."""
    beaters: Array
    """The cards that would hold the trick if played now."""
    holder: Array
    """Which card of the trick holds it, from 0 for the lead."""
    in_play: Array
    """The cards not yet played, or 0 once the hand is decided."""
    progress: Array
    """The number of the count of tricks in `outcomes`."""
    plays: tuple[Array, ...] = ()
    """Every card played so far, in order; 0 where the hand was already decided."""
    leaders: tuple[Array, ...] = ()
    """Who led each trick, the current one included."""
    kept: tuple[Array, ...] = ()
    """Two players: for each turn at the stock, whether the card was kept."""
    recalled: tuple[int, Array] | None = None
    """`hokm.batch.memory` keeps here how many tricks it has read, and what they showed."""

    @classmethod
    def opening(cls, rules: Rules, hakem: Array) -> "Tables":
        """Tables at which each hakem is to name trump."""
        zeros, every_card = np.zeros(len(hakem), np.int64), np.full(len(hakem), EVERY_CARD)
        return cls(
            rules=rules,
            outcomes=outcomes(rules),
            pace=flow.first_table(rules, hakem=0),
            hakem=hakem,
            calls=zeros,
            trumps=zeros,
            turn=hakem,
            led=zeros,
            beaters=every_card,
            holder=zeros.astype(np.int8),
            in_play=every_card,
            progress=zeros,
            leaders=(hakem,),
        )

    @classmethod
    def of(cls, view: View) -> "Tables":
        """One table: that of a view."""
        trick, table = view.trick, view.table
        call = TRUMPS.index(view.trump) if view.trump else 0
        counts = outcomes(view.rules)
        tricks = (*view.finished_tricks, trick)
        return cls(
            rules=view.rules,
            outcomes=counts,
            pace=table._replace(
                table.standing._replace(hakem=0), turn=int(view.turn != view.hakem)
            ),
            hakem=np.array([view.hakem], np.int8),
            calls=np.array([call]),
            trumps=TRUMP_CARDS[[call]] * (view.trump is not None),
            turn=np.array([view.turn], np.int8),
            led=np.array([table.led]),
            beaters=np.array([trick.beaters]),
            holder=np.array([trick.cards.index(trick.best) if trick.best else 0], np.int8),
            in_play=np.array([table.unplayed]),
            progress=np.array([counts.numbers[view.tricks]]),
            plays=_rows((card.bit for each in tricks for card in each.cards), np.int64),
            leaders=_rows((each.leader for each in tricks), np.int8),
            kept=_rows(view.kept, np.bool_),
        )

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def phase(self) -> Phase:
        """The same at every table. It stays `play` when hands are decided."""
        return self.pace.standing.phase

    @property
    def place(self) -> int:
        """How many cards lie in the current trick."""
        return len(self.plays) % self.rules.players

    @property
    def partner_holds(self) -> Array | bool:
        """Whether the trick is held so far by the side that is to play."""
        return partner_holds(self.holder, self.place, self.rules.players)

    @property
    def tricks(self) -> Array:
        """A row for each hand: the tricks taken, by side."""
        return self.outcomes.tricks.take(self.progress, axis=0)

    @property
    def winner(self) -> Array:
        """The side that won each hand, or -1 while it is undecided."""
        return self.outcomes.winner.take(self.progress)

    @property
    def kot(self) -> Array:
        return self.outcomes.kot.take(self.progress)

    @property
    def points(self) -> Array:
        """What the winner of each hand scores, or 0 while it is undecided."""
        points: Array = self.outcomes.points.take(self.progress * self.rules.players + self.hakem)
        return points

    def take(self, rows: Array) -> "Tables":
        """The tables at these indices, which may repeat."""
        changes: dict[str, Any] = {name: getattr(self, name).take(rows) for name in _ARRAYS}
        for name in ("plays", "leaders", "kept"):
            changes[name] = tuple([each.take(rows) for each in getattr(self, name)])
        if self.recalled:
            changes["recalled"] = self.recalled[0], self.recalled[1].take(rows, axis=0)
        return replace(self, **changes)

    def after(self, moves: Array) -> "Tables":
        """The tables after moves that are known to be legal."""
        if self.phase is Phase.PLAY:
            return self._after_cards(moves)
        tables = replace(self)
        if self.phase is Phase.TRUMP:
            tables.calls = to_indices(moves).astype(np.int64) - FIRST_CALL
            tables.trumps = TRUMP_CARDS.take(tables.calls)
            tables.pace = flow.after_call(self.pace, TRUMPS[0])
        elif self.phase is Phase.DISCARD:
            tables.pace = flow.after_discard(self.pace)
        else:
            tables.kept += (moves == KEEP,)
            tables.pace = flow.after_draw(self.pace, keep=True)
        tables.turn = seats_on(self.hakem, tables.pace.turn or 0, self.rules.players)
        return tables

    def _after_cards(self, cards: Array) -> "Tables":
        players, place, leaders = self.rules.players, self.place, self.leaders
        in_play, progress = self.in_play ^ cards, self.progress
        winning = cards & self.beaters
        holder = holder_after(self.holder, winning, place)
        if place < players - 1:
            turn = seats_on(self.turn, 1, players)
            led = self.led if place else SUIT_OF.take(to_indices(cards))
            beaters = self.beaters & beaters_of(winning, self.calls)
        else:
            turn = seats_on(leaders[-1], holder, players)
            leaders += (turn,)
            progress = self.outcomes.after.take(progress * players + turn)
            in_play &= self.outcomes.undecided.take(progress)
            led, holder = np.zeros_like(cards), np.zeros_like(holder)
            beaters = np.full_like(cards, EVERY_CARD)
        return Tables(
            rules=self.rules,
            outcomes=self.outcomes,
            pace=self.pace,
            hakem=self.hakem,
            calls=self.calls,
            trumps=self.trumps,
            turn=turn,
            led=led,
            beaters=beaters,
            holder=holder,
            in_play=in_play,
            progress=progress,
            plays=self.plays + (cards,),
            leaders=leaders,
            kept=self.kept,
            recalled=self.recalled,
        )


@dataclass(slots=True, repr=False, eq=False)
class Views:
    """What the seat on turn may know in each hand. It is all that an array bot is given."""

    tables: Tables
    hand: Array
    legal: Array
    """Bits of `ACTIONS`; 0 where no move is wanted, and the bot then answers 0."""
    offered: Array
    """Two players: the top of the stock when drawing, else 0."""
    discarded: Array
    """Two players: the discarded cards that the seat saw."""

    @classmethod
    def at(cls, tables: Tables, hand: Array, offered: Array, discarded: Array) -> "Views":
        """The views of seats that have these cards."""
        if tables.phase is Phase.PLAY:
            moves = legal.follow_suit(hand, tables.led) if tables.place else hand
        elif tables.phase is Phase.DISCARD:
            moves = hand
        elif tables.phase is Phase.DRAW:
            moves = np.full_like(hand, KEEP | PASS)
        else:
            calls = sum(1 << TRUMPS.index(trump) for trump in tables.rules.trumps)
            moves = np.full_like(hand, calls << FIRST_CALL)
        return cls(tables, hand, moves, offered, discarded)._frozen()

    @classmethod
    def of(cls, view: View) -> "Views":
        """The view of the seat on turn, as a batch of one."""
        expect(view, View, "the view")
        legal.check_turn(view)
        if view.bam or view.phase is Phase.BAM:
            raise HokmError("not_allowed", "a batch has no bam; play it with hokm.engine")
        offered = view.offered.bit if view.offered else 0
        return cls.at(Tables.of(view), *_rows((view.held, offered, view.discarded.mask), np.int64))

    def __len__(self) -> int:
        return len(self.hand)

    def view(self, row: int) -> View:
        """One of these views as the engine would give it in the first hand of a match."""
        tables = self.tables
        table = flow.first_table(tables.rules, int(tables.hakem[row]))
        if tables.phase is not Phase.TRUMP:
            table = flow.after_call(table, TRUMPS[tables.calls[row]])
        for _ in range(tables.pace.standing.discards):
            table = flow.after_discard(table)
        for kept in tables.kept:
            table = flow.after_draw(table, bool(kept[row]))
        for cards in tables.plays:
            if table.standing.phase is Phase.BAM:
                table = flow.after_bam_choice(table, True)
            if cards[row]:
                card = DECK[int(cards[row]).bit_length() - 1]
                table = flow.after_card(table, table.turn or 0, card)
        offered = next(iter(CardSet.from_mask(self.offered[row])), None)
        hand, discarded = int(self.hand[row]), CardSet.from_mask(self.discarded[row])
        return View._make(table, table.turn, hand, offered, discarded)

    def only(self, wanted: Array) -> "Views":
        """The same views where `wanted` is true. Elsewhere no move is wanted and no card shown."""
        shown = -wanted.astype(np.int64)
        hand, moves, offered, discarded = self.hand, self.legal, self.offered, self.discarded
        if self.tables.rules.has_stock:
            offered, discarded = offered & shown, discarded & shown
        return Views(self.tables, hand & shown, moves & shown, offered, discarded)

    def take(self, rows: Array) -> "Views":
        """The views at these indices, which may repeat."""
        own = (self.hand, self.legal, self.offered, self.discarded)
        return Views(self.tables.take(rows), *(each.take(rows) for each in own))._frozen()

    def _frozen(self) -> "Views":
        # Steps are checked and scored from these, so a bot's `&=` must not go unnoticed.
        tables = self.tables
        for each in (
            self.legal,
            self.offered,
            self.discarded,
            *tables.plays[-1:],
            *_arrays_of(tables),
        ):
            each.setflags(write=False)
        return self


def seats_on(seats: Array, steps: Array | int, players: int) -> Array:
    """The seats so many places on, less than once round. NumPy's `%` is ten times slower."""
    moved = seats + steps
    moved -= (moved >= players).view(np.int8) * players
    return moved


def holder_after(holder: Array, winning: Array, place: int) -> Array:
    """Which card holds each trick, once `winning` has those played at `place` that took it."""
    if place == 0:
        return holder
    latest: Array = np.maximum(holder, (winning != 0).view(np.int8) * place)
    return latest


def partner_holds(holder: Array, place: int, players: int) -> Array | bool:
    """Whether the card that holds each trick is of the same side as the one to come at `place`."""
    for earlier in range(place):
        if side_of(earlier, players) == side_of(place, players):
            holds: Array = holder == earlier
            return holds
    return False


def _rows(values: Iterable[int], dtype: type) -> tuple[Array, ...]:
    return tuple(np.fromiter(values, dtype)[:, None])
