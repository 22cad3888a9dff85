"""Steps a second in PettingZoo's usual loop, beside its own Texas Hold'em (rlcard, pygame-ce)."""

import random
from functools import partial

from hokm.env import env
from tests.benchmarks.timing import rates, report

STEPS = 4_000


def steps(table):
    """Each is an observation and a random legal action. Resets are timed too."""
    chance, made = random.Random(1), 0
    table.reset(seed=1)
    while made < STEPS:
        for _agent in table.agent_iter():
            seen, _reward, over, _cut, _info = table.last()
            table.step(None if over else chance.choice(seen["action_mask"].nonzero()[0]))
            made += not over
        table.reset()
    return made


def main():
    from pettingzoo.classic.rlcard_envs import texas_holdem

    tables = {f"hokm, {players} players": env(players=players) for players in (4, 3, 2)}
    tables["Texas Hold'em"] = texas_holdem.env()
    tables["Texas Hold'em, without its wrappers"] = texas_holdem.raw_env()
    for name, rate in rates(
        {name: partial(steps, t) for name, t in tables.items()}, rounds=3
    ).items():
        report(name, f"{rate:,.0f} steps/s")
