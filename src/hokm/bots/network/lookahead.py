"""Tries moves on imagined layouts: the network plays on, and the critic says how each stands."""

from collections.abc import Callable
from functools import partial

import numpy as np

from hokm import knowledge
from hokm.batch import Batch
from hokm.batch.hands import generator
from hokm.batch.layouts import Hidden, Layouts
from hokm.batch.masks import Array
from hokm.bots.network import policy
from hokm.bots.network.features import CHAIRS
from hokm.bots.network.model import Guesses, Network, judge
from hokm.bots.network.slots import Frame
from hokm.bots.network.styles import FLAGS, Style, simple_moves, without_yardstick
from hokm.cards import DECK
from hokm.shuffle import Seed, key_from
from hokm.state import View

ROWS_AT_ONCE = 2048
"""How many hands to try moves on together: few enough for the processor's cache."""
_DEPTH = 3
"""The critic is asked after each of so many tricks, or of so many moves before the first lead."""
_SWAP_ROUNDS = 10
_LEAST_CHANCE = 0.003


class OutOfTimeError(Exception):
    """The time ran out before the layouts were played."""


class Imagination:
    """One view's guesses at who holds each card and how each seat plays, to draw from."""

    def __init__(self, view: View, holds: Array, styles: Array, rng: np.random.Generator) -> None:
        self.layouts, self._rng = Layouts(view), rng
        players, seat = view.rules.players, view.rules.read_seat(view.seat)
        cards, voids = self.layouts.cards, knowledge.void_masks(view)
        self._holds = np.zeros((len(cards), players + 1))
        self._styles = np.zeros((players, FLAGS))
        for step in range(1, players):
            other, chair = (seat + step) % players, CHAIRS[players].index(step) - 1
            chances = holds[cards, chair].clip(_LEAST_CHANCE, 1 - _LEAST_CHANCE)
            self._holds[:, other] = chances * (voids[other] >> cards & 1 == 0)
            self._styles[other] = styles[chair]
        self._holds[:, players] = (1 - self._holds.sum(axis=1)).clip(_LEAST_CHANCE)
        self._sides = np.arange(players) % view.rules.sides

    def hidden(self, count: int) -> Hidden:
        """Layouts, as likely as the guess makes them.

        They start uniform, and pairs of cards then change hands by Metropolis steps, so every one
        fits the view and none is thrown away.
        """
        rng, holders = self._rng, self.layouts.uniform(count, self._rng).T.copy()
        pairs, holds = len(holders) // 2, self._holds.ravel()
        for luck in rng.random((_SWAP_ROUNDS, pairs, count)):
            one, other = rng.permutation(len(holders))[: 2 * pairs].reshape(2, -1)
            has_one, has_other = holders[one], holders[other]
            at_one, at_other = (cards[:, None] * self._holds.shape[1] for cards in (one, other))
            now = holds.take(at_one + has_one) * holds.take(at_other + has_other)
            swapped = holds.take(at_one + has_other) * holds.take(at_other + has_one)
            change = (has_other - has_one) * (luck * (now + swapped) < swapped)
            holders[one], holders[other] = has_one + change, has_other - change
        return self.layouts.hidden(holders.T, rng)

    def styles(self, count: int) -> Array:
        """By layout and seat, a way of playing. Partners share their luck, so tend to be alike."""
        luck = self._rng.random((count, 3, FLAGS)).take(self._sides, axis=1)
        flags = (luck < self._styles) @ (1 << np.arange(FLAGS)) & ~int(Style.EARLIER)
        return without_yardstick(flags * (flags & Style.SIMPLE))


def imaginations(
    frame: Frame, guesses: Guesses, views: list[View], seed: Seed
) -> list[Imagination]:
    """One for each row of a frame, from the policy's guesses for it."""
    holds = np.zeros((len(views), len(DECK), 3))
    rows = np.arange(len(views))[:, None]
    holds[rows, frame.cards()] = policy.sigmoid(guesses.holders).swapaxes(2, 3)
    # Only what this hand has shown goes into the dice, as a batch knows nothing of the match.
    facts = (f"{view.held} {view.table.unplayed} {view.offered} {view.kept}" for view in views)
    rngs = [generator(key_from(seed) + fact.encode()) for fact in facts]
    return list(map(Imagination, views, holds, policy.sigmoid(guesses.styles), rngs))


def try_moves(
    network: Network,
    batch: Batch,
    moves: Array,
    styles: Array | None = None,
    in_time: Callable[[], bool] = lambda: True,
) -> Array:
    """The outlook after each hand's move, with the sides counted from the mover's.

    With no `styles`, by hand and seat, everyone plays on as the network does.
    """
    movers, rules, everyone = batch.tables.turn, batch.tables.rules, np.arange(len(batch))
    styles = np.zeros((len(batch), rules.players), np.int64) if styles is None else styles
    outlooks: list[Array] = []
    while True:
        batch.step(moves)
        tables = batch.tables
        if tables.place == 0:
            outlook = policy.final_outlook(batch)
            if len(rows := np.flatnonzero(batch.legal)):
                judged = judge(network, policy.critic_inputs(batch, rows, styles), rules.sides)
                outlook[rows] = policy.outlook_from(judged, tables.turn[rows], tables.tricks[rows])
            outlooks.append(outlook)
            if len(outlooks) == _DEPTH or batch.is_over:
                outlooks += [outlook] * (_DEPTH - len(outlooks))
                return policy.turned(np.mean(outlooks, axis=0), movers)
        if not in_time():
            raise OutOfTimeError
        style = styles[everyone, tables.turn]
        moves = policy.moves_by(partial(policy.best_moves, network), batch.views.only(style == 0))
        if style.any():
            moves |= simple_moves(batch.views.only(style != 0), style)
