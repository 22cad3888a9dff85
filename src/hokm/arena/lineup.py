"""Who plays in a run: their names, their seats, and whether they play as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from hokm import bots
from hokm.batch import ArrayBot
from hokm.batch.hands import MAX_HANDS
from hokm.batch.masks import Array
from hokm.bots import Bot, BotLike
from hokm.bots.arrays import array_form, basic_moves
from hokm.errors import HokmError, quote, whole_number
from hokm.rules import Rules

Side: TypeAlias = BotLike | Sequence[BotLike]
"""One bot, or with four players a pair of partners."""

ARRAY_HANDS, MIXED_HANDS, PLAIN_HANDS = 16_384, 64, 32
"""Hands in a unit of work when all of the bots, some of them or none play as arrays."""


class Entrant(NamedTuple):
    """A bot in both of its forms."""

    name: str
    choose: Bot
    array_form: ArrayBot | None

    @property
    def batch_size(self) -> int:
        """The most hands that it wants to play at once."""
        form: object = self.array_form or self.choose
        while isinstance(form, partial) and not hasattr(form, "batch_size"):
            form = form.func
        size = getattr(form, "batch_size", ARRAY_HANDS)
        return whole_number(size, 1, MAX_HANDS, "bad_option", f"the batch_size of {self.name}")


@dataclass(frozen=True)
class Lineup:
    """Two rivals. In seating `n` the first has side `n`, and the second has every other seat."""

    names: tuple[str, str]
    entrants: tuple[Entrant, ...]
    seatings: Array
    """By seating and seat, a place in `entrants`."""

    @classmethod
    def of(cls, a: Side, b: Side, rules: Rules, names: Sequence[str] | None = None) -> "Lineup":
        """Seat two sides at a table with these rules."""
        sides = [_partners(side, rules) for side in (a, b)]
        labels = read_names(a, b, names)
        found: dict[int, Entrant] = {}
        for label, side in zip(labels, sides, strict=True):
            for bot in side:
                name = label if len(side) == 1 else name_of(bot)
                found.setdefault(id(bot), Entrant(name, bot, array_form(bot)))
        entrants = list(found.values())
        forms = {id(each.array_form) for each in entrants}
        # Basic is as quick one view at a time, once a plain bot needs the engine to run.
        if (
            rules.redeal
            or rules.bam
            or (id(None) in forms and forms <= {id(None), id(basic_moves)})
        ):
            entrants = [each._replace(array_form=None) for each in entrants]
        first, second = ([list(found).index(id(bot)) for bot in side] * 2 for side in sides)
        seatings = [
            [(first if rules.side_of(s) == n else second)[s // 2] for s in range(rules.players)]
            for n in range(rules.sides)
        ]
        return cls(labels, tuple(entrants), np.array(seatings, np.int8))

    @property
    def needs_batch(self) -> bool:
        """Whether any bot plays as arrays."""
        return any(each.array_form is not None for each in self.entrants)

    @property
    def needs_games(self) -> bool:
        """Whether any bot plays one view at a time."""
        return any(each.array_form is None for each in self.entrants)

    def unit(self, hands: int) -> int:
        """How many deals make a unit of work, in a run of about so many hands.

        Floating-point results can vary with the shape of a batch, so where there is one its size
        comes from the bots alone. Without one any size gives the same result, and a short run,
        which suggests a slow bot, is cut finer.
        """
        sizes = [each.batch_size for each in self.entrants]
        if self.needs_games:
            sizes.append(MIXED_HANDS if self.needs_batch else min(PLAIN_HANDS, hands // 200))
        return max(1, min(sizes) // len(self.seatings))


def name_of(side: Side) -> str:
    """What to call a side, with the options that its bots were given."""
    if isinstance(side, list | tuple):
        return " + ".join(map(name_of, side))
    bot = bots.get(side)  # type: ignore[arg-type]
    options = bot.keywords if isinstance(bot, partial) else {}
    given = ", ".join(f"{option}={quote(value)}" for option, value in options.items())
    return bots.name_of(bot) + (f"({given})" if given else "")


def read_names(a: Side, b: Side, names: Sequence[str] | None) -> tuple[str, str]:
    """Two different names: those given, or else the sides' own."""
    if names is None:
        names = name_of(a), name_of(b)
    if not isinstance(names, list | tuple) or [isinstance(n, str) for n in names] != [True, True]:
        raise HokmError("bad_option", f"names must be two strings, not {quote(names)}")
    first, second = distinct(names)
    return first, second


def distinct(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that is taken already."""
    found: list[str] = []
    for name in names:
        label, number = name, 1
        while label in found:
            number += 1
            label = f"{name} #{number}"
        found.append(label)
    return found


def _partners(side: Side, rules: Rules) -> list[Bot]:
    given = side if isinstance(side, list | tuple) else [side]
    if len(given) not in (1, rules.players // rules.sides):
        message = f"a side is one bot, or two partners with four players, not {quote(side)}"
        raise HokmError("bad_option", message)
    return [bots.get(bot) for bot in given]  # type: ignore[arg-type]
