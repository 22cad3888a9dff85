"""The two networks, written once for NumPy in play and PyTorch in training.

Both read each suit with the same two layers, then pool the suits with the table into a context.
"""

import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from zipfile import BadZipFile

import numpy as np

from hokm.batch.masks import Array
from hokm.bots.network.features import CRITIC_INPUTS, POLICY_INPUTS, TRUE, Inputs
from hokm.bots.network.slots import PLAIN_CHOICES, RANKS, SUIT_CHOICES
from hokm.bots.network.styles import FLAGS
from hokm.errors import HokmError

_FIRST, _SUIT, _WIDE, _CONTEXT = 128, 96, 224, 192
_MOST_SIDES = 3


def _trunk_shapes(name: str, suit_inputs: int, table_inputs: int) -> dict[str, tuple[int, int]]:
    return {
        f"{name}.suit1": (suit_inputs, _FIRST),
        f"{name}.suit2": (_FIRST, _SUIT),
        f"{name}.context1": (3 * _SUIT + table_inputs, _WIDE),
        f"{name}.context2": (_WIDE, _CONTEXT),
    }


SHAPES = {
    **_trunk_shapes("policy", *POLICY_INPUTS),
    "policy.own": (_SUIT, _SUIT),
    "policy.shared": (_CONTEXT, _SUIT),
    "policy.suit_out": (_SUIT, SUIT_CHOICES),
    "policy.plain_out": (_CONTEXT, PLAIN_CHOICES),
    "policy.holders_out": (_SUIT, 3 * RANKS),
    "policy.styles_out": (_CONTEXT, 3 * FLAGS),
    "policy.chance_out": (_CONTEXT, 1),
    **_trunk_shapes("critic", *CRITIC_INPUTS),
    "critic.context3": (_CONTEXT, _SUIT),
    "critic.outlook_out": (_SUIT, 3 * _MOST_SIDES),
}
"""The inputs and outputs of each layer."""


class Layers(Protocol):
    """The few operations in which NumPy and PyTorch differ."""

    def read(self, inputs: Array) -> Any: ...
    def linear(self, name: str, values: Any) -> Any: ...
    def relu(self, values: Any) -> Any: ...
    def join(self, parts: list[Any]) -> Any: ...


class Guesses(NamedTuple):
    """What the policy makes of the hidden things, as logits."""

    holders: Any
    """By suit, row, chair and slot."""
    styles: Any
    """By row, chair and flag. A habit's is its chance if the player is simple."""
    chance: Any
    """Of winning the hand."""


class Thought(NamedTuple):
    """The policy's reading of some views."""

    layers: Layers
    suits: Any
    context: Any

    def scores(self) -> Any:
        """Logits by row and place in `CHOICES`."""
        by_suit = self.layers.linear("policy.suit_out", self.suits)
        return self.layers.join([*by_suit, self.layers.linear("policy.plain_out", self.context)])

    def guesses(self) -> Guesses:
        linear = self.layers.linear
        return Guesses(
            linear("policy.holders_out", self.suits).reshape(len(self.suits), -1, 3, RANKS),
            linear("policy.styles_out", self.context).reshape(-1, 3, FLAGS),
            linear("policy.chance_out", self.context)[:, 0],
        )


def think(layers: Layers, inputs: Inputs) -> Thought:
    """Run the policy."""
    suits, context = _trunk(layers, "policy", inputs)
    suits = layers.linear("policy.own", suits) + layers.linear("policy.shared", context)
    return Thought(layers, layers.relu(suits), context)


def judge(layers: Layers, inputs: Inputs, sides: int) -> Any:
    """Run the critic. By row, then for winning, kot and tricks, then by side from the one on turn.

    The first two are logits, and the third is a quarter of the tricks still to be taken.
    """
    _, context = _trunk(layers, "critic", inputs)
    context = layers.relu(layers.linear("critic.context3", context))
    return layers.linear("critic.outlook_out", context).reshape(-1, 3, _MOST_SIDES)[..., :sides]


def _trunk(layers: Layers, name: str, inputs: Inputs) -> tuple[Any, Any]:
    suits, table = layers.read(inputs.suits), layers.read(inputs.table)
    for layer in ("suit1", "suit2"):
        suits = layers.relu(layers.linear(f"{name}.{layer}", suits))
    every_suit = (suits[0] + suits[1] + suits[2] + suits[3]) * 0.5
    context = layers.join([every_suit, suits[0] * table[:, :1], suits[1] * table[:, 1:2], table])
    for layer in ("context1", "context2"):
        context = layers.relu(layers.linear(f"{name}.{layer}", context))
    return suits, context


class Network:
    """Trained weights, run on NumPy."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = {
            name: np.array(each, np.float32, order="C") for name, each in weights.items()
        }

    def read(self, inputs: Array) -> Array:
        return np.multiply(inputs, np.float32(1 / TRUE), dtype=np.float32)

    def linear(self, name: str, values: Array) -> Array:
        result = values.reshape(-1, values.shape[-1]) @ self.weights[name]
        result += self.weights[f"{name}.bias"]
        return result.reshape(*values.shape[:-1], -1)

    def relu(self, values: Array) -> Array:
        # An array of zeros, not a 0, gets NumPy's vectorised loop.
        return np.maximum(values, np.zeros(values.shape[-1], np.float32), out=values)

    def join(self, parts: list[Array]) -> Array:
        return np.concatenate(parts, axis=-1)

    def save(self, path: Path) -> None:
        """Write the weights at half precision, which loses nothing that shows in play."""
        halves: dict[str, Any] = {
            name: each.astype(np.float16) for name, each in self.weights.items()
        }
        np.savez(path, **halves)


def load(path: str | Path) -> Network:
    """Weights from an `.npz` file. No pickle is read."""
    refusal = HokmError("bad_record", f"{path} does not hold weights that `hokm train` wrote")
    try:
        with Path(path).open("rb") as file:
            network = Network(np.lib.npyio.NpzFile(file, allow_pickle=False))
    except (BadZipFile, EOFError, ValueError, zlib.error):
        raise refusal from None
    wanted = SHAPES | {f"{name}.bias": shape[1:] for name, shape in SHAPES.items()}
    shapes = {name: each.shape for name, each in network.weights.items() if np.isfinite(each).all()}
    if shapes != wanted:
        raise refusal
    return network


def network_for(players: int, weights: str | Path | None = None) -> Network:
    """The weights that come with the library, or those in a file, read again if it has changed."""
    if weights is None:
        return _loaded(f"{Path(__file__).parent}/players{players}.npz", 0)
    try:
        return _loaded(weights, Path(weights).stat().st_mtime_ns)
    except (OSError, TypeError) as error:
        raise HokmError("bad_option", f"cannot read the weights: {error}") from None


def check_weights(weights: str | Path | None) -> None:
    """Refuse a file that does not hold weights."""
    if weights is not None:
        network_for(0, weights)


@lru_cache(maxsize=8)
def _loaded(path: str | Path, changed_at: int) -> Network:
    return load(path)
