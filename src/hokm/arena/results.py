"""The result of one bot against another, and the gap between two such results."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import add
from typing import Any

import numpy as np

from hokm.arena.dealing import Deals
from hokm.arena.intervals import mean_and_margin
from hokm.arena.report import Cell, Report
from hokm.batch.masks import Array
from hokm.errors import HokmError
from hokm.rules import Rules


@dataclass(frozen=True)
class Totals:
    """Sums over hands, for the first bot and against it."""

    hands: int = 0
    won: int = 0
    points: int = 0
    points_against: int = 0
    kots: int = 0
    kots_against: int = 0
    won_by_hakem: int = 0

    @classmethod
    def of(cls, won: Array, points: Array, kot: Array, by_hakem: Array) -> "Totals":
        """From arrays with one entry a hand."""
        sums = [won, points * won, points * ~won, kot & won, kot & ~won, by_hakem]
        return cls(len(won), *(int(each.sum()) for each in sums))

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True, repr=False)
class Comparison(Report):
    """How the first bot did against the second.

    `earlier + later` joins two pieces of one run. `one - other` is the `Gap` between two results
    on the same deals.
    """

    names: tuple[str, str]
    series: Deals
    first_deal: int
    wins: bytes
    """For each deal or match, in how many of its seatings the first bot won it."""
    totals: Totals
    interrupted: bool
    """Whether Ctrl-C cut the run short."""

    @property
    def rules(self) -> Rules:
        return self.series.rules

    @property
    def seed(self) -> int | str | bytes:
        """The seed that was given, or else the one that was drawn."""
        return self.series.seed

    @property
    def deals(self) -> int:
        """How many deals were finished; in a run of matches, how many sets of decks."""
        return len(self.wins)

    @property
    def next_deal(self) -> int:
        """The `first_deal` of a run that goes on from this one."""
        return self.first_deal + self.deals

    @property
    def hands(self) -> int:
        """How many hands were played."""
        return self.totals.hands

    @property
    def hand_rate(self) -> float:
        """The first bot's share of them."""
        return self.totals.won / self.hands

    @property
    def matches(self) -> int:
        """How many whole matches were played, counting each seating."""
        return self.deals * self.rules.sides * self.series.matches

    @property
    def match_rate(self) -> float | None:
        """The first bot's share of them, if there were any."""
        return self.rate if self.series.matches else None

    @property
    def rate(self) -> float:
        """The share that the run measures: of hands for `deals=`, of matches for `matches=`."""
        return self._estimate[0] / self.rules.sides

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return self._estimate[1] / self.rules.sides

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `rate`."""
        return max(0.0, self.rate - self.margin), min(1.0, self.rate + self.margin)

    @property
    def even(self) -> float:
        """The share that equal bots get: a half, or with three players a third."""
        return 1 / self.rules.sides

    @property
    def better(self) -> str | None:
        """The name of the better bot, or `None` if the interval holds an even share."""
        low, high = self.interval
        return self.names[0] if low > self.even else self.names[1] if high < self.even else None

    @property
    def points(self) -> tuple[float, float]:
        """Points a hand: the first bot's, and those scored against it."""
        return self.totals.points / self.hands, self.totals.points_against / self.hands

    @property
    def kots(self) -> tuple[int, int]:
        """The kots that the first bot made, and those made against it."""
        return self.totals.kots, self.totals.kots_against

    @property
    def hakem_rate(self) -> float:
        """The share of hands that the hakem's side won, whichever bot that was."""
        return self.totals.won_by_hakem / self.hands

    @property
    def heading(self) -> tuple[str, ...]:
        a, b = self.names
        verdict = f"{self.better} is better" if self.better else "too close to call"
        rival = f"two of {b}" if self.rules.sides == 3 else b
        played = self.series.describe(self.first_deal, self.deals, self.interrupted)
        return f"{a} against {rival}: {verdict}.", played

    @property
    def columns(self) -> tuple[str, ...]:
        rate = ("won", "share", "95% low", "95% high")
        if self.series.matches:
            return ("bot", "matches won", *rate[1:], "share of hands", "points a hand", "kots")
        return ("bot", "hands won", *rate[1:], "points a hand", "kots")

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        played = self.deals * self.rules.sides
        won, (low, high) = round(self.rate * played), self.interval
        rates = (won, self.rate, low, high), (played - won, 1 - self.rate, 1 - high, 1 - low)
        hands = [(self.hand_rate,), (1 - self.hand_rate,)] if self.series.matches else [(), ()]
        return [(self.names[n], *rates[n], *hands[n], self.points[n], self.kots[n]) for n in (0, 1)]

    def as_dict(self) -> dict[str, Any]:
        """Every figure, ready for JSON."""
        figures = (
            *("first_deal", "deals", "hands", "matches", "hand_rate", "match_rate", "interval"),
            *("even", "better", "points", "kots", "hakem_rate", "interrupted"),
        )
        values = {name: getattr(self, name) for name in ("names", *figures)}
        plain = {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}
        return plain | self.series.as_dict()

    def swapped(self) -> "Comparison":
        """The same run as the second bot had it."""
        if self.rules.sides == 3:
            raise HokmError("bad_option", "with three players, compare(b, a) is another run")
        own = self.totals
        totals = replace(
            own,
            won=own.hands - own.won,
            points=own.points_against,
            points_against=own.points,
            kots=own.kots_against,
            kots_against=own.kots,
        )
        wins = bytes(2 - np.frombuffer(self.wins, np.uint8))
        return replace(self, names=self.names[::-1], wins=wins, totals=totals)

    def __add__(self, other: "Comparison") -> "Comparison":
        if not isinstance(other, Comparison):
            return NotImplemented
        if (self.names, self.series) != (other.names, other.series):
            message = "only results of the same bots, seed, rules and kind of run can be added"
            raise HokmError("bad_option", message)
        earlier, later = sorted((self, other), key=lambda each: each.first_deal)
        if later.first_deal != earlier.next_deal:
            message = (
                f"these pieces overlap or leave a gap: the later one starts at {later.first_deal},"
                f" and needs first_deal={earlier.next_deal}"
            )
            raise HokmError("bad_option", message)
        wins, totals = earlier.wins + later.wins, earlier.totals + later.totals
        return replace(later, first_deal=earlier.first_deal, wins=wins, totals=totals)

    def __radd__(self, other: int) -> "Comparison":
        return self if other == 0 else NotImplemented  # so that `sum` works

    def __sub__(self, other: "Comparison") -> "Gap":
        if not isinstance(other, Comparison):
            return NotImplemented
        first, stop = max(self.first_deal, other.first_deal), min(self.next_deal, other.next_deal)
        if self.series != other.series or first >= stop:
            message = "these results share no deals; run both with the same seed, rules and kind"
            raise HokmError("bad_option", message)
        sides = self.rules.sides
        ours, theirs = (
            np.frombuffer(each.wins, np.int8, stop - first, first - each.first_deal)
            for each in (self, other)
        )
        mean, margin = mean_and_margin(ours - theirs, -sides, sides)
        rates = float(ours.mean()) / sides, float(theirs.mean()) / sides
        names = " v ".join(self.names), " v ".join(other.names)
        return Gap(names, self.series, first, stop - first, rates, mean / sides, margin / sides)

    @cached_property
    def _estimate(self) -> tuple[float, float]:
        return mean_and_margin(np.frombuffer(self.wins, np.int8), 0, self.rules.sides)


@dataclass(frozen=True, repr=False)
class Gap(Report):
    """How much higher one result's rate is than another's, on the deals that they share."""

    names: tuple[str, str]
    series: Deals
    first_deal: int
    deals: int
    rates: tuple[float, float]
    """Each result's rate on those deals."""
    difference: float
    margin: float
    """Half the width of the 95% interval."""

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `difference`."""
        return max(-1.0, self.difference - self.margin), min(1.0, self.difference + self.margin)

    @property
    def heading(self) -> tuple[str, ...]:
        played = self.series.describe(self.first_deal, self.deals)
        return f"({self.names[0]}) less ({self.names[1]}).", played

    @property
    def columns(self) -> tuple[str, ...]:
        return "result", "share", "95% low", "95% high"

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        each = [(self.names[n], self.rates[n], None, None) for n in (0, 1)]
        return [*each, ("difference", self.difference, *self.interval)]
