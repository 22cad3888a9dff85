"""`html`: odds, reviews and arena results as plain tables, which take the page's own style."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, Any

from hokm.display.wording import Wording, plain
from hokm.errors import HokmError, quote
from hokm.moves import Move
from hokm.words import Names

if TYPE_CHECKING:
    from hokm.analysis import Odds, Review
    from hokm.arena.report import Report


def html(thing: object, *, names: Names = None, lang: str = "en") -> str:
    """A table of `Odds`, a `Review` or a result from the arena."""
    say = Wording(lang, names)
    # Told apart by name, since importing the types would load NumPy for nothing.
    for kind in type(thing).__mro__:
        if kind.__module__.startswith("hokm.") and kind.__name__ in _TABLES:
            return _TABLES[kind.__name__](thing, say)
    message = f"{quote(thing)} is not odds, a review or an arena result; pictures come from svg"
    raise HokmError("missing_input", message)


def best_first(odds: "Odds") -> list[Move]:
    """The moves from the highest chance to the lowest."""
    return sorted(odds, key=odds.__getitem__, reverse=True)


def odds_table(odds: "Odds", say: Wording, chosen: Move | None = None) -> str:
    """The move that was chosen, or else the best, is in bold."""
    moves = best_first(odds)
    rows = [(say.title(move), say.percent(odds[move])) for move in moves]
    return _table(say, map(say, ("move", "chance")), rows, bold=moves.index(chosen or odds.best))


def _review_table(review: "Review", say: Wording) -> str:
    rows = [
        (
            say.seat(mistake.view.rules.read_seat(mistake.view.seat)),
            say.number(mistake.view.hand_number),
            say.number(mistake.view.version),
            say.title(mistake.move),
            say.title(mistake.better),
            say.percent(mistake.cost),
        )
        for mistake in review
    ]
    headings = ("player", "hand_column", "version", "played", "better", "cost")
    return _table(say, map(say, headings), rows, caption="" if rows else say("no_mistakes"))


def _report_table(report: "Report", _say: Wording) -> str:
    """The arena words its own results, in English."""
    from hokm.arena.report import cell_text

    rows = [[plain(cell_text(cell)) for cell in row] for row in report.rows]
    return _table(Wording(), report.columns, rows, caption=plain(report.title))


def _table(
    say: Wording,
    headings: Iterable[str],
    rows: Iterable[Sequence[str]],
    caption: str = "",
    bold: int | None = None,
) -> str:
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
    body = "".join(
        f"<tr>{''.join(_cell(text, bold=number == bold) for text in row)}</tr>"
        for number, row in enumerate(rows)
    )
    return (
        f'<table lang="{say.lang}" dir="{"rtl" if say.rtl else "ltr"}">'
        f"{caption and f'<caption>{escape(caption)}</caption>'}"
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def _cell(text: str, bold: bool) -> str:
    return f"<td><b>{escape(text)}</b></td>" if bold else f"<td>{escape(text)}</td>"


_TABLES: dict[str, Callable[[Any, Wording], str]] = {
    "Odds": odds_table,
    "Review": _review_table,
    "Report": _report_table,
}
