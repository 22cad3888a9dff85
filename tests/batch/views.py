"""Views of every kind that a batch can hold, from random play."""

from functools import cache

import hokm
from hokm import Rules, match

NO_TRUMP = ("saras", "naras", "as_naras")
RULE_SETS = [
    Rules(4, no_trump=NO_TRUMP, target=3),
    Rules(3, no_trump=NO_TRUMP, target=2, removed_card="2H"),
    Rules(2, no_trump=NO_TRUMP, target=2),
    Rules(2, target=1, see_discard=False),
]


@cache
def games_in_play(rules, seed=0):
    """A match of random moves, at each version but the last."""
    steps = match.steps(hokm.new_game(rules, seed=seed), hokm.bots.get("random", seed=seed))
    return [step.before for step in steps]


def views_in_play(rules, seed=0):
    return [game.view(game.turn) for game in games_in_play(rules, seed)]
