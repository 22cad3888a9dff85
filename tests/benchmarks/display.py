"""How long pictures take to draw and how large they are, over whole matches."""

import statistics
import time
from functools import partial

import hokm
from hokm.display import svg
from tests.benchmarks.timing import duration, report, seconds

LONG_NAMES = ["محمدرضا شجریان بزرگ", "Mohammad Reza Shajarian", "سیدشمس‌الدین", "غلامحسین صدیقی"]
STYLES = {
    "English": {},
    "Persian, long names, controls": {"lang": "fa", "names": LONG_NAMES, "controls": True},
}


def once(draw):
    start = time.process_time()
    draw()
    return time.process_time() - start


def main():
    for players in (2, 3, 4):
        games = hokm.record.replay(hokm.play_match("basic", hokm.Rules(players), seed=41))
        views = [game.view(game.turn) for game in games]
        for style, options in STYLES.items():
            draws = [partial(svg, view, **options) for view in views]
            times = [min(once(draw) for _ in range(3)) for draw in draws]
            largest = max(len(draw().encode()) for draw in draws)
            figures = f"median {duration(statistics.median(times))}, slowest {duration(max(times))}"
            report(f"view, {players} players, {style}", f"{figures}, largest {largest:,} bytes")
    report("game, every hand shown", duration(seconds(partial(svg, games[1], show_all=True))))
    report("hand of 13", duration(seconds(partial(svg, games[1].hands[0]))))
