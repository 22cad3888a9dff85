"""The networks in PyTorch, and one round of learning (PPO) from a set of examples."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hokm.batch.masks import Array
from hokm.bots.network import features, model
from hokm.bots.network.features import TRUE, Inputs
from hokm.bots.network.policy import KOT, TRICKS, WIN
from hokm.train.selfplay import Examples

_CLIP = 0.2
_MINIBATCHES = 12
_HOLDERS_WEIGHT, _STYLES_WEIGHT, _CHANCE_WEIGHT = 1.0, 0.3, 0.2


class TorchLayers:
    """Weights as tensors, in the precision that they are computed in."""

    def __init__(self, weights: Mapping[str, Tensor], precision: torch.dtype) -> None:
        self.weights = {name: each.to(precision) for name, each in weights.items()}
        self.precision = precision

    def read(self, inputs: Array) -> Tensor:
        return torch.from_numpy(inputs).to(self.precision).mul_(1 / TRUE)

    def linear(self, name: str, values: Tensor) -> Tensor:
        return functional.linear(values, self.weights[name].T, self.weights[f"{name}.bias"])

    def relu(self, values: Tensor) -> Tensor:
        return values.relu()

    def join(self, parts: list[Tensor]) -> Tensor:
        return torch.cat(parts, dim=-1)


class Learner:
    """Both networks and their optimisers: Muon for the hidden layers and Adam for the rest."""

    def __init__(self, weights: Mapping[str, Array], precision: torch.dtype) -> None:
        self.weights = {name: torch.tensor(each).requires_grad_() for name, each in weights.items()}
        self.precision = precision
        hidden = [name for name in model.SHAPES if not name.endswith("_out")]
        rest = [each for name, each in self.weights.items() if name not in hidden]
        self.optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Adam(rest, fused=True),
            torch.optim.Muon(
                [self.weights[name] for name in hidden],
                weight_decay=0.02,
                momentum=0.9,
                adjust_lr_fn="match_rms_adamw",
            ),
        ]

    def network(self) -> model.Network:
        """A copy of the networks as they are now, to play with."""
        return model.Network({name: each.detach().numpy() for name, each in self.weights.items()})

    def learn(
        self, rng: np.random.Generator, examples: Examples, rate: float, entropy: float
    ) -> None:
        """One pass over the examples."""
        advantage = examples.advantage / (examples.advantage.std() + 1e-8)
        examples = examples._replace(advantage=advantage - advantage.mean())
        decisions = _minibatches(rng, len(examples.choice))
        positions = _minibatches(rng, len(examples.outlook))
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        for some_decisions, some_positions in zip(decisions, positions, strict=True):
            layers = TorchLayers(self.weights, self.precision)
            loss = _policy_loss(layers, examples, some_decisions, entropy)
            loss += _critic_loss(layers, examples, some_positions)
            torch.autograd.backward(loss)
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()


def fresh_weights(rng: np.random.Generator) -> dict[str, Array]:
    """Random layers, whose outputs start near zero."""
    weights = {}
    for name, (inputs, outputs) in model.SHAPES.items():
        spread = (0.05 if name.endswith("_out") else 1.2) / inputs**0.5
        weights[name] = rng.normal(0, spread, (inputs, outputs)).astype(np.float32)
        weights[f"{name}.bias"] = np.zeros(outputs, np.float32)
    return weights


def _minibatches(rng: np.random.Generator, count: int) -> Array:
    # PyTorch compiles a kernel for each new shape, so sizes are rounded up by repeating a few.
    size = -(-count // (_MINIBATCHES * 64)) * 64
    return np.resize(rng.permutation(count), (_MINIBATCHES, size))


def _policy_loss(layers: TorchLayers, examples: Examples, rows: Array, entropy: float) -> Tensor:
    inputs = _take(examples.policy, rows)
    thought = model.think(layers, inputs)
    scores = thought.scores().float().masked_fill(_tensor(~examples.sensible[rows]), -1e4)
    logs = scores.log_softmax(dim=1)
    ratio = logs.gather(1, _tensor(examples.choice[rows, None]))[:, 0].exp()
    ratio = ratio / _tensor(examples.probability[rows])
    advantage = _tensor(examples.advantage[rows])
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage).mean()
    loss: Tensor = entropy * (logs.exp() * logs).sum(dim=1).mean() - gain

    guesses, positions = thought.guesses(), examples.positions[rows]
    holders, styles = features.hidden_truth(_take(examples.critic, positions))
    unseen = features.unseen_slots(inputs)[:, :, None]
    simple = styles[..., :1] | (np.arange(styles.shape[-1]) == 0)  # habits count only when simple
    loss += _HOLDERS_WEIGHT * _surprise(guesses.holders, holders, unseen) / unseen.mean()
    loss += _STYLES_WEIGHT * _surprise(guesses.styles, styles, simple) / simple.mean()
    return loss + _CHANCE_WEIGHT * _surprise(guesses.chance, examples.outlook[positions, WIN, 0])


def _critic_loss(layers: TorchLayers, examples: Examples, rows: Array) -> Tensor:
    target = examples.outlook[rows]
    judged = model.judge(layers, _take(examples.critic, rows), target.shape[-1]).float()
    return (
        functional.cross_entropy(judged[:, WIN], _tensor(target[:, WIN]))
        + 0.5 * _surprise(judged[:, KOT], target[:, KOT])
        + functional.mse_loss(judged[:, TRICKS], _tensor(target[:, TRICKS]))
    )


def _surprise(logits: Tensor, truth: Array, counted: Array | None = None) -> Tensor:
    weight = None if counted is None else _tensor(counted).float()
    return functional.binary_cross_entropy_with_logits(
        logits.float(), _tensor(truth).float(), weight
    )


def _take(inputs: Inputs, rows: Array) -> Inputs:
    return Inputs(inputs.suits.take(rows, axis=1), inputs.table.take(rows, axis=0))


def _tensor(array: Any) -> Tensor:
    return torch.from_numpy(array)
