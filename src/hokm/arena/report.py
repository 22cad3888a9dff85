"""What every result can do: print as a table, show in a notebook and become a DataFrame."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, TypeAlias

from hokm.errors import MissingExtraError, printable

Cell: TypeAlias = str | int | float | None
_PRINTED_ROWS = 30


class Report(ABC):
    """A result as a table."""

    @property
    @abstractmethod
    def heading(self) -> tuple[str, ...]:
        """Sentences that say what was measured, and on which deals."""

    @property
    def title(self) -> str:
        """The same, as one text."""
        return " ".join(self.heading)

    @property
    @abstractmethod
    def columns(self) -> tuple[str, ...]:
        """The name of each column."""

    @property
    @abstractmethod
    def rows(self) -> list[tuple[Cell, ...]]:
        """Plain values, unrounded. The first of each row names it."""

    def to_frame(self) -> Any:
        """The table as a pandas DataFrame."""
        try:
            pandas = import_module("pandas")
        except ModuleNotFoundError as error:
            message = "a DataFrame needs pandas: pip install pandas"
            raise MissingExtraError("missing_extra", message) from error
        return pandas.DataFrame(self.rows, columns=self.columns)

    def _repr_html_(self) -> str:
        from hokm.display import html

        return html(self)

    def __repr__(self) -> str:
        rows = self.rows
        rows, more = rows[:_PRINTED_ROWS], len(rows) - _PRINTED_ROWS
        lines = [self.columns, *(map(cell_text, row) for row in rows)]
        columns = []
        for place, texts in enumerate(zip(*lines, strict=True)):
            words = any(isinstance(row[place], str) for row in rows)
            align, width = str.ljust if words else str.rjust, max(map(len, texts))
            columns.append([align(text, width) for text in texts])
        table = ("  ".join(line).rstrip() for line in zip(*columns, strict=True))
        ending = [f"... and {more:,} more; see rows or to_frame()"] * (more > 0)
        return "\n".join(map(printable, [*self.heading, *table, *ending]))


def cell_text(cell: Cell) -> str:
    """A value as every table of results shows it."""
    if isinstance(cell, float):
        return f"{cell:.4f}"
    return f"{cell:,}" if isinstance(cell, int) else cell or ""
