"""The network, checked by playing its best few moves on over likely layouts.

It guesses who holds what and how each seat plays, and keeps the network's move unless another
clearly scores more points. Close calls get more layouts.
"""

import itertools
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from numbers import Real
from pathlib import Path

from hokm import legal
from hokm.batch import Batch, Views
from hokm.batch.layouts import Hidden, view_of
from hokm.batch.masks import Array
from hokm.bots.network import features, lookahead, policy, single
from hokm.bots.network.lookahead import Imagination, OutOfTimeError
from hokm.bots.network.model import Network, network_for, think
from hokm.bots.network.policy import KOT, WIN
from hokm.bots.network.slots import Frame
from hokm.bots.reasons import Decision, SelectionReason
from hokm.errors import HokmError, quote, whole_number
from hokm.shuffle import Seed
from hokm.state import View

import numpy as np  # isort: skip (after hokm.batch, which says what to install)

LAYOUTS = 384
MOST_LAYOUTS = 100_000
SHORTEST_LIMIT, LONGEST_LIMIT = 0.005, 3600
_CANDIDATES = 3
_FIRST_ROUND, _LARGEST_ROUND = 24, 256
_TIMED_ROUND = 64
_MARGIN, _TRUST = 0.002, 0.002
"""To replace the network's move, another must gain this many points, and this many more for each
factor of e by which the network likes it less."""
_EARLY_CAUTION = 3
"""Both grow by so many times towards the first lead, where looking ahead adds mostly noise."""
_DOUBT = 1.3
"""A move stays in the running while it is within so many standard errors of the best."""


def choose(
    view: View,
    *,
    seed: Seed = 0,
    layouts: int = LAYOUTS,
    time_limit: float | None = None,
    weights: str | Path | None = None,
) -> Decision:
    """Any decision, from at most so many layouts, so that a seed and a view give one answer.

    With `time_limit`, in seconds, it goes on until the choice is clear or the time is up.
    """
    in_time = _clock(time_limit)
    legal.check_turn(view)
    network = network_for(view.rules.players, weights)
    rounds = _rounds(layouts) if time_limit is None else _timed_rounds(time_limit)
    return single.choose(network, partial(_explain, network, seed, rounds, in_time), view)


def choose_many(
    views: Views,
    *,
    seed: Seed = 0,
    layouts: int = LAYOUTS,
    time_limit: None = None,
    weights: str | Path | None = None,
) -> Array:
    """The same choices for a batch of views."""
    network = network_for(views.tables.rules.players, weights)
    explain = partial(_explain, network, seed, _rounds(layouts), _clock(time_limit))
    return policy.moves_by(lambda frame, sensible: explain(frame, sensible)[0], views)


class _Contest:
    """One decision's candidates, the network's first, and what each scored on each layout."""

    def __init__(self, row: int, moves: Array, handicaps: Array, imagination: Imagination) -> None:
        self.row, self.moves, self.imagination = row, moves, imagination
        self._handicaps, self._points = handicaps, np.zeros((len(moves), 0))
        self.leader: int = moves[0]
        self.is_open = True

    def add(self, points: Array) -> None:
        """Take in more layouts, and drop the moves that are out of the running."""
        self._points = np.hstack([self._points, points])
        worth = self._points.mean(axis=1) - self._handicaps
        best = worth.argmax()
        errors = (self._points - self._points[best]).std(axis=1) / self._points.shape[1] ** 0.5
        running = worth + _DOUBT * errors >= worth[best]
        self.leader, self.is_open = self.moves[best], running.sum() > 1
        self.moves, self._handicaps = self.moves[running], self._handicaps[running]
        self._points = self._points[running]


def _explain(
    network: Network,
    seed: Seed,
    rounds: Iterable[int],
    in_time: Callable[[], bool],
    frame: Frame,
    sensible: Array,
) -> tuple[Array, list[SelectionReason]]:
    thought = think(network, features.for_policy(frame))
    chances = policy.probabilities(thought.scores().astype(float), frame.mannerly(sensible))
    natural, reasons = policy.natural_moves(frame, chances)
    order = np.argsort(-chances, axis=1)[:, :_CANDIDATES]
    moves, rated = frame.moves(order), np.take_along_axis(chances, order, axis=1)
    views = [view_of(frame.views, row) for row in frame.rows]
    left = 1 - len(views[0].finished_tricks) / views[0].rules.hand_size
    caution, contests = 1 + _EARLY_CAUTION * left**2, []
    for at, imagination in enumerate(lookahead.imaginations(frame, thought.guesses(), views, seed)):
        rivals = (rated[at] > 0) & (moves[at] != natural[at])
        handicaps = caution * (_MARGIN + _TRUST * np.log(rated[at, 0] / rated[at, rivals]))
        candidates = np.append(natural[at], moves[at, rivals])
        contests.append(_Contest(frame.rows[at], candidates, np.append(0, handicaps), imagination))
    with suppress(OutOfTimeError):
        for count in rounds:
            if not (undecided := [each for each in contests if each.is_open]) or not in_time():
                break
            step = max(1, 2048 // (count * 3))  # keeps the arrays within the processor's cache
            for start in range(0, len(undecided), step):
                _play_round(network, frame.views, undecided[start : start + step], count, in_time)
    chosen = np.array([each.leader for each in contests])
    changed = zip(chosen != natural, reasons, strict=True)
    return chosen, [SelectionReason.LOOKED_AHEAD if new else reason for new, reason in changed]


def _play_round(
    network: Network,
    views: Views,
    contests: list[_Contest],
    count: int,
    in_time: Callable[[], bool],
) -> None:
    """Try every move still in each contest on the same `count` new layouts."""
    hidden = Hidden.joined([each.imagination.hidden(count) for each in contests])
    styles = np.concatenate([each.imagination.styles(count) for each in contests])
    sizes = [len(each.moves) for each in contests]
    layouts = np.arange(len(styles)).reshape(-1, count).repeat(sizes, axis=0).ravel()
    tried = views.take(np.repeat([each.row for each in contests], count)[layouts])
    moves = np.concatenate([each.moves for each in contests]).repeat(count)
    batch = Batch(tried.tables, tried, *hidden.take(layouts))
    outlook = lookahead.try_moves(network, batch, moves, styles[layouts], in_time)
    points = _points_lead(outlook, tried).reshape(-1, count)
    for contest, its_points in zip(contests, np.split(points, np.cumsum(sizes)[:-1]), strict=True):
        contest.add(its_points)


def _points_lead(outlook: Array, views: Views) -> Array:
    """The points that the mover's side can expect from the hand, less the other sides' mean."""
    tables, rules = views.tables, views.tables.rules
    seats = range(rules.players)
    kots = [
        [rules.hand_points(side, hakem, kot=True) for side in range(rules.sides)] for hakem in seats
    ]
    kot_points = policy.turned(np.array(kots)[tables.hakem, None], tables.turn)[:, 0]
    points = outlook[:, WIN] + outlook[:, KOT] * (kot_points - 1)
    lead: Array = points[:, 0] - points[:, 1:].mean(axis=1)
    return lead


def _rounds(layouts: int) -> list[int]:
    left = whole_number(layouts, 1, MOST_LAYOUTS, "bad_option", "layouts")
    rounds: list[int] = []
    while left:
        rounds.append(min(left, max(_FIRST_ROUND, sum(rounds) * 2), _LARGEST_ROUND))
        left -= rounds[-1]
    return rounds


def _timed_rounds(limit: float) -> Iterable[int]:
    # The clock is read between cards, so a round must be small enough for one card to be quick.
    return itertools.repeat(_TIMED_ROUND if limit >= 0.05 else _FIRST_ROUND, 10**4)


def _clock(limit: float | None) -> Callable[[], bool]:
    """A function that says whether there is still time."""
    if limit is None:
        return lambda: True
    number = isinstance(limit, Real) and not isinstance(limit, bool)
    if not (number and SHORTEST_LIMIT <= limit <= LONGEST_LIMIT):
        message = (
            f"time_limit must be {SHORTEST_LIMIT} to {LONGEST_LIMIT} seconds, not {quote(limit)}"
        )
        raise HokmError("bad_option", message)
    deadline = time.perf_counter() + limit - 0.002
    return lambda: time.perf_counter() < deadline


vars(choose).update(array_form=choose_many)
vars(choose_many).update(batch_size=50)
