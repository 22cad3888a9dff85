"""A few moves compete over imagined layouts until one is clearly the best."""

from collections.abc import Callable, Sequence

import numpy as np

from hokm.batch import Batch, Views
from hokm.batch.layouts import Hidden
from hokm.batch.masks import Array
from hokm.bots.network import lookahead, policy
from hokm.bots.network.lookahead import Imagination
from hokm.bots.network.model import Network
from hokm.bots.network.policy import KOT, WIN

_DOUBT = 1.3
"""A move stays in the running while it is within so many standard errors of the best."""


class Contest:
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


def play_round(
    network: Network,
    views: Views,
    contests: list[Contest],
    count: int,
    score: Sequence[int],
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
    points = points_lead(outlook, tried, score).reshape(-1, count)
    for contest, its_points in zip(contests, np.split(points, np.cumsum(sizes)[:-1]), strict=True):
        contest.add(its_points)


def points_lead(outlook: Array, views: Views, score: Sequence[int]) -> Array:
    """The points that the mover's side can expect from the hand, less the other sides' mean."""
    tables, rules = views.tables, views.tables.rules
    seats = range(rules.players)
    kots = [
        [rules.hand_points(side, hakem, kot=True) for side in range(rules.sides)] for hakem in seats
    ]
    counting = np.minimum(kots, rules.target - np.array(score))  # points past the target are idle
    kot_points = policy.turned(counting[tables.hakem, None], tables.turn)[:, 0]
    points = outlook[:, WIN] + outlook[:, KOT] * (kot_points - 1)
    lead: Array = points[:, 0] - points[:, 1:].mean(axis=1)
    return lead
