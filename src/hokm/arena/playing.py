"""Plays one unit of work: a stretch of deals, each in every seating.

Array bots play on a batch and plain ones on the engine. When both kinds meet, both run in step.
"""

from functools import partial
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
from hokm.moves import CALLS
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
    rules, room = deals.rules, _Room(deals, lineup, numbers)
    sides, seats = range(rules.sides), range(rules.players)
    side_of = np.array([rules.side_of(seat) for seat in seats])
    points_for = np.array(
        [
            [[rules.hand_points(side, seat, kot) for seat in seats] for side in sides]
            for kot in (False, True)
        ]
    )
    next_hakem = np.array([[rules.next_hakem(side, seat) for seat in seats] for side in sides])

    tables = np.arange(len(numbers) * rules.sides)
    own_side = np.tile(np.arange(rules.sides), len(numbers))
    hakem = deals.hakems(numbers).repeat(rules.sides)
    score = np.zeros((len(tables), rules.sides), np.int64)
    won_last, totals = np.zeros(len(tables), np.uint8), Totals()
    while len(tables):
        winner, kot = room.play_hand(tables, hakem)
        points = points_for[kot.astype(np.int64), winner, hakem]
        won_last[tables] = won = winner == own_side.take(tables)
        totals += Totals.of(won, points, kot, by_hakem=winner == side_of.take(hakem))
        if not deals.matches:
            break
        score[tables, winner] += points
        going_on = score[tables, winner] < rules.target
        tables, hakem = tables[going_on], next_hakem[winner, hakem][going_on]
    wins = bytearray(sum(won_last[side :: rules.sides] for side in sides))
    return Tally(len(numbers), wins, totals)


def play_out(game: Game, seated: list[Entrant], where: str) -> Game:
    """The game once its current hand is decided."""
    hand = game.hand_number
    while (seat := game.turn) is not None and game.table.standing.hand_number == hand:
        game = ask(seated[seat], game, where).after
    return game


class _Room:
    """A table for each deal and seating, deal by deal. They play one hand at a time."""

    def __init__(self, deals: Deals, lineup: Lineup, numbers: range) -> None:
        self.deals, self.lineup, self.numbers = deals, lineup, numbers
        self.sides = deals.rules.sides
        self.decks = deals.decks(numbers) if lineup.needs_batch else np.empty(0)
        games = deals.games(numbers) if lineup.needs_games else []
        self.games = [game for game in games for _ in range(self.sides)]
        self.history: list[tuple[Array, list[Array]]] = []
        """For each hand on a batch, the tables that played it and their moves."""

    def play_hand(self, tables: Array, hakem: Array) -> tuple[Array, Array]:
        """The side that wins the next hand at each of these tables, and whether by a kot."""
        if self.lineup.needs_batch:
            return self._on_batch(tables, hakem)
        seatings = [[self.lineup.entrants[n] for n in each] for each in self.lineup.seatings]
        winners, kots = [], []
        for table in tables.tolist():
            seated, where = seatings[table % self.sides], self._where(table)
            self.games[table] = game = play_out(self.deals.called(self.games[table]), seated, where)
            assert game.last_hand is not None
            winners.append(game.last_hand.winner)
            kots.append(game.last_hand.kot)
        return np.array(winners), np.array(kots)

    def _on_batch(self, tables: Array, hakem: Array) -> tuple[Array, Array]:
        rules, trump, entrants = self.deals.rules, self.deals.trump, self.lineup.entrants
        deal, seating = np.divmod(tables, self.sides)
        batch = Batch.from_decks(self.decks[:, len(self.history)].take(deal, 0), rules, hakem)
        made: list[Array] = []
        self.history.append((tables, made))
        first_seat = seating * rules.players
        while not batch.is_over:
            on_turn = (
                self.lineup.seatings.take(first_seat + batch.tables.turn) if entrants[1:] else None
            )
            if trump and not made:
                moves = np.full(len(batch), mask_of_move(CALLS[trump]))
            else:
                moves = self._array_moves(batch, tables, on_turn)
            if self.games:
                self._move_games(batch, tables, moves)
            try:
                batch.step(moves)
            except HokmError as error:
                raise self._refused(tables, error) from None
            made.append(moves)
        return batch.tables.winner, batch.tables.kot

    def _array_moves(self, batch: Batch, tables: Array, on_turn: Array | None) -> Array:
        """The moves of the array bots, and 0 where none of them is to move."""
        moves = np.zeros(len(batch), np.int64)
        for number, entrant in enumerate(self.lineup.entrants):
            if entrant.array_form is None:
                continue
            views = batch.views if on_turn is None else batch.views.only(on_turn == number)
            wanted = views.legal != 0
            if wanted.any():
                # A bot has no say at a table where it is not to move.
                moves |= (
                    ask_arrays(entrant.array_form, views, partial(self._blame, tables)) * wanted
                )
        return moves

    def _move_games(self, batch: Batch, tables: Array, moves: Array) -> None:
        """Make the array bots' moves in the games, and add the plain bots' to `moves`."""
        rows, phase = np.flatnonzero(batch.legal), batch.tables.phase
        for row, table, mask in zip(
            *(each.tolist() for each in (rows, tables[rows], moves[rows])), strict=True
        ):
            game = self.games[table]
            entrant = self._on_turn(table, game)
            if mask or entrant.array_form is not None:
                try:
                    self.games[table] = redo(game, to_move(mask, phase))
                except HokmError as error:
                    raise self._blame(tables, row, f"made an illegal move: {error}") from None
            else:
                step = ask(entrant, game, self._where(table))
                self.games[table], moves[row] = step.after, mask_of_move(step.move)

    def _refused(self, tables: Array, error: HokmError) -> BotError:
        why = error.message.partition(": ")[2]
        return self._blame(tables, int(error.details["row"] or 0), f"made an illegal move: {why}")

    def _blame(self, tables: Array, row: int, what: str) -> BotError:
        """The error for the bot on turn at one table, with the position rebuilt."""
        table = int(tables[row])
        [game] = self.deals.games(self.numbers[table // self.sides :][:1])
        for playing, made in self.history:
            place = playing.searchsorted(table)
            for mask in filter(None, (moves[place] for moves in made)):
                game = redo(game, to_move(mask, game.phase))
        return failure(self._on_turn(table, game), what, game, self._where(table))

    def _on_turn(self, table: int, game: Game) -> Entrant:
        entrant: Entrant = self.lineup.entrants[self.lineup.seatings[table % self.sides, game.turn]]
        return entrant

    def _where(self, table: int) -> str:
        return self.deals.where(self.numbers[table // self.sides])
