"""Hokm as a PettingZoo AEC environment. What an agent observes is made from its view alone."""

from functools import cache
from math import prod
from typing import Any, ClassVar, Literal

from hokm import engine, knowledge, legal
from hokm.cards import DECK, Card, Suit, cards_in
from hokm.errors import HokmError, expect, needs_extra, quote, whole_number
from hokm.moves import DISCARDS, Choice, Discard, Move, Phase, parse_move
from hokm.rules import DRAWS, MAX_POINTS, MAX_REDEALS, STANDARD, Rules, read_rules, side_of
from hokm.shuffle import Seed, key_from
from hokm.state import Game, View
from hokm.trump import TRUMPS

with needs_extra("env"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

    from hokm import batch
    from hokm.batch.masks import Array

__all__ = ["ACTIONS", "HokmEnv", "action_of", "env", "fields", "move_of", "observe", "raw_env"]

ACTIONS: tuple[Move, ...] = (*batch.ACTIONS, Choice.REDEAL, Choice.BAM, Choice.STOP)
"""The move that each action stands for. A card's action both plays it and discards it."""

_ACTION_OF = {move: action for action, move in enumerate(ACTIONS)}
_CARDS, _SUITS, _PHASES = len(DECK), tuple(Suit), tuple(Phase)
_EPISODES, _RENDER_MODES = ("hand", "match"), ("ansi", "human")


def action_of(move: Move | str) -> int:
    """The action for one of the engine's moves."""
    if type(move) is Card:
        return move.index
    move = parse_move(move)
    return _ACTION_OF[move.card if isinstance(move, Discard) else move]


def move_of(action: int, view: View) -> Move:
    """The engine's move for an action in this view."""
    if isinstance(action, np.ndarray) and action.size == 1:
        action = action.item()
    move = ACTIONS[whole_number(action, 0, len(ACTIONS) - 1, "bad_move", "the action")]
    return DISCARDS[move] if isinstance(move, Card) and view.phase is Phase.DISCARD else move


def _parts(rules: Rules) -> dict[str, tuple[tuple[int, ...], int]]:
    """The shape and the largest value of each part of an observation, in order."""
    players, sides = rules.players, rules.sides
    parts = {
        "hand": ((_CARDS,), 1),
        "trick": ((players, _CARDS), 1),
        "played": ((players, _CARDS), 1),
        "order": ((_CARDS,), _CARDS),
        "voids": ((players, len(_SUITS)), 1),
        "trump": ((len(TRUMPS),), 1),
        "phase": ((len(_PHASES),), 1),
        "hakem": ((players,), 1),
        "turn": ((players,), 1),
        "tricks": ((sides,), rules.hand_size),
        "needs": ((sides,), MAX_POINTS),
        "redeals": ((1,), MAX_REDEALS),
        "bam": ((1,), 1),
    }
    stock = {"offered": ((_CARDS,), 1), "discarded": ((_CARDS,), 1), "draws": ((DRAWS, 2), 1)}
    return {**parts, **stock} if rules.has_stock else parts


def fields(rules: Rules = STANDARD) -> dict[str, slice]:
    """Where each part lies in an observation. Seats and sides count from the observer's own."""
    found, start = {}, 0
    for name, (shape, _) in _parts(read_rules(rules)).items():
        found[name] = slice(start, start := start + prod(shape))
    return found


@cache
def _starts(players: int) -> tuple[dict[str, int], int]:
    parts = fields(Rules(players))
    return {name: part.start for name, part in parts.items()}, max(p.stop for p in parts.values())


def observe(view: View) -> dict[str, Array]:
    """A seat's `observation` and `action_mask`. With `move_of`, it turns a policy into a bot."""
    expect(view, View, "the view")
    rules = view.rules
    seat, players, sides = rules.read_seat(view.seat), rules.players, rules.sides
    at, size = _starts(players)
    cells = bytearray(size)
    for card in cards_in(view.held):
        cells[at["hand"] + card.index] = 1
    _mark_plays(view, seat, cells, at)
    if view.trump is not None:
        cells[at["trump"] + TRUMPS.index(view.trump)] = 1
    cells[at["phase"] + _PHASES.index(view.phase)] = 1
    cells[at["hakem"] + (view.hakem - seat) % players] = 1
    if view.turn is not None:
        cells[at["turn"] + (view.turn - seat) % players] = 1
    for step in range(sides):
        side = side_of((seat + step) % players, players)
        cells[at["tricks"] + step] = view.tricks[side]
        cells[at["needs"] + step] = max(0, rules.target - view.score[side])
    cells[at["redeals"]], cells[at["bam"]] = view.redeals, view.bam
    if rules.has_stock:
        _mark_stock(view, cells, at)
    mask = bytearray(len(ACTIONS))
    for move in legal.moves(view):
        mask[action_of(move)] = 1
    return {
        "observation": np.frombuffer(cells, np.int8),
        "action_mask": np.frombuffer(mask, np.int8),
    }


def _mark_plays(view: View, seat: int, cells: bytearray, at: dict[str, int]) -> None:
    players, current, order, count = view.rules.players, view.trick, at["order"], 0
    for trick in (*view.finished_tricks, current):
        start = at["trick" if trick is current else "played"]
        for step, card in enumerate(trick.cards, trick.leader - seat):
            cells[start + step % players * _CARDS + card.index] = 1
            cells[order + card.index] = count = count + 1
    for step, void in enumerate(knowledge.void_masks(view), -seat):
        if void:
            start = at["voids"] + step % players * len(_SUITS)
            cells[start : start + len(_SUITS)] = [void & suit.mask != 0 for suit in _SUITS]


def _mark_stock(view: View, cells: bytearray, at: dict[str, int]) -> None:
    if view.offered is not None:
        cells[at["offered"] + view.offered.index] = 1
    for card in view.discarded:
        cells[at["discarded"] + card.index] = 1
    for turn, kept in enumerate(view.kept):
        cells[at["draws"] + 2 * turn + (not kept)] = 1


class HokmEnv(AECEnv):  # type: ignore[misc]
    """One agent a seat, from `player_0`. An illegal action is refused and changes nothing.

    An episode is one `hand`, which pays its points, or a whole `match`, which pays 1. The winning
    side's agents each get that reward, and the others share its negative. Further keywords
    change the rules, as in `HokmEnv(players=3)`.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "hokm_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules = STANDARD,
        *,
        episode: Literal["hand", "match"] = "hand",
        render_mode: Literal["ansi", "human"] | None = None,
        **changes: Any,
    ) -> None:
        super().__init__()
        if unknown := sorted(changes.keys() - STANDARD.as_dict().keys()):
            raise HokmError("bad_option", f"{quote(unknown[0])} is not an option or a rule")
        if episode not in _EPISODES:
            raise HokmError("bad_option", f"episode is 'hand' or 'match', not {quote(episode)}")
        if render_mode not in (None, *_RENDER_MODES):
            message = f"render_mode is 'ansi', 'human' or None, not {quote(render_mode)}"
            raise HokmError("bad_option", message)
        rules = read_rules(rules).replace(**changes)
        self.rules = rules.replace(target=1) if episode == "hand" else rules
        self.episode, self.render_mode = episode, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        highs = np.concatenate(
            [np.full(prod(shape), high) for shape, high in _parts(rules).values()]
        )
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highs.astype(np.int8), dtype=np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self._key = key_from(None)
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The whole game, secrets included: for saving or drawing, never for an agent."""
        if self._game is None:
            raise HokmError("missing_input", "there is no game yet; call reset() first")
        return self._game

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        _ = self.game  # before a reset, the loop would otherwise end without a word
        return super().agent_iter(max_iter)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: Seed | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal. A seed fixes this episode and those after it. Options: `hakem` and `decks`."""
        key = self._key if seed is None else key_from(seed)
        given = {
            name: (options or {})[name] for name in ("hakem", "decks") if name in (options or ())
        }
        self._game = engine.new_game(self.rules, seed=key if seed is None else seed, **given)
        self._key = key_from(key + b"next")
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.possible_agents[self._game.hakem]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def view(self, agent: str) -> View:
        """What an agent may know, in the form that bots take."""
        if agent not in self.possible_agents:
            raise HokmError("bad_seat", f"{quote(agent)} is not one of {self.possible_agents}")
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Array]:
        return observe(self.view(agent))

    def step(self, action: int | None) -> None:
        game = self.game
        if game.turn is None:
            if action is not None or not self.agents:
                message = "the episode is over; step each agent with None, then call reset()"
                raise HokmError("game_over", message)
            self._was_dead_step(action)
            return
        move = move_of(action, game.view(game.turn))  # type: ignore[arg-type]
        self._game = game = engine.apply(game, game.turn, move)
        if game.turn is None:
            self._pay(game)
        else:
            self.agent_selection = self.possible_agents[game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent on turn sees it: returned for `ansi`, and printed for `human`."""
        if self.render_mode is None:
            return None
        text = repr(self.game.view(self.game.turn))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _pay(self, game: Game) -> None:
        assert game.last_hand is not None
        stake = float(game.last_hand.points if self.episode == "hand" else 1)
        for seat, agent in enumerate(self.possible_agents):
            won = self.rules.side_of(seat) == game.winner
            self.rewards[agent] = stake if won else -stake / (self.rules.sides - 1)
            self.terminations[agent] = True
        self._accumulate_rewards()


env = raw_env = HokmEnv
"""PettingZoo's usual names. The environment checks its own input, so it needs no wrapper."""
