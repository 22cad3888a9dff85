"""Every count of tricks that a hand can reach, numbered, with what the rules say of each."""

from functools import cache
from typing import NamedTuple

import numpy as np

from hokm.batch.masks import Array
from hokm.rules import Rules, is_kot


class Outcomes(NamedTuple):
    """Tables by the number of a count of tricks. Number 0 is the start of a hand."""

    numbers: dict[tuple[int, ...], int]
    tricks: Array
    after: Array
    """By number and the seat that takes a trick, the next number. A decided hand stays put."""
    winner: Array
    """The side, or -1 to play on."""
    undecided: Array
    """A mask with every bit set to play on, and none otherwise."""
    kot: Array
    points: Array
    """By number and hakem, what the winner scores."""


@cache
def outcomes(rules: Rules) -> Outcomes:
    """The tables for these rules."""
    seats = range(rules.players)
    counts: list[tuple[int, ...]] = [(0,) * rules.sides]
    numbers = {counts[0]: 0}
    after, winners, points = [], [], []
    for tricks in counts:  # grows as new counts are reached
        winner = rules.hand_winner(tricks)
        following = [
            _one_more(tricks, rules.side_of(s)) if winner is None else tricks for s in seats
        ]
        for reached in following:
            if numbers.setdefault(reached, len(counts)) == len(counts):
                counts.append(reached)
        after.append([numbers[reached] for reached in following])
        winners.append(-1 if winner is None else winner)
        kot = is_kot(tricks)
        points.append([0 if winner is None else rules.hand_points(winner, s, kot) for s in seats])
    return Outcomes(
        numbers=numbers,
        tricks=np.array(counts),
        after=np.array(after),
        winner=np.array(winners),
        undecided=-(np.array(winners) < 0).astype(np.int64),
        kot=np.array([is_kot(tricks) for tricks in counts]),
        points=np.array(points),
    )


def _one_more(tricks: tuple[int, ...], side: int) -> tuple[int, ...]:
    return tuple(count + (each == side) for each, count in enumerate(tricks))
