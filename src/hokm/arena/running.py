"""Spreads a run over joblib's workers, with a progress bar, until it is done or interrupted."""

import sys
import warnings
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import TypeVar

from joblib import Parallel, delayed
from tqdm import tqdm

from hokm.errors import HokmError, quote, whole_number

_Part = TypeVar("_Part")
MAX_DEALS = 1_000_000_000
MAX_JOBS = 10_000
_QUIET_SECONDS = 2


def read_numbers(count: object, first: object, name: str) -> range:
    """The numbers of the deals that a caller asked for."""
    start = whole_number(first, 0, 10**15, "bad_option", "first_deal")
    return range(start, start + whole_number(count, 1, MAX_DEALS, "bad_option", name))


def units(numbers: range, size: int) -> Iterator[range]:
    """The numbers, cut at each multiple of `size`, so that every run cuts in the same places."""
    cuts = range(numbers.start - numbers.start % size + size, numbers.stop, size)
    return (range(*ends) for ends in pairwise(chain([numbers.start], cuts, [numbers.stop])))


def run(
    work: Callable[[range], _Part],
    numbers: range,
    size: int,
    join: Callable[[_Part, _Part], _Part],
    *,
    jobs: int | None,
    progress: bool,
    label: str,
    noun: str,
) -> _Part:
    """The results of the units, joined in order; after Ctrl-C, of those before the first gap."""
    if jobs is not None and not whole_number(jobs, -MAX_JOBS, MAX_JOBS, "bad_option", "jobs"):
        raise HokmError("bad_option", "jobs cannot be 0; give 1 or more, or -1 for every core")
    if not isinstance(progress, bool):
        raise HokmError("bad_option", f"progress must be True or False, not {quote(progress)}")
    done: _Part | None = None
    bar = tqdm(
        desc=label,
        total=len(numbers),
        unit=noun,
        delay=_QUIET_SECONDS,
        mininterval=0.1 if sys.stderr and sys.stderr.isatty() else 1,
        leave=False,
        disable=not progress or sys.stderr is None,
    )
    with bar, warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*You could benefit from adjusting the input task")
        results = Parallel(jobs, return_as="generator")(map(delayed(work), units(numbers, size)))
        try:
            for unit, part in zip(units(numbers, size), results, strict=True):
                done = part if done is None else join(done, part)
                bar.update(len(unit))
        except KeyboardInterrupt:
            if done is None:
                raise
        finally:
            results.close()
    assert done is not None
    return done
