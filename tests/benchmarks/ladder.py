"""How strong the bots are: every figure of strength in docs/bots.md, and its plot.

This takes about an hour of CPU, so it is run by its own name and keeps what it has finished:

    python -m tests.benchmarks.ladder FOLDER [--only TEXT] [--plot docs/images/ladder.svg]
"""

import argparse
import pickle
from itertools import pairwise
from pathlib import Path

from hokm import Rules, arena, bots
from tests.benchmarks import greedy

SEED = "ladder 1"
PIECE = 250
NO_KOT_BONUS = Rules(kot_points=1, hakem_kot_points=1)
TABLES = {
    "4 players": {},
    "3 players": {"rules": Rules(3)},
    "2 players": {"rules": Rules(2)},
    "no trump": {"rules": Rules(no_trump="saras"), "trump": "saras"},
}


def runs():
    """Each run's name, with the arguments of `arena.compare`."""
    deals = {"neural": 100_000, "search": 5000}
    for bot in bots.NAMES:
        yield f"hands, {bot} v greedy", (bot, greedy.choose), {"deals": deals.get(bot, 20_000)}
    for bot, matches in ("basic", 2000), ("counting", 500), ("neural", 5000), ("search", 200):
        options = {"matches": matches, "rules": NO_KOT_BONUS}
        yield f"matches, {bot} v greedy", (bot, greedy.choose), options
    for table, options in TABLES.items():
        for lower, bot in pairwise(bots.NAMES):
            count = 1000 if bot == "search" else 3000
            yield f"{table}, {bot} v {lower}", (bot, lower), {"deals": count, **options}
    for bot, count in ("neural", 3000), ("search", 600):
        yield f"partner, {bot} and counting", ((bot, "counting"), "counting"), {"deals": count}


def finished(path, sides, options):
    """The run's result, going on from whatever part of it is in the file."""
    kind = "deals" if "deals" in options else "matches"
    result = pickle.loads(path.read_bytes()) if path.exists() else None
    piece = (PIECE if kind == "deals" else PIECE // 10) if "search" in path.name else options[kind]
    while (done := result.deals if result else 0) < options[kind]:
        size = {kind: min(piece, options[kind] - done)}
        more = arena.compare(*sides, seed=SEED, first_deal=done, progress=False, **options | size)
        result = result + more if result else more
        path.write_bytes(pickle.dumps(result))
        if more.interrupted:
            raise KeyboardInterrupt
    return result


def plot(results, path):
    from matplotlib import pyplot

    rungs = [results[f"hands, {bot} v greedy"] for bot in bots.NAMES]
    with pyplot.rc_context({"svg.hashsalt": "hokm", "svg.fonttype": "none"}):
        figure, axes = pyplot.subplots(figsize=(6.4, 2.6), layout="constrained")
        rates, margins = [r.rate for r in rungs], [r.margin for r in rungs]
        bars = axes.barh(bots.NAMES, rates, 0.62, xerr=margins, capsize=3, color="#3f9470")
        labels = [f"{rate:.3f}" for rate in rates]
        axes.bar_label(bars, labels, label_type="center", color="white", weight="bold")
        axes.axvline(0.5, color="#555", linestyle=":", linewidth=1)
        axes.set(xlim=(0, 0.75), xlabel="share of hands won against greedy, with its 95% interval")
        axes.spines[["top", "right"]].set_visible(False)
        figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", metavar="TEXT", help="runs whose name holds this")
    parser.add_argument("--plot", metavar="FILE", help="needs matplotlib")
    args = parser.parse_args()
    args.folder.mkdir(exist_ok=True)
    results = {}
    for name, sides, options in runs():
        if args.only in name:
            result = results[name] = finished(args.folder / f"{name}.pickle", sides, options)
            print(
                f"{name:<32}{result.rate:.4f} ± {result.margin:.4f} over {result.deals:,};"
                f" points a hand {result.points[0]:.3f} to {result.points[1]:.3f}",
                flush=True,
            )
    if {"hands, search v greedy", "hands, neural v greedy"} <= results.keys():
        print(results["hands, search v greedy"] - results["hands, neural v greedy"])
    if args.plot:
        plot(results, args.plot)
