"""Hands played by the network among a crowd, turned into examples to learn from."""

from functools import partial
from typing import NamedTuple

import numpy as np

from hokm.batch import Batch, Views
from hokm.batch.masks import FIRST_CALL, Array
from hokm.bots.network import features, policy
from hokm.bots.network.features import Inputs
from hokm.bots.network.model import Network, judge, think
from hokm.bots.network.policy import KOT, TRICK_SCALE, TRICKS, WIN
from hokm.bots.network.slots import SUITS, Frame
from hokm.bots.network.styles import Style, random_styles, simple_moves
from hokm.moves import Phase
from hokm.rules import Rules
from hokm.trump import NoTrump

_TRACE = 0.65
"""How far a move's worth is judged by what really followed, rather than by the critic (λ)."""
_REWARDS = np.array([1.6, 0.4, 0.025], np.float32)
"""For winning, and for the leads in kots and in tricks. The last keeps decided hands natural."""
_FORCED_NO_TRUMP, _FREE_NO_TRUMP = 0.12, 0.15
_EARLIER_COPIES, _SIMPLE_PARTNERS, _LIKE_PARTNERS = 0.1, 0.2, 0.7


class Examples(NamedTuple):
    """The critic's are every decision and every lead; the policy's are the decisions."""

    critic: Inputs
    outlook: Array
    """What the critic should have said."""
    policy: Inputs
    positions: Array
    """Each decision's place among the critic's examples."""
    sensible: Array
    choice: Array
    probability: Array
    advantage: Array


def seat_crowd(rng: np.random.Generator, hands: int, rules: Rules, crowd: float) -> Array:
    """A style for each seat. Seat 0 always learns; `crowd` of the tables have others."""
    styles = random_styles(rng, hands * rules.players).reshape(hands, -1)
    alike = rng.random(hands) < _LIKE_PARTNERS
    styles[alike, -1] = styles[alike, 1]
    opponents = np.arange(rules.players) % rules.sides != 0
    styles[np.ix_(rng.random(hands) < _EARLIER_COPIES, opponents)] = Style.EARLIER
    if rules.players == 4:
        mixed = rng.random(hands) < _SIMPLE_PARTNERS
        styles[~mixed, 2] = 0
        styles[np.ix_(mixed & (rng.random(hands) < 0.4), opponents)] = 0
    styles[:, 0] = 0
    styles[rng.random(hands) >= crowd] = 0
    return styles


def play(
    rng: np.random.Generator, rules: Rules, styles: Array, network: Network, earlier: Network
) -> Examples:
    """Play a hand at each table of `styles`."""
    hands, rules = len(styles), rules.replace(no_trump=tuple(NoTrump))
    hakem = rng.integers(rules.players, size=hands)
    batch = Batch.deal(hands, rules, seed=rng.integers(1 << 62), hakem=hakem)
    decisions: list[tuple[Array, Inputs, Array, Array, Array]] = []
    positions: list[_Positions] = []

    def sample(frame: Frame, sensible: Array) -> Array:
        inputs = features.for_policy(frame)
        chances = policy.probabilities(think(network, inputs).scores(), sensible)
        totals = chances.cumsum(axis=1)
        choice = (totals > rng.random((len(totals), 1)) * totals[:, -1:]).argmax(axis=1)
        probability = chances[np.arange(len(choice)), choice]
        decisions.append((frame.rows, inputs, sensible, choice, probability))
        return frame.moves(choice[:, None])[:, 0]

    while not batch.is_over:
        tables, made = batch.tables, len(decisions)
        views = _vary_calls(rng, batch.views) if tables.phase is Phase.TRUMP else batch.views
        style = styles[np.arange(hands), tables.turn]
        moves = policy.moves_by(sample, views.only(style == 0))
        if style.any():
            moves |= policy.moves_by(
                partial(policy.best_moves, earlier), views.only(style == Style.EARLIER)
            )
            moves |= simple_moves(views.only(style & Style.SIMPLE != 0), style)
        decided = np.zeros(hands, bool)
        if len(decisions) > made:
            decided[decisions[-1][0]] = True
        leading = (views.legal != 0) & (tables.place == 0 and tables.phase is not Phase.TRUMP)
        if len(rows := np.flatnonzero(decided | leading)):
            inputs = policy.critic_inputs(batch, rows, styles)
            turn, tricks = tables.turn[rows], tables.tricks[rows]
            outlook = policy.outlook_from(judge(network, inputs, rules.sides), turn, tricks)
            positions.append(_Positions(rows, decided[rows], inputs, turn, tricks, outlook))
        batch.step(moves)

    targets, advantage = _look_back(positions, policy.final_outlook(batch))
    chosen = np.flatnonzero(np.concatenate([each.decided for each in positions]))
    _, inputs_seen, *choices = zip(*decisions, strict=True)
    sensible, choice, probability = map(np.concatenate, choices)
    critic_inputs = _joined([each.inputs for each in positions])
    return Examples(
        critic=critic_inputs,
        outlook=targets,
        policy=_joined(list(inputs_seen)),
        positions=chosen,
        sensible=sensible,
        choice=choice,
        probability=probability,
        advantage=advantage[chosen],
    )


class _Positions(NamedTuple):
    rows: Array
    decided: Array
    inputs: Inputs
    turn: Array
    tricks: Array
    outlook: Array


def _vary_calls(rng: np.random.Generator, views: Views) -> Views:
    """Most tables allow only suits. Some force no trump, or the network would never learn it."""
    kind, suits = rng.random(len(views)), (1 << SUITS) - 1 << FIRST_CALL
    forced = 1 << FIRST_CALL + SUITS + rng.integers(len(NoTrump), size=len(views))
    calls = np.select([kind < _FORCED_NO_TRUMP, kind > 1 - _FREE_NO_TRUMP], [forced, -1], suits)
    return Views(views.tables, views.hand, views.legal & calls, views.offered, views.discarded)


def _look_back(positions: list[_Positions], ahead: Array) -> tuple[Array, Array]:
    """From the end of each hand backwards: what each position led to, and how much that gained."""
    targets, advantages = [], []
    for each in reversed(positions):
        target = ahead[each.rows]
        gain = policy.turned(target - each.outlook, each.turn)
        lead = gain[..., 0] - gain[..., 1:].mean(axis=-1)
        lead[:, WIN] = gain[:, WIN, 0]
        advantages.append(lead @ _REWARDS[[WIN, KOT, TRICKS]])
        ahead[each.rows] = _TRACE * target + (1 - _TRACE) * each.outlook
        target[:, TRICKS] = (target[:, TRICKS] - each.tricks) / TRICK_SCALE
        targets.append(policy.turned(target, each.turn))
    return np.concatenate(targets[::-1]), np.concatenate(advantages[::-1])


def _joined(inputs: list[Inputs]) -> Inputs:
    suits, tables = zip(*inputs, strict=True)
    return Inputs(np.concatenate(suits, axis=1), np.concatenate(tables))
