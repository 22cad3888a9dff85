"""Reads the parts of parsed JSON that came from outside: a record, a view or an opening."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from hokm.errors import Code, HokmError, quote
from hokm.rules import STANDARD, Rules

_RULES = tuple(STANDARD.as_dict())


@contextmanager
def refusing_as(code: Code, what: str) -> Iterator[None]:
    """Around the reading of one thing: whatever is wrong inside it is refused with one code."""
    try:
        yield
    except HokmError as error:
        raise HokmError(code, f"{what}: {error}", **error.details) from None


def fault(message: str) -> HokmError:
    """Something wrong in the data, for `refusing_as` to report."""
    return HokmError("bad_record", message)


def read_fields(
    value: object, needed: Collection[str], name: str, *, only: bool = False
) -> dict[str, Any]:
    """An object that has these fields, and with `only`, no others."""
    if not isinstance(value, Mapping):
        raise fault(f"{name} must be a JSON object, not {quote(value)}")
    for field in needed:
        if field not in value:
            raise fault(f"{name} has no field {field!r}")
    if only and len(value) > len(needed):
        unknown = next(field for field in value if field not in needed)
        raise fault(f"{name} has an unknown field, {quote(unknown)}")
    return dict(value)


def read_list(value: object, most: int, name: str) -> list[Any]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise fault(f"{name} must be a list of at most {most}, not {quote(value)}")
    return list(value)


def read_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise fault(f"{name} must be text, not {quote(value)}")
    return value


def read_hex(value: object, length: int, name: str) -> str:
    """The value is left out of the refusal, since it may be most of a secret."""
    if not isinstance(value, str) or len(value) != length or value.strip("0123456789abcdef"):
        raise fault(f"{name} must be {length} hexadecimal digits")
    return value


def read_switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise fault(f"{name} must be true or false, not {quote(value)}")
    return value


def rules_from(value: object) -> Rules:
    """The rules that `Rules.as_dict` wrote."""
    return Rules(**read_fields(value, _RULES, "rules", only=True))
