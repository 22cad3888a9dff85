"""Every bot against every other, all on the same deals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from statistics import fmean
from typing import Any

from hokm.arena.comparing import compare
from hokm.arena.dealing import Deals
from hokm.arena.lineup import Lineup, Side, distinct, name_of
from hokm.arena.report import Cell, Report
from hokm.arena.results import Comparison
from hokm.errors import HokmError, quote
from hokm.rules import STANDARD, Rules
from hokm.shuffle import Seed
from hokm.trump import TrumpLike


@dataclass(frozen=True, repr=False)
class Standings(Report):
    """Each bot's share against each other. `standings["a", "b"]` is that pair's `Comparison`."""

    names: tuple[str, ...]
    """In the order given."""
    results: tuple[Comparison, ...]
    """One for each pair; with three players, one for each way round."""
    interrupted: bool
    """Whether Ctrl-C cut the run short, so that some pairs are missing or have fewer deals."""

    def __getitem__(self, pair: tuple[str, str]) -> Comparison:
        for result in self._both_ways():
            if result.names == pair:
                return result
        names = ", ".join(self.names)
        raise HokmError("unknown_bot", f"there is no result for {quote(pair)}; give two of {names}")

    @property
    def ranking(self) -> dict[str, float]:
        """Each bot's mean share against those that it played, the best first."""
        results = self._both_ways()
        rates = {name: [r.rate for r in results if r.names[0] == name] for name in self.names}
        means = [(name, fmean(own)) for name, own in rates.items() if own]
        return dict(sorted(means, key=lambda entry: -entry[1]))

    @property
    def heading(self) -> tuple[str, ...]:
        first = self.results[0]
        measure = "matches" if first.matches else "hands"
        rival = "two of each column" if first.rules.sides == 3 else "each column"
        margin = max(result.margin for result in self.results)
        return (
            f"Each row's share of {measure} against {rival}, within {margin:.4f} at 95%.",
            first.series.describe(first.first_deal, first.deals),
            *["Interrupted: not every pair got that far."] * self.interrupted,
        )

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(distinct(["bot", "mean", *self._order()]))

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        rates = {result.names: result.rate for result in self._both_ways()}
        order, means = self._order(), self.ranking
        return [(a, means.get(a), *(rates.get((a, b)) for b in order)) for a in order]

    def as_dict(self) -> dict[str, Any]:
        """Every figure, ready for JSON."""
        results = [result.as_dict() for result in self.results]
        return {"ranking": self.ranking, "results": results, "interrupted": self.interrupted}

    def _order(self) -> list[str]:
        return list(dict.fromkeys([*self.ranking, *self.names]))

    def _both_ways(self) -> list[Comparison]:
        return [*self.results, *(r.swapped() for r in self.results if r.rules.sides == 2)]


def round_robin(
    bots: Sequence[Side] | Mapping[str, Side],
    deals: int | None = None,
    *,
    matches: int | None = None,
    seed: Seed | None = None,
    rules: Rules = STANDARD,
    jobs: int | None = None,
    trump: TrumpLike | None = None,
    first_deal: int = 0,
    progress: bool = True,
) -> Standings:
    """`compare` for every pair of some bots, given as a list or by the names to show."""
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or len(bots) < 2:
        raise HokmError("bad_option", f"give a list of two bots or more, not {quote(bots)}")
    series = Deals.read(rules, seed, trump, matches is not None)
    sides = list(bots.values() if isinstance(bots, Mapping) else bots)
    names = distinct(list(map(str, bots) if isinstance(bots, Mapping) else map(name_of, sides)))
    for side in sides:  # so that a bad one is refused now, and not after the others have played
        Lineup.of(side, side, rules)
    pairs = list((permutations if rules.sides == 3 else combinations)(range(len(sides)), 2))
    results: list[Comparison] = []
    try:
        for a, b in pairs:
            result = compare(
                *(sides[a], sides[b], deals),
                matches=matches,
                seed=series.seed,
                rules=rules,
                jobs=jobs,
                trump=trump,
                first_deal=first_deal,
                names=(names[a], names[b]),
                progress=progress,
            )
            results.append(result)
            if result.interrupted:
                break
    except KeyboardInterrupt:
        if not results:
            raise
    interrupted = len(results) < len(pairs) or results[-1].interrupted
    return Standings(tuple(names), tuple(results), interrupted)
