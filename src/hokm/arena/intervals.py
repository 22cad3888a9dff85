"""95% intervals over deals, since the hands of one deal are not independent."""

from math import sqrt
from statistics import NormalDist

import numpy as np

from hokm.batch.masks import Array

_Z = NormalDist().inv_cdf(0.975)


def mean_and_margin(values: Array, low: int, high: int) -> tuple[float, float]:
    """The mean of whole numbers from `low` to `high`, and half the width of its 95% interval.

    The spread is that of the values with one more at each extreme. Without those, a short run
    in which every deal came out alike would claim to be exact.
    """
    outcomes = np.arange(low, high + 1)
    counts = np.array([np.count_nonzero(values == outcome) for outcome in outcomes.tolist()])
    mean = int(counts @ outcomes) / len(values)
    counts[[0, -1]] += 1
    total = counts.sum()
    variance = counts @ (outcomes - counts @ outcomes / total) ** 2 / total
    return mean, _Z * sqrt(variance / len(values))
