"""What each move is worth, and which decisions of a match cost the most."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, overload

from hokm import knowledge, legal, record
from hokm.batch import Batch, Views, mask_of_move
from hokm.bots import basic, neural
from hokm.bots.network import features, lookahead
from hokm.bots.network.model import network_for, think
from hokm.bots.network.policy import WIN
from hokm.bots.network.slots import Frame
from hokm.cards import Card
from hokm.errors import HokmError, expect, whole_number
from hokm.moves import Choice, Discard, Move, Phase, Resignation, parse_move
from hokm.rules import TRICKS_TO_WIN, Rules
from hokm.shuffle import Seed, key_from
from hokm.state import Game, View
from hokm.trump import BEATERS

import numpy as np  # isort: skip (after hokm.batch, which says what to install)

__all__ = ["Mistake", "Odds", "Review", "odds", "review"]

LAYOUTS, MOST_LAYOUTS = 192, 10_000
_SCREENING_LAYOUTS, _CHECKING_LAYOUTS = 24, 384
_FRESH_DEALS = 1024
_LEVEL = 0.002
"""Chances this close are as good as each other."""
_LEAST_COST = 0.01


class Odds(Mapping[Move, float]):
    """Each legal move's chance of winning the hand. A token will do as a key: `odds["AS"]`."""

    def __init__(self, view: View, chances: dict[Move, float]) -> None:
        self.view, self._chances = view, chances

    @property
    def best(self) -> Move:
        """The move with the best chance; of cards that are level, the cheapest."""
        top = max(self, key=self.__getitem__)
        level = [move for move, chance in self.items() if chance >= self[top] - _LEVEL]
        cards = {
            m.card if isinstance(m, Discard) else m: m
            for m in level
            if isinstance(m, Card | Discard)
        }
        return cards[basic.cheapest(cards, self.view.trump)] if cards and self.view.trump else top

    def __getitem__(self, move: Move | str) -> float:
        try:
            return self._chances[parse_move(move, phase=self.view.phase)]
        except HokmError:
            raise KeyError(move) from None

    def __iter__(self) -> Iterator[Move]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        ranked = sorted(self, key=lambda move: (move != self.best, -self[move]))
        return f"<Odds: {', '.join(f'{move} {self[move]:.0%}' for move in ranked)}>"

    def _repr_html_(self) -> str:
        from hokm.display import html

        return html(self)


class Mistake(NamedTuple):
    """A decision, the best that could have been made from the same view, and the gap."""

    view: View
    move: Move
    better: Move
    cost: float
    """How much chance of winning the hand was given up."""
    odds: Odds

    def __str__(self) -> str:
        view, made, better = self.view, self.odds[self.move], self.odds[self.better]
        where = f"hand {view.hand_number}, version {view.version}, seat {view.seat}"
        return f"{where}: {self.move} ({made:.0%}) rather than {self.better} ({better:.0%})"


@dataclass(frozen=True, repr=False)
class Review(Sequence[Mistake]):
    """The costliest decisions of a match, worst first."""

    mistakes: tuple[Mistake, ...]

    @overload
    def __getitem__(self, index: int) -> Mistake: ...
    @overload
    def __getitem__(self, index: slice) -> "Review": ...
    def __getitem__(self, index: int | slice) -> "Mistake | Review":
        return Review(self.mistakes[index]) if isinstance(index, slice) else self.mistakes[index]

    def __len__(self) -> int:
        return len(self.mistakes)

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "no costly decision was found"

    def _repr_html_(self) -> str:
        from hokm.display import html

        return html(self)


def odds(view: View, *, layouts: int = LAYOUTS, seed: Seed = 0) -> Odds:
    """The chance that the seat's side wins the hand after each legal move.

    It takes everyone to play on as `neural` does, over so many likely layouts of the hidden cards.
    """
    options = legal.check_turn(view)
    layouts = whole_number(layouts, 1, MOST_LAYOUTS, "bad_option", "layouts")
    key = key_from(seed)
    if view.bam or view.phase is Phase.BAM:  # the hand is the kot's, whatever happens now
        won = view.tricks[view.rules.side_of(view.rules.read_seat(view.seat))] >= TRICKS_TO_WIN
        return Odds(view, dict.fromkeys(options, float(won)))
    network, views = network_for(view.rules.players), Views.of(view)
    frame = Frame.of(views, np.arange(1))
    guesses = think(network, features.for_policy(frame)).guesses()
    imagination = lookahead.imaginations(frame, guesses, [view], key)[0]
    twins = _twins(view)
    tried = list(dict.fromkeys(twins.values()))
    masks, wins = np.array([mask_of_move(move) for move in tried]), np.zeros(len(tried))
    step = lookahead.ROWS_AT_ONCE // len(tried)
    for done in range(0, layouts, step):
        count = min(step, layouts - done)
        rows = np.tile(np.arange(count), len(tried))
        copies = views.take(np.zeros_like(rows))
        batch = Batch(copies.tables, copies, *imagination.hidden(count).take(rows))
        outlook = lookahead.try_moves(network, batch, masks.repeat(count))
        wins += outlook[:, WIN, 0].reshape(-1, count).sum(axis=1, dtype=float)
    chances = {move: float(wins[tried.index(twin)]) / layouts for move, twin in twins.items()}
    if Choice.REDEAL in options:
        chances[Choice.REDEAL] = _fresh_chance(view.rules, key)
    return Odds(view, chances)


def review(game: Game, seat: int | None = None, top: int = 5) -> Review:
    """The `top` decisions, of one seat or of all, that gave up the most chance of their hand.

    Each is judged by `odds` on the view that its player had, so bad luck is never a mistake.
    """
    expect(game, Game, "the game")
    seat = None if seat is None else game.rules.read_seat(seat)
    top = whole_number(top, 1, 1000, "bad_option", "top")
    screened = []
    for then, move in zip(record.replay(game), game.moves, strict=False):
        view = then.view(then.turn)
        if isinstance(move, Resignation):
            break
        if seat in (None, view.seat) and len(set(_twins(view).values())) > 1:
            screened.append(_judged(view, move, _SCREENING_LAYOUTS, seed=0))
    # The worst of many rough figures are partly bad draws, so they are measured again afresh.
    suspects = _costliest(screened, 2 * top + 5)
    checked = [_judged(each.view, each.move, _CHECKING_LAYOUTS, seed=1) for each in suspects]
    return Review(tuple(_costliest(checked, top)))


def _twins(view: View) -> dict[Move, Move]:
    """Each move but a redeal, and the one to try for it. Cards that touch share one."""
    others = knowledge.unseen(view).mask | (view.trick.best.bit if view.trick.best else 0)
    firsts: dict[object, Move] = {}
    twins: dict[Move, Move] = {}
    for move in legal.moves(view):
        card = move.card if isinstance(move, Discard) else move
        kind: object = move
        if isinstance(card, Card) and view.trump:
            kind = card.suit, BEATERS[view.trump][card.index] & card.suit.mask & others
        if move is not Choice.REDEAL:
            twins[move] = firsts.setdefault(kind, move)
    return twins


def _judged(view: View, move: Move, layouts: int, seed: int) -> Mistake:
    chances = odds(view, layouts=layouts, seed=seed)
    return Mistake(view, move, chances.best, chances[chances.best] - chances[move], chances)


def _costliest(mistakes: list[Mistake], count: int) -> list[Mistake]:
    costly = [each for each in mistakes if each.cost >= _LEAST_COST]
    return sorted(costly, key=lambda each: -each.cost)[:count]


def _fresh_chance(rules: Rules, key: bytes) -> float:
    """The hakem's chance with five new cards."""
    batch = Batch.deal(_FRESH_DEALS, rules, seed=key)
    outlook = lookahead.try_moves(
        network_for(rules.players), batch, neural.choose_many(batch.views)
    )
    return float(outlook[:, WIN, 0].mean())
