"""Every refusal that the library makes, each with a stable code."""

import operator
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, get_args

Code = Literal[
    "bad_seat",
    "bad_move",
    "stale_move",
    "game_over",
    "not_your_turn",
    "wrong_phase",
    "card_not_held",
    "must_follow_suit",
    "not_allowed",
    "bad_card",
    "bad_rules",
    "bad_seed",
    "bad_deck",
    "bad_trick",
    "missing_input",
    "trick_complete",
    "no_legal_cards",
    "bad_record",
    "too_large",
    "bad_position",
    "unknown_bot",
    "bot_failed",
    "bad_option",
    "missing_extra",
]
CODES: tuple[Code, ...] = get_args(Code)


class HokmError(ValueError):
    """A refusal. Nothing was changed.

    `code` is stable, for programs. `message` says what to do instead, for people. `details` holds
    the facts in the message as plain values, and never one that the asking seat may not know.
    """

    def __init__(self, code: Code, message: str, **details: str | int | None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message


class MissingExtraError(HokmError, ImportError):
    """A feature was used without the optional packages that it needs."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.message), self.__dict__


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the import of an optional package: if it is missing, say what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'this feature needs {error.name}: pip install "hokm[{extra}]"'
        raise MissingExtraError("missing_extra", message, extra=extra) from error


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print a very long integer, even one inside a list.
        return repr(x) if x.bit_length() <= 64 else "a huge number"


def quote(value: object) -> str:
    """Someone's input, made short and safe enough for a one-line message."""
    brief = _Brief()
    brief.maxlevel = 1
    return " ".join(brief.repr(value).splitlines())


def printable(text: str) -> str:
    """Someone's text with nothing in it that a terminal would obey. Persian half-spaces stay."""
    return "".join(c if c.isprintable() or c == "\N{ZERO WIDTH NON-JOINER}" else " " for c in text)


def whole_number(value: Any, low: int, high: int, code: Code, name: str) -> int:
    """`value` as an `int` from `low` to `high`. NumPy integers pass; `True`, 1.0 and "1" do not."""
    if type(value).__name__ != "bool":  # NumPy's own has that name too
        try:
            number = operator.index(value)
        except TypeError:
            pass
        else:
            if low <= number <= high:
                return number
    raise HokmError(code, f"{name} must be a whole number from {low} to {high}, not {quote(value)}")


def expect(value: object, kind: type, name: str) -> None:
    """Refuse an argument that is absent or is not the kind of thing asked for."""
    if not isinstance(value, kind):
        given = "None" if value is None else type(value).__name__
        raise HokmError("missing_input", f"{name} must be a {kind.__name__}, not {given}")
