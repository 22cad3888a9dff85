"""Timing for the benchmarks. All of it is CPU time, so a busy machine disturbs it little."""

import gc
import time
import timeit


def seconds(call, *, rounds=5, budget=0.05):
    """The CPU seconds that one call takes, in the best of some rounds of about `budget` each."""
    timer = timeit.Timer(call, setup=gc.enable, timer=time.process_time)
    calls = 1
    while (spent := timer.timeit(calls)) < budget:
        calls *= 2
    return min([spent, *timer.repeat(rounds - 1, calls)]) / calls


def rates(jobs, *, rounds=7):
    """Units a CPU second for each named job, which does some work and returns how many units.

    The jobs take turns, so that a slow spell falls on all alike, and each keeps its best round.
    """
    best = dict.fromkeys(jobs, 0.0)
    for _ in range(rounds):
        for name, job in jobs.items():
            start = time.process_time()
            units = job()
            best[name] = max(best[name], units / (time.process_time() - start))
    return best


def duration(spent):
    """Seconds as text, in the unit that suits them."""
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if spent >= size:
            return f"{spent / size:.2f} {unit}"
    return f"{spent / 1e-6:.1f} µs"


def report(label, figure):
    """Print one figure, in line with the others."""
    print(f"{label:<58}{figure}", flush=True)
