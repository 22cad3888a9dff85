"""A training run: its plan, its progress, and checkpoints from which it resumes exactly."""

import pickle
from dataclasses import asdict, dataclass
from hashlib import sha256
from operator import index
from pathlib import Path
from typing import Any

import torch
from tqdm.auto import tqdm

from hokm.batch.hands import generator
from hokm.batch.masks import Array
from hokm.bots.network import model
from hokm.errors import HokmError, expect, quote, whole_number
from hokm.rules import Rules
from hokm.shuffle import key_from
from hokm.train import selfplay
from hokm.train.learner import Learner, fresh_weights

HANDS_A_ROUND = 1024
_ROUNDS_A_CHECKPOINT = 20
_ROUNDS_AN_EARLIER_COPY = 200
_FIRST_ENTROPY, _LAST_ENTROPY = 0.1, 0.012
_VARIANT_ROUNDS = 5
"""One round in so many is played under the house rules that change how cards are best played."""


@dataclass(frozen=True)
class Plan:
    """With the weights that it starts from, all that decides a run's result."""

    players: int = 4
    hands: int = 4_000_000
    seed: int | str = 0
    crowd: float = 0.65
    """The share of tables with simple players or earlier copies at them."""
    rate: float = 0.002
    """The learning rate at the start. It falls in a straight line to nothing."""
    bfloat16: bool = False
    """Quicker on a processor that has it built in, and many times slower on others."""

    def __post_init__(self) -> None:
        # Plain values only, as a checkpoint holds the plan and is read without pickle's powers.
        if self.seed is None:
            raise HokmError("bad_seed", "a run needs a seed, so that it can be resumed")
        key_from(self.seed)
        vars(self).update(
            players=Rules(self.players).players,
            hands=whole_number(self.hands, 1, 10**10, "bad_option", "the number of hands"),
            seed=self.seed if isinstance(self.seed, str | bytes) else index(self.seed),
        )
        if not isinstance(self.bfloat16, bool):
            raise HokmError("bad_option", f"bfloat16 is True or False, not {quote(self.bfloat16)}")
        for name in ("crowd", "rate"):
            if not isinstance(value := getattr(self, name), int | float) or not 0 <= value <= 1:
                raise HokmError("bad_option", f"{name} must be from 0 to 1, not {quote(value)}")
            vars(self)[name] = float(value)

    @property
    def rounds(self) -> int:
        return -(-self.hands // HANDS_A_ROUND)


def train(
    plan: Plan, folder: str | Path, *, start: str | Path | None = None, progress: bool = True
) -> Path:
    """Train, or carry on from the checkpoint in `folder`, and return the file of weights.

    `start` names weights to begin from, in place of random ones.
    """
    expect(plan, Plan, "the plan")
    weights = model.network_for(0, start).weights if start else fresh_weights(generator(plan.seed))
    learner = Learner(weights, torch.bfloat16 if plan.bfloat16 else torch.float32)
    Path(folder).mkdir(parents=True, exist_ok=True)
    checkpoint = Path(folder) / f"players{plan.players}.checkpoint"
    label = asdict(plan) | {"start": start and sha256(Path(start).read_bytes()).hexdigest()[:12]}
    done, earlier = _resume(checkpoint, label, learner) if checkpoint.exists() else (0, weights)
    total, hidden = plan.rounds * HANDS_A_ROUND, not progress
    with tqdm(total=total, initial=done * HANDS_A_ROUND, unit=" hands", disable=hidden) as bar:
        while done < plan.rounds:
            if done % _ROUNDS_AN_EARLIER_COPY == 0:
                earlier = learner.network().weights
            _one_round(plan, done, learner, model.Network(earlier))
            done += 1
            bar.update(HANDS_A_ROUND)
            if done % _ROUNDS_A_CHECKPOINT == 0 or done == plan.rounds:
                _save(checkpoint, label, done, learner, earlier)
    result = checkpoint.with_suffix(".npz")
    learner.network().save(result)
    return result


def _one_round(plan: Plan, number: int, learner: Learner, earlier: model.Network) -> None:
    rng, elapsed = generator(f"{plan.seed!r} round {number}"), number / plan.rounds
    variant = number % _VARIANT_ROUNDS == _VARIANT_ROUNDS - 1
    rules = Rules(plan.players, first_to_seven=variant, see_discard=not variant)
    styles = selfplay.seat_crowd(rng, HANDS_A_ROUND, rules, plan.crowd)
    examples = selfplay.play(rng, rules, styles, learner.network(), earlier)
    entropy = _FIRST_ENTROPY * (_LAST_ENTROPY / _FIRST_ENTROPY) ** elapsed
    learner.learn(rng, examples, plan.rate * (1 - elapsed), entropy)


def _save(
    path: Path, plan: dict[str, Any], done: int, learner: Learner, earlier: dict[str, Array]
) -> None:
    state = {
        "plan": plan,
        "done": done,
        "weights": {name: each.detach() for name, each in learner.weights.items()},
        "earlier": {name: torch.from_numpy(each) for name, each in earlier.items()},
        "optimisers": [optimiser.state_dict() for optimiser in learner.optimisers],
    }
    draft = path.with_suffix(".draft")
    torch.save(state, draft)
    draft.replace(path)


def _resume(path: Path, plan: dict[str, Any], learner: Learner) -> tuple[int, dict[str, Array]]:
    try:
        state: dict[str, Any] = torch.load(path, weights_only=True)
        if state["plan"] != plan:
            message = f"{path} is of another plan, {state['plan']}; repeat it or use a new folder"
            raise HokmError("bad_option", message)
        for name, each in learner.weights.items():
            each.data.copy_(state["weights"][name])
        for optimiser, saved in zip(learner.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        return state["done"], {name: each.numpy() for name, each in state["earlier"].items()}
    except (RuntimeError, EOFError, LookupError, OSError, pickle.UnpicklingError) as error:
        raise HokmError("bad_record", f"{path} is not a whole checkpoint; remove it") from error
