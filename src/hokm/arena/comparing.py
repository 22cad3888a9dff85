"""One bot against another, each deal played with the bots in every position."""

from collections.abc import Sequence
from functools import partial

from hokm.arena.dealing import Deals
from hokm.arena.lineup import Lineup, Side
from hokm.arena.playing import Tally, play
from hokm.arena.results import Comparison
from hokm.arena.running import read_numbers, run
from hokm.errors import HokmError
from hokm.rules import STANDARD, Rules
from hokm.shuffle import Seed
from hokm.trump import TrumpLike

DEFAULT_DEALS = 1000
_MOST_DECKS = 200_000
"""In one unit of work. Only very long matches come near it."""


def compare(
    a: Side,
    b: Side,
    deals: int | None = None,
    *,
    matches: int | None = None,
    seed: Seed | None = None,
    rules: Rules = STANDARD,
    jobs: int | None = None,
    trump: TrumpLike | None = None,
    first_deal: int = 0,
    names: Sequence[str] | None = None,
    progress: bool = True,
) -> Comparison:
    """Play `a` against `b`: `deals` single hands, or `matches` whole matches, from every side.

    Each is a bot's name, any callable, or with four players a pair of partners. With three
    players, `a` takes each seat in turn against two copies of `b`. One seed gives the same cards
    to any bots, and the same result for any `jobs`, which is joblib's `n_jobs`. `trump` forces
    the call. `first_deal` starts further on in the seed's series, to go on from an earlier run.

    Ctrl-C returns what was finished, or if nothing was, interrupts as usual.
    """
    if deals is not None and matches is not None:
        raise HokmError("bad_option", "give deals or matches, not both")
    series = Deals.read(rules, seed, trump, matches=matches is not None)
    if matches is not None:
        numbers = read_numbers(matches, first_deal, "matches")
    else:
        numbers = read_numbers(DEFAULT_DEALS if deals is None else deals, first_deal, "deals")
    lineup = Lineup.of(a, b, series.rules, names)
    done = run(
        partial(play, series, lineup),
        numbers,
        min(lineup.unit(len(numbers) * rules.sides), _MOST_DECKS // series.most_hands),
        Tally.extended,
        jobs=jobs,
        progress=progress,
        label=" v ".join(lineup.names),
        noun=series.noun,
    )
    wins, interrupted = bytes(done.wins[: done.deals]), done.deals < len(numbers)
    return Comparison(lineup.names, series, numbers.start, wins, done.totals, interrupted)
