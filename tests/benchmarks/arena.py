"""The arena's hands a second, dealing included, beside OpenSpiel's C++ Spades driven from Python.

OpenSpiel plays random legal moves. It is timed with its decks shuffled inside the loop, as ours
are, and also with decks that were shuffled beforehand.
"""

import os
import random
import subprocess
import sys
import time
from functools import partial

from hokm import Rules, arena
from hokm.bots import basic
from tests.benchmarks import greedy
from tests.benchmarks.timing import duration, rates, report, seconds
from tests.benchmarks.turn import spades_hands

DEALS, SPADES_HANDS = 100_000, 2_000
LONG_RUN = """
import resource, time
from hokm import arena
start = time.process_time()
result = arena.compare("basic", "basic", deals=5_000_000, seed=1, progress=False)
print(result.hands, time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def hands(a="basic", b="basic", **options):
    return arena.compare(a, b, seed=1, progress=False, **options).hands


def plain(view):
    return basic.choose(view)


def beside_open_spiel():
    import pyspiel

    spades, shuffler = pyspiel.load_game("spades"), random.Random(2)

    def shuffled():
        return [shuffler.sample(range(52), 52) for _ in range(SPADES_HANDS)]

    def spades_on(decks):
        spades_hands(spades, decks, observe=False)
        return len(decks)

    jobs = {
        "basic against basic, 4 players": partial(hands, deals=DEALS),
        "OpenSpiel's Spades": lambda: spades_on(shuffled()),
        "OpenSpiel's Spades, shuffled beforehand": partial(spades_on, shuffled()),
        "basic against greedy": partial(hands, b=greedy, deals=DEALS),
        "basic against basic, 3 players": partial(hands, deals=DEALS // 2, rules=Rules(3)),
        "basic against basic, 2 players": partial(hands, deals=DEALS, rules=Rules(2)),
        "basic against basic, whole matches": partial(hands, matches=DEALS // 10),
        "a plain Python function against basic": partial(hands, plain, deals=300),
        "a plain Python function against greedy, as arrays": partial(
            hands, plain, greedy, deals=300
        ),
    }
    measured = rates(jobs, rounds=5)
    for name, rate in measured.items():
        report(name, f"{rate:,.0f} hands/s")
    ours, theirs, unshuffled, *_ = measured.values()
    report("basic against basic, over OpenSpiel", f"{ours / theirs:.1f}x")
    report("the same, its decks shuffled beforehand", f"{ours / unshuffled:.1f}x")


def long_run():
    played, spent, peak = subprocess.check_output([sys.executable, "-c", LONG_RUN]).split()
    megabytes = int(peak) / 1e6 * (1 if sys.platform == "darwin" else 1024)
    figures = f"{duration(float(spent))}, {megabytes:.0f} MB at most"
    report(f"{int(played):,} hands in a new process", figures)


def two_cores(deals=5_000_000):
    """By the clock on the wall, so it needs a quiet machine."""
    if hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) < 2:
        report("two cores over one", "not measured: this process has one core")
        return

    def rate(jobs, deals):
        start = time.perf_counter()
        return hands(deals=deals, jobs=jobs) / (time.perf_counter() - start)

    cold = rate(2, deals)
    one, two = map(max, zip(*[(rate(1, deals), rate(2, deals)) for _ in range(2)], strict=True))
    report(f"two cores over one, {deals:,} deals", f"{two / one:.2f}x")
    report("the same, starting the workers included", f"{cold / one:.2f}x")


def main():
    long_run()  # first, as a child's peak memory counts what its parent held at the fork
    beside_open_spiel()
    report("a run of 100 deals", duration(seconds(partial(hands, deals=100))))
    two_cores()
