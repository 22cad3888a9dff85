"""The network, checked by playing its best few moves on over likely layouts.

It guesses who holds what and how each seat plays, and keeps the network's move unless another
clearly scores more points. Close calls get more layouts.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any

from hokm import legal
from hokm.batch import Views
from hokm.batch.masks import Array
from hokm.bots.network import features, lookahead, policy, single
from hokm.bots.network.contest import Contest, play_round
from hokm.bots.network.lookahead import OutOfTimeError
from hokm.bots.network.model import Network, Thought, check_weights, network_for, think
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
_TIMED_ROUND, _MOST_ROUNDS = 64, 1000
_MARGIN, _TRUST = 0.002, 0.002
"""To replace the network's move, another must gain this many points, and this many more for each
factor of e by which the network likes it less."""
_EARLY_CAUTION = 3
"""Both grow by so many times towards the first lead, where looking ahead adds mostly noise."""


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
    searcher = _Searcher(seed, layouts, time_limit, weights)
    legal.check_turn(view)
    network = network_for(view.rules.players, weights)
    return single.choose(network, partial(searcher.explain, network, view.score), view)


def choose_many(views: Views, **options: Any) -> Array:
    """The same choices, with the same options, for a batch of views. It takes the score as 0-0."""
    searcher, rules = _Searcher(**options), views.tables.rules
    network = network_for(rules.players, options.get("weights"))
    explain = partial(searcher.explain, network, (0,) * rules.sides)
    return policy.moves_by(lambda frame, sensible: explain(frame, sensible)[0], views)


class _Searcher:
    """The checked options of one call, and its clock."""

    def __init__(
        self,
        seed: Seed = 0,
        layouts: int = LAYOUTS,
        time_limit: float | None = None,
        weights: str | Path | None = None,
    ) -> None:
        self.in_time, self.seed, self.rounds = _clock(time_limit), seed, _rounds(layouts)
        if time_limit is not None:
            # The clock is read between cards, so a round must be small for one card to be quick.
            self.rounds = [_TIMED_ROUND if time_limit >= 0.05 else _FIRST_ROUND] * _MOST_ROUNDS
        check_weights(weights)

    def explain(
        self, network: Network, score: Sequence[int], frame: Frame, sensible: Array
    ) -> tuple[Array, list[SelectionReason]]:
        thought = think(network, features.for_policy(frame))
        rating = policy.rate(frame, thought.scores(), sensible)
        contests = self._contests(frame, thought, rating)
        with suppress(OutOfTimeError):
            for count in self.rounds:
                undecided = [each for each in contests if each.is_open]
                if not (undecided and self.in_time()):
                    break
                step = max(1, lookahead.ROWS_AT_ONCE // (count * _CANDIDATES))
                for start in range(0, len(undecided), step):
                    some = undecided[start : start + step]
                    play_round(network, frame.views, some, count, score, self.in_time)
        chosen = np.array([each.leader for each in contests])
        changed = zip(chosen != rating.natural, rating.reasons, strict=True)
        return chosen, [SelectionReason.LOOKED_AHEAD if new else reason for new, reason in changed]

    def _contests(self, frame: Frame, thought: Thought, rating: policy.Rating) -> list[Contest]:
        views = [frame.views.view(row) for row in frame.rows]
        imaginations = lookahead.imaginations(frame, thought.guesses(), views, self.seed)
        left = 1 - len(views[0].finished_tricks) / views[0].rules.hand_size
        caution, contests = 1 + _EARLY_CAUTION * left**2, []
        for at, natural in enumerate(rating.natural):
            moves, chances = rating.moves[at, :_CANDIDATES], rating.chances[at, :_CANDIDATES]
            rivals = (chances > 0) & (moves != natural)
            handicaps = caution * (_MARGIN + _TRUST * np.log(chances[0] / chances[rivals]))
            entrants = np.append(natural, moves[rivals]), np.append(0, handicaps)
            contests.append(Contest(frame.rows[at], *entrants, imaginations[at]))
        return contests


def _rounds(layouts: int) -> list[int]:
    left = whole_number(layouts, 1, MOST_LAYOUTS, "bad_option", "layouts")
    rounds: list[int] = []
    while left:
        rounds.append(min(left, max(_FIRST_ROUND, sum(rounds) * 2), _LARGEST_ROUND))
        left -= rounds[-1]
    return rounds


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


vars(choose).update(array_form=choose_many, check_options=_Searcher)
vars(choose_many).update(batch_size=50)
