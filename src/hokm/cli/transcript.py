"""A match as text."""

from collections.abc import Iterable

from hokm.match import Step


def print_match(steps: Iterable[Step]) -> None:
    """Print each move, with its reason if it has one."""
    for step in steps:
        print(f"seat {step.seat}  {step.move}  {step.reason}".rstrip())
