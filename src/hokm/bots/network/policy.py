"""The networks applied to a batch: which move to make, and how the hands stand."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from hokm.batch import Batch, Views
from hokm.batch.masks import Array
from hokm.bots.arrays import cheapest
from hokm.bots.network import features
from hokm.bots.network.features import Inputs
from hokm.bots.network.model import Network, think
from hokm.bots.network.slots import Frame
from hokm.bots.reasons import SelectionReason
from hokm.moves import Phase

WIN, KOT, TRICKS = range(3)
"""The rows of an outlook, which has a column for each side: its chance of winning the hand, its
chance of a kot, and the tricks that it will end with."""

TRICK_SCALE = 4
_REASONS = (
    SelectionReason.RATED_BEST,
    SelectionReason.CHEAPEST_AS_GOOD,
    SelectionReason.BEST_THAT_SPARES,
)
_AS_GOOD, _MOST_EQUALS = 0.6, 6

Decide = Callable[[Frame, Array], Array]
"""Given a frame and each row's sensible choices, returns a one-bit move for each row."""


def moves_by(decide: Decide, views: Views) -> Array:
    """A move for each view. `decide` is asked only where more than one is worth a thought."""
    moves = views.legal.copy()
    rows = np.flatnonzero(moves & moves - 1)
    if len(rows):
        frame = Frame.of(views, rows)
        sensible = frame.sensible()
        moves[rows] = frame.moves(sensible.argmax(axis=1)[:, None])[:, 0]
        undecided = np.flatnonzero(sensible.sum(axis=1) > 1)
        if len(undecided):
            moves[rows.take(undecided)] = decide(frame.take(undecided), sensible.take(undecided, 0))
    return moves


def best_moves(network: Network, frame: Frame, sensible: Array) -> Array:
    """The move that the policy rates highest in each row."""
    scores = think(network, features.for_policy(frame)).scores()
    return frame.moves(np.where(sensible, scores, -np.inf).argmax(axis=1)[:, None])[:, 0]


class Rating(NamedTuple):
    """What the policy makes of each row's choices."""

    moves: Array
    """Its favourites, best first."""
    chances: Array
    natural: Array
    """The cheapest of those that it rates about as high as its best."""
    reasons: list[SelectionReason]


def rate(frame: Frame, scores: Array, sensible: Array) -> Rating:
    """From the policy's scores, the move to make and why."""
    tables, allowed = frame.views.tables, frame.mannerly(sensible)
    chances = probabilities(scores.astype(float), allowed)
    order = np.argsort(-chances, axis=1)[:, :_MOST_EQUALS]
    moves, chances = frame.moves(order), np.take_along_axis(chances, order, axis=1)
    natural = moves[:, 0]
    if tables.phase in (Phase.PLAY, Phase.DISCARD):
        equals = (moves * (chances >= _AS_GOOD * chances[:, :1])).sum(axis=1)
        natural = cheapest(equals, tables.trumps.take(frame.rows), tables.calls.take(frame.rows))
    favourite, permitted = (
        np.where(each, scores, -np.inf).max(axis=1) for each in (sensible, allowed)
    )
    why = np.where(favourite > permitted, 2, natural != moves[:, 0])
    return Rating(moves, chances, natural, [_REASONS[each] for each in why.tolist()])


def probabilities(scores: Array, allowed: Array | bool = True) -> Array:
    """The softmax of the allowed scores in each row."""
    scores = np.where(allowed, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = weights / weights.sum(axis=-1, keepdims=True)
    return shares


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return chances


def critic_inputs(batch: Batch, rows: Array, styles: Array) -> Inputs:
    """What the critic is shown of these hands."""
    return features.for_critic(Frame.of(batch.views, rows), batch.hands, batch.stock, styles)


def outlook_from(judged: Array, turn: Array, tricks: Array) -> Array:
    """The critic's answer for tables with these seats on turn and tricks taken, as outlooks."""
    outlook = np.empty(judged.shape, np.float32)
    outlook[:, WIN], outlook[:, KOT] = probabilities(judged[:, WIN]), sigmoid(judged[:, KOT])
    outlook[:, TRICKS] = judged[:, TRICKS] * TRICK_SCALE
    outlook = turned(outlook, -turn)
    outlook[:, KOT] *= tricks == tricks.sum(axis=1, keepdims=True)
    outlook[:, TRICKS] += tricks
    return outlook


def turned(outlook: Array, seats: Array) -> Array:
    """Outlooks with the sides counted from these seats' own."""
    sides = outlook.shape[-1]
    return np.take_along_axis(outlook, ((seats[:, None] + np.arange(sides)) % sides)[:, None], -1)


def final_outlook(batch: Batch) -> Array:
    """Outlooks that are right for the hands that are decided."""
    tables = batch.tables
    won = tables.winner[:, None] == np.arange(tables.rules.sides)
    return np.stack([won, won & tables.kot[:, None], tables.tricks], axis=1, dtype=np.float32)
