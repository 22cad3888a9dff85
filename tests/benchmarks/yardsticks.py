"""The baseline bots' rates, and how often the arena's interval holds the true one."""

from functools import partial

from hokm import Rules, arena
from hokm.bots import basic, random
from tests.benchmarks import greedy
from tests.benchmarks.timing import report

RUNS = 2_000
compare = partial(arena.compare, seed="yardsticks", progress=False)


def random_cards(view):
    """It calls as basic does."""
    return basic.choose(view) if view.trump is None else random.choose(view)


def show(label, result):
    report(f"{label}, {result.deals:,}", f"{result.rate:.4f} ± {result.margin:.4f}")
    return result.rate


def main():
    flat = Rules(kot_points=1, hakem_kot_points=1)
    truth = show("basic against greedy, deals", compare("basic", greedy, 2_000_000))
    show("basic against greedy, matches", compare("basic", greedy, matches=50_000, rules=flat))
    show("basic against random cards, deals", compare("basic", random_cards, 10_000))
    show("greedy against random cards, deals", compare(greedy, random_cards, 10_000))
    hakem = compare("basic", "basic", 1_000_000).hakem_rate
    report("the hakem's side, basic in every seat, 1,000,000", f"{hakem:.4f}")
    for deals in (20, 100, 1_000):
        intervals = (compare("basic", greedy, deals, seed=seed).interval for seed in range(RUNS))
        held = sum(low <= truth <= high for low, high in intervals)
        report(f"intervals that hold the rate, {RUNS:,} runs of {deals:,}", f"{held / RUNS:.1%}")
