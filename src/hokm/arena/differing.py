"""Where two bots differ: on the same positions, how often and for which reasons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from hokm import bots, legal
from hokm.arena.asking import ask
from hokm.arena.dealing import Deals
from hokm.arena.lineup import PLAIN_HANDS, Entrant, name_of, read_names
from hokm.arena.playing import play_out
from hokm.arena.report import Cell, Report
from hokm.arena.running import read_numbers, run
from hokm.bots import BotLike
from hokm.errors import whole_number
from hokm.match import Step
from hokm.moves import Move
from hokm.rules import STANDARD, Rules
from hokm.shuffle import Seed
from hokm.state import Game, View
from hokm.trump import TrumpLike

MAX_EXAMPLES = 10_000


class Example(NamedTuple):
    """A position in which the bots differ, with the first bot's move and then the second's."""

    deal: int
    view: View
    moves: tuple[Move, Move]

    def __str__(self) -> str:
        view = self.view
        facts = [
            *([f"trump {view.trump}"] if view.trump else []),
            *([f"trick {view.trick}"] if view.trick.cards else []),
            *([f"offered {view.offered}"] if view.offered else []),
            f"holding {view.hand}",
        ]
        return f"{self.moves[0]} or {self.moves[1]}: {', '.join(facts)}"


class Difference(NamedTuple):
    """The positions in which the bots chose differently and gave one pair of reasons."""

    reasons: tuple[str, str]
    times: int
    better: tuple[int, int]
    """With `finish`: how often each bot's move won a hand that the other's lost."""
    examples: tuple[Example, ...]


@dataclass(frozen=True, repr=False)
class Differences(Report):
    """Each `Difference`, the commonest first. It can be indexed and iterated."""

    names: tuple[str, str]
    series: Deals
    first_deal: int
    deals: int
    decisions: int
    """The positions that both bots were asked about: all those with more than one legal move."""
    kinds: tuple[Difference, ...]
    finish: str | None
    """The name of the bot that played each hand out from both moves, if one did."""
    interrupted: bool

    def __getitem__(self, index: int) -> Difference:
        return self.kinds[index]

    def __iter__(self) -> Iterator[Difference]:
        return iter(self.kinds)

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def different(self) -> int:
        """In how many decisions the moves differed."""
        return sum(kind.times for kind in self.kinds)

    @property
    def rate(self) -> float:
        """The same, as a share of the decisions."""
        return self.different / self.decisions

    @property
    def heading(self) -> tuple[str, ...]:
        return (
            f"{' and '.join(self.names)} differ in {self.different:,} of {self.decisions:,}"
            f" decisions ({self.rate:.1%})"
            + (f", each played out by {self.finish}." if self.finish else "."),
            self.series.describe(self.first_deal, self.deals, self.interrupted),
        )

    @property
    def columns(self) -> tuple[str, ...]:
        better = [f"{name} better" for name in self.names if self.finish]
        return *(f"{name} says" for name in self.names), "times", "share", *better, "example"

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        return [
            (
                *(*kind.reasons, kind.times, kind.times / self.decisions),
                *(kind.better if self.finish else ()),
                str(kind.examples[0]) if kind.examples else None,
            )
            for kind in self.kinds
        ]

    def as_dict(self) -> dict[str, Any]:
        """Every figure and example, ready for JSON."""
        kinds = [
            {
                "reasons": list(kind.reasons),
                "times": kind.times,
                "better": list(kind.better) if self.finish else None,
                "examples": [{"deal": each.deal, "text": str(each)} for each in kind.examples],
            }
            for kind in self.kinds
        ]
        figures = ("first_deal", "deals", "decisions", "different", "finish", "interrupted")
        plain = {name: getattr(self, name) for name in figures}
        return {"names": list(self.names), **plain, "kinds": kinds, **self.series.as_dict()}


def differences(
    a: BotLike,
    b: BotLike,
    deals: int = 200,
    *,
    seed: Seed | None = None,
    rules: Rules = STANDARD,
    jobs: int | None = None,
    trump: TrumpLike | None = None,
    first_deal: int = 0,
    examples: int = 3,
    finish: BotLike | None = None,
    names: Sequence[str] | None = None,
    progress: bool = True,
) -> Differences:
    """Play `a` against `b` as `compare` does, and ask both of them at every decision.

    Up to `examples` positions are kept for each pair of reasons. Given a bot to `finish` with,
    each hand is also played out from both moves, with that bot in every seat, to see which won.
    """
    series = Deals.read(rules, seed, trump, matches=False)
    numbers = read_numbers(deals, first_deal, "deals")
    examples = whole_number(examples, 0, MAX_EXAMPLES, "bad_option", "examples")
    labels = read_names(a, b, names)
    rivals = Entrant(labels[0], bots.get(a), None), Entrant(labels[1], bots.get(b), None)
    finisher = None if finish is None else Entrant(name_of(finish), bots.get(finish), None)
    found = run(
        partial(_study, series, rivals, finisher, examples),
        numbers,
        max(1, min(PLAIN_HANDS // rules.sides, len(numbers) // 200)),
        _Findings.extended,
        jobs=jobs,
        progress=progress,
        label=" and ".join(labels),
        noun=series.noun,
    )
    return Differences(
        *(labels, series, numbers.start, found.deals, found.decisions),
        kinds=tuple(sorted(found.kinds.values(), key=lambda kind: -kind.times)),
        finish=finisher.name if finisher else None,
        interrupted=found.deals < len(numbers),
    )


@dataclass
class _Findings:
    most_examples: int
    deals: int
    decisions: int = 0
    kinds: dict[tuple[str, str], Difference] = field(default_factory=dict)

    def add(self, new: Difference) -> None:
        old = self.kinds.get(new.reasons, Difference(new.reasons, 0, (0, 0), ()))
        better = old.better[0] + new.better[0], old.better[1] + new.better[1]
        examples = old.examples + new.examples[: self.most_examples - len(old.examples)]
        self.kinds[new.reasons] = Difference(new.reasons, old.times + new.times, better, examples)

    def extended(self, later: "_Findings") -> "_Findings":
        deals, decisions = self.deals + later.deals, self.decisions + later.decisions
        both = _Findings(self.most_examples, deals, decisions, self.kinds.copy())
        for kind in later.kinds.values():
            both.add(kind)
        return both


def _study(
    series: Deals,
    rivals: Sequence[Entrant],
    finisher: Entrant | None,
    examples: int,
    numbers: range,
) -> _Findings:
    rules, found = series.rules, _Findings(examples, len(numbers))

    def wins_after(step: Step, where: str) -> int:
        game = step.after
        if finisher is None:
            return 0
        if game.last_hand is None:
            game = play_out(game, [finisher] * rules.players, where)
        assert game.last_hand is not None
        return int(game.last_hand.winner == rules.side_of(step.seat))

    def both_asked(number: int, side: int, game: Game) -> Game:
        view, where = game.view(game.turn), series.where(number)
        mover = rules.side_of(rules.read_seat(view.seat)) != side
        if len(legal.moves(view)) == 1:
            return ask(rivals[mover], game, where).after
        first, second = steps = [ask(rival, game, where) for rival in rivals]
        found.decisions += 1
        if first.move != second.move:
            gain = wins_after(first, where) - wins_after(second, where)
            example = Example(number, view, (first.move, second.move))
            reasons = str(first.reason), str(second.reason)
            found.add(Difference(reasons, 1, (int(gain > 0), int(gain < 0)), (example,)))
        return steps[mover].after

    for number, start in zip(numbers, series.games(numbers, series.decks(numbers)), strict=True):
        for side in range(rules.sides):
            game = series.called(start)
            while game.last_hand is None:
                game = both_asked(number, side, game)
    return found
