"""Plays one unit of work: a stretch of deals, each in every seating.

Array bots play on a batch and plain ones on the engine. When both kinds meet, both run in step.
"""

from functools import cache, partial
from typing import NamedTuple

import numpy as np

from hokm.arena.asking import BotError, ask, ask_arrays, failure
from hokm.arena.dealing import Deals
from hokm.arena.lineup import Entrant, Lineup
from hokm.arena.results import Totals
from hokm.batch import Batch, mask_of_move, to_move
from hokm.batch.masks import Array
from hokm.engine.game import redo
from hokm.errors import HokmError
from hokm.moves import CALLS, Phase
from hokm.rules import Rules
from hokm.state import Game


class Tally(NamedTuple):
    """What came of a stretch of deals."""

    deals: int
    wins: bytearray
    """For each deal, in how many seatings the first bot won it. Only `deals` of them count."""
    totals: Totals

    def extended(self, later: "Tally") -> "Tally":
        """With the next stretch. `wins` grows in place, which Ctrl-C may leave too long."""
        self.wins.extend(later.wins)
        return Tally(self.deals + later.deals, self.wins, self.totals + later.totals)


def play(deals: Deals, lineup: Lineup, numbers: range) -> Tally:
    """Play each of these deals, or matches, in every seating."""
    _keep_heap()
    rules, sides, room = deals.rules, deals.rules.sides, _Room(deals, lineup, numbers)
    tables = np.arange(len(numbers) * sides)
    own_side, hakem = np.tile(np.arange(sides), len(numbers)), deals.hakems(numbers).repeat(sides)
    score = np.zeros((len(tables), sides), np.int64)
    won_last, totals = np.zeros(len(tables), np.uint8), Totals()
    for hand in range(deals.most_hands):
        winner, kot = room.play_hand(hand, tables, hakem)
        ending = (winner * rules.players + hakem) * 2 + kot
        points, next_hakem, by_hakem = _endings(rules).take(ending, axis=1)
        won_last[tables] = won = winner == own_side.take(tables)
        totals += Totals.of(won, points, kot, by_hakem)
        if deals.matches:
            score[tables, winner] += points
            going_on = score[tables, winner] < rules.target
            tables, hakem = tables[going_on], next_hakem[going_on]
            if not len(tables):
                break
    return Tally(len(numbers), bytearray(sum(won_last[n::sides] for n in range(sides))), totals)


def play_out(game: Game, seated: list[Entrant], where: str) -> Game:
    """The game once its current hand is decided."""
    hand = game.hand_number
    while (seat := game.turn) is not None and game.hand_number == hand:
        game = ask(seated[seat], game, where).after
    return game


@cache
def _keep_heap() -> None:
    """Stop glibc from handing back each finished batch's memory, which costs a fifth of the speed.

    It keeps twice the size of the largest block that it has freed. This one is never touched.
    """
    np.empty(12 << 20, np.uint8)


@cache
def _endings(rules: Rules) -> Array:
    """The points, the next hakem and whether the hakem's side won, by winner, hakem and kot."""
    return np.array(
        [
            (
                rules.hand_points(won, seat, kot),
                rules.next_hakem(won, seat),
                won == rules.side_of(seat),
            )
            for won in range(rules.sides)
            for seat in range(rules.players)
            for kot in (False, True)
        ]
    ).T.copy()


class _Room:
    """A table for each deal and seating, deal by deal. They play one hand at a time."""

    def __init__(self, deals: Deals, lineup: Lineup, numbers: range) -> None:
        self.deals, self.lineup, self.numbers = deals, lineup, numbers
        self.sides = deals.rules.sides
        self.seated = [[lineup.entrants[n] for n in seating] for seating in lineup.seatings]
        self.decks = deals.decks(numbers)
        games = deals.games(numbers, self.decks) if lineup.needs_games else []
        self.games = [game for game in games for _ in range(self.sides)]

    def play_hand(self, hand: int, tables: Array, hakem: Array) -> tuple[Array, Array]:
        """The side that wins the next hand at each of these tables, and whether by a kot."""
        if self.lineup.needs_batch:
            batch = self._deal(hand, tables, hakem)
            self._play_batch(batch, tables)
            return batch.tables.winner, batch.tables.kot
        winners, kots = [], []
        for table in tables.tolist():
            game, seated = self.deals.called(self.games[table]), self.seated[table % self.sides]
            self.games[table] = game = play_out(game, seated, self._where(table))
            assert game.last_hand is not None
            winners.append(game.last_hand.winner)
            kots.append(game.last_hand.kot)
        return np.array(winners), np.array(kots)

    def _deal(self, hand: int, tables: Array, hakem: Array) -> Batch:
        decks, rules = self.decks[:, hand], self.deals.rules
        if hand == 0:  # every seating has the same hakem still, so each deck is dealt once
            return Batch.from_decks(decks, rules, hakem[:: self.sides]).take(tables // self.sides)
        return Batch.from_decks(decks.take(tables // self.sides, axis=0), rules, hakem)

    def _play_batch(self, batch: Batch, tables: Array) -> None:
        trump, first_seats = self.deals.trump, tables % self.sides * self.deals.rules.players
        while not batch.is_over:
            phase = batch.tables.phase
            if trump and phase is Phase.TRUMP:
                moves, asked = np.full(len(batch), mask_of_move(CALLS[trump])), set()
            else:
                moves = self._array_moves(batch, tables, first_seats)
                asked = self._add_plain_moves(batch, tables, moves) if self.games else set()
            moves = self._step(batch, tables, moves)
            if self.games:
                for table, mask in zip(tables.tolist(), moves.tolist(), strict=True):
                    if mask and table not in asked:
                        self.games[table] = redo(self.games[table], to_move(mask, phase))

    def _step(self, batch: Batch, tables: Array, moves: Array) -> Array:
        """The moves that were made. What a bot answers for a decided hand is ignored."""
        try:
            batch.step(moves)
        except HokmError as error:
            if error.code == "game_over":
                return self._step(batch, tables, moves * (batch.legal != 0))
            what = f"made an illegal move: {error.message.partition(': ')[2]}"
            raise self._blame(batch, tables, int(error.details["row"] or 0), what) from None
        return moves

    def _array_moves(self, batch: Batch, tables: Array, first_seats: Array) -> Array:
        """The moves of the array bots, and 0 where none of them is to move."""
        entrants, blame = self.lineup.entrants, partial(self._blame, batch, tables)
        if len(entrants) == 1 and entrants[0].array_form is not None:
            return ask_arrays(entrants[0].array_form, batch.views, blame)
        on_turn = self.lineup.seatings.take(first_seats + batch.tables.turn)
        moves = np.zeros(len(batch), np.int64)
        for number, entrant in enumerate(entrants):
            if entrant.array_form is not None:
                views = batch.views.only(own := on_turn == number)
                if np.count_nonzero(views.legal):
                    moves |= ask_arrays(entrant.array_form, views, blame) * own
        return moves

    def _add_plain_moves(self, batch: Batch, tables: Array, moves: Array) -> set[int]:
        """Have the plain bots move in their games. Returns the tables at which one did."""
        asked, rows = set(), np.flatnonzero(batch.legal)
        turns = batch.tables.turn.take(rows).tolist()
        for row, table, seat in zip(rows.tolist(), tables.take(rows).tolist(), turns, strict=True):
            entrant = self.seated[table % self.sides][seat]
            if entrant.array_form is None:
                step = ask(entrant, self.games[table], self._where(table))
                self.games[table], moves[row] = step.after, mask_of_move(step.move)
                asked.add(table)
        return asked

    def _blame(self, batch: Batch, tables: Array, row: int, what: str) -> BotError:
        table = int(tables[row])
        entrant = self.seated[table % self.sides][batch.tables.turn[row]]
        return failure(entrant, what, batch.views.view(row), self._where(table))

    def _where(self, table: int) -> str:
        return self.deals.where(self.numbers[table // self.sides])
