"""A network that learned by self-play. It looks at the view once and answers."""

from functools import partial
from pathlib import Path

from hokm import legal
from hokm.batch import Views
from hokm.batch.masks import Array
from hokm.bots.network import features, policy, single
from hokm.bots.network.model import Network, check_weights, network_for, think
from hokm.bots.network.slots import Frame
from hokm.bots.reasons import Decision, SelectionReason
from hokm.state import View


def choose(view: View, *, weights: str | Path | None = None) -> Decision:
    """Any decision. `weights` names a file from `hokm train`, in place of the shipped ones."""
    legal.check_turn(view)
    network = network_for(view.rules.players, weights)
    return single.choose(network, partial(_explain, network), view)


def choose_many(views: Views, *, weights: str | Path | None = None) -> Array:
    """The same choices for a batch of views."""
    network = network_for(views.tables.rules.players, weights)
    return policy.moves_by(lambda frame, sensible: _explain(network, frame, sensible)[0], views)


def _explain(
    network: Network, frame: Frame, sensible: Array
) -> tuple[Array, list[SelectionReason]]:
    scores = think(network, features.for_policy(frame)).scores()
    rating = policy.rate(frame, scores, sensible)
    return rating.natural, rating.reasons


vars(choose).update(array_form=choose_many, check_options=check_weights)
vars(choose_many).update(batch_size=1024)
