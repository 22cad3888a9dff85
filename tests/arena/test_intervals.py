"""Intervals are over deals, and hold the true rate about 95 times in 100."""

import statistics

import numpy as np
import pytest

from hokm import HokmError, Rules, arena
from hokm.arena.intervals import mean_and_margin
from tests.benchmarks import greedy


def coverage(values, size, low, high):
    """Of the short runs that a long one splits into, the share whose interval holds its mean."""
    truth = values.mean()
    runs = values[: len(values) // size * size].reshape(-1, size)[:2000]
    estimates = [mean_and_margin(run, low, high) for run in runs]
    return np.mean([abs(mean - truth) <= margin for mean, margin in estimates])


@pytest.fixture(scope="module", params=[4, 3])
def long_run(request):
    return arena.compare(
        "basic", greedy, 200_000, seed=5, rules=Rules(request.param), progress=False
    )


@pytest.mark.parametrize(("deals", "most"), [(10, 0.995), (30, 0.98), (100, 0.97), (200, 0.97)])
def test_the_interval_holds_the_true_rate_95_times_in_100(long_run, deals, most):
    wins = np.frombuffer(long_run.wins, np.int8)
    assert 0.935 <= coverage(wins, deals, 0, long_run.rules.sides) <= most


def test_the_margin_is_the_usual_one_over_deals_in_a_long_run(long_run):
    shares = np.frombuffer(long_run.wins, np.int8) / long_run.rules.sides
    margin = 1.96 * shares.std() / len(shares) ** 0.5
    assert long_run.interval == pytest.approx(
        (shares.mean() - margin, shares.mean() + margin), abs=1e-6
    )


def test_a_few_deals_that_came_out_alike_claim_little():
    low, high = arena.compare("basic", "basic", 1, seed=1).interval
    assert (low, high) == (0, 1)
    assert mean_and_margin(np.full(5, 2), 0, 2)[1] > 0.5


def test_a_gap_is_measured_deal_by_deal_on_the_deals_that_both_played():
    both = arena.compare(greedy, "basic", 5000, seed=1)
    one = arena.compare((greedy, "basic"), "basic", 5000, seed=1, first_deal=1000)
    gap = both - one
    changes = [(a - b) / 2 for a, b in zip(both.wins[1000:], one.wins[:4000], strict=True)]
    assert (gap.first_deal, gap.deals) == (1000, 4000)
    assert gap.difference == pytest.approx(statistics.fmean(changes))
    assert gap.difference == pytest.approx(gap.rates[0] - gap.rates[1])
    assert gap.margin == pytest.approx(1.96 * statistics.stdev(changes) / 4000**0.5, rel=0.01)
    assert (one - both).interval == pytest.approx((-gap.interval[1], -gap.interval[0]))
    assert str(gap).splitlines()[-1].split()[:2] == ["difference", f"{gap.difference:.4f}"]


@pytest.mark.parametrize("changes", [{"seed": 2}, {"first_deal": 10}, {"rules": Rules(2)}])
def test_results_that_share_no_deals_have_no_gap(changes):
    with pytest.raises(HokmError, match="share no deals"):
        arena.compare("basic", greedy, 10, seed=1) - arena.compare(
            "basic", greedy, 10, **{"seed": 1} | changes
        )
