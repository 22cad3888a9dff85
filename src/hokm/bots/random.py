"""Any legal move, each as likely as the next: the floor that every bot should clear."""

from hokm import legal, shuffle
from hokm.bots.reasons import Decision, SelectionReason
from hokm.state import View


def choose(view: View, *, seed: shuffle.Seed = 0) -> Decision:
    """A legal move drawn from the seed and the view alone, so the same view gets the same move."""
    options = legal.check_turn(view)
    return options[draw(view, seed) % len(options)], SelectionReason.RANDOM


def draw(view: View, seed: shuffle.Seed) -> int:
    """A uniform 64-bit number that depends only on the seed and on what the seat can see."""
    situation = (
        f"{view.version} {view.seat} {view.held} {view.discarded.mask} {view.offered}"
        f" {view.trump} {view.trick} {view.last_trick}"
    )
    return shuffle.numbers(shuffle.key_from(seed), situation, 1)[0]
