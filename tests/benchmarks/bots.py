"""How long each bot thinks, how natural its last-seat cards are, and how true the odds come."""

import time

import numpy as np

import hokm
from hokm import Rules, bots, legal, match
from tests.benchmarks.timing import duration, report
from tests.bots.manners import last_seat_waste
from tests.test_analysis import played_out


def choices(bot, rules, hands):
    """Views with more than one move, from the bot's own play."""
    games = (hokm.new_game(rules.replace(target=1), seed=f"timing {n}") for n in range(hands))
    views = (step.before.view(step.seat) for game in games for step in match.steps(game, bot))
    return [view for view in views if len(legal.moves(view)) > 1]


def spent_on(bot, views, clock=time.process_time):
    times = []
    for view in views:
        start = clock()
        bot(view)
        times.append(clock() - start)
    return times


def main():
    for players in 4, 3, 2:
        views = choices("neural", Rules(players), 30)
        for name in bots.NAMES:
            times = spent_on(bots.get(name), views[:300] if name == "search" else views)
            figure = f"{duration(np.mean(times))} (longest {duration(max(times))})"
            report(f"{name}, {players} players: a decision with a choice", figure)
    views = choices("neural", Rules(), 2)
    for limit in 0.005, 0.02, 0.2:
        times = spent_on(bots.get("search", time_limit=limit), views, time.perf_counter)
        report(f"search with time_limit={limit}: longest, by the wall clock", duration(max(times)))
    for name, hands in ("counting", 300), ("neural", 300), ("search", 60):
        wasted, plays = last_seat_waste(name, hands)
        report(f"{name}: needless honours in last seat", f"{wasted} in {plays:,} plays")
    for players in 4, 3, 2:
        said, won = played_out(Rules(players), 2500, seed="calibration", layouts=48)
        for fifth in np.array_split(np.argsort(said), 5):
            margin = 1.96 * won[fifth].std() / len(fifth) ** 0.5
            label = f"odds, {players} players: {len(fifth)} moves rated {said[fifth].mean():.3f}"
            report(label, f"won {won[fifth].mean():.3f} ± {margin:.3f}")
