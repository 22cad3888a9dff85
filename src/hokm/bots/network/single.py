"""One view put to a network: as a batch of one, with the house rules that a batch lacks."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from hokm import legal
from hokm.batch import Batch, Views, to_move
from hokm.batch.masks import Array
from hokm.bots import counting
from hokm.bots.network import features, policy
from hokm.bots.network.model import Network, think
from hokm.bots.network.slots import Frame
from hokm.bots.reasons import Decision, SelectionReason
from hokm.moves import Choice
from hokm.rules import Rules
from hokm.state import View

Explain = Callable[[Frame, Array], tuple[Array, list[SelectionReason]]]
"""Like `policy.Decide`, with a reason for each move."""

_FRESH_DEALS = 256


def choose(network: Network, explain: Explain, view: View) -> Decision:
    """A decision of any kind, with its reason."""
    options = legal.check_turn(view)
    if len(options) == 1:
        return options[0], SelectionReason.ONLY_MOVE
    if Choice.BAM in options:
        return counting.choose(view)  # it takes no judgement, as a failed bam still scores the kot
    views = Views.of(without_bam(view))
    if Choice.REDEAL in options and _chances(network, views)[0] < _fresh_chance(
        network, view.rules
    ):
        return Choice.REDEAL, SelectionReason.RATED_BEST
    reasons = [SelectionReason.CHEAPEST_AS_GOOD]  # if there is nothing to decide

    def decide(frame: Frame, sensible: Array) -> Array:
        moves, reasons[:] = explain(frame, sensible)
        return moves

    return to_move(policy.moves_by(decide, views)[0], view.phase), reasons[0]


def without_bam(view: View) -> View:
    """In a bam every trick must be won, as it must when an opponent is one short of the hand."""
    if not view.bam:
        return view
    rules, table, finished = view.rules, view.table, len(view.finished_tricks)
    caller, counts = view.tricks.index(finished), [0] * rules.sides
    counts[caller - 1] = min(rules.hand_size // 2, finished - 1)
    counts[caller] = finished - sum(counts)
    standing = table.standing._replace(bam=False, rules=rules.replace(first_to_seven=False))
    return view._replace(table._replace(standing, table.taken._replace(counts=tuple(counts))))


def _chances(network: Network, views: Views) -> Array:
    inputs = features.for_policy(Frame.of(views, np.arange(len(views))))
    return policy.sigmoid(think(network, inputs).guesses().chance)


@lru_cache(maxsize=16)
def _fresh_chance(network: Network, rules: Rules) -> float:
    """The hakem's chance with five new cards."""
    return float(_chances(network, Batch.deal(_FRESH_DEALS, rules, seed=0).views).mean())
