"""Finds the functions that someone has wrapped round their engine."""

import inspect
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import partial
from typing import Any, NamedTuple

from hokm.errors import HokmError, quote
from hokm.rules import Rules
from hokm.testing.questions import PARTS

ARGUMENTS = PARTS | {
    "new_game": ("hakem", "deals"),
    "apply": ("state", "seat", "move"),
    "observe": ("state",),
}
Functions = dict[str, Callable[..., Any]]


class Adapter(NamedTuple):
    """Someone's functions, by name."""

    functions: Functions
    take_rules: frozenset[str]
    """Those with a parameter called `rules`."""

    def under(self, rules: Rules) -> Functions:
        """The functions, with the rules given to those that take them."""
        given = {name: partial(self.functions[name], rules=rules) for name in self.take_rules}
        return self.functions | given


def read_adapter(adapter: object, keywords: Mapping[str, object]) -> Adapter:
    """The functions of an object, class, module or mapping, and those given as keywords."""
    if isinstance(adapter, Mapping):
        found = {**adapter, **keywords}
    else:
        names = [name for name in ARGUMENTS if getattr(adapter, name, None) is not None]
        found = {name: getattr(adapter, name) for name in names} | {**keywords}
        # A misspelt function would otherwise go unchecked, and the check would pass.
        for name in dir(adapter):
            meant = get_close_matches(name, ARGUMENTS, n=1, cutoff=0.93)
            if meant and meant[0] not in found and not name.startswith("_"):
                raise _refusal(f"the adapter has {name} and no {meant[0]}; is it misspelt?")
    if unknown := [name for name in found if name not in ARGUMENTS]:
        raise _refusal(f"{quote(unknown[0])} is not one of {', '.join(ARGUMENTS)}")
    if not found:
        raise _refusal(f"there is nothing to check; give any of {', '.join(ARGUMENTS)}")
    if found.keys() - PARTS.keys() and not found.keys() >= {"new_game", "apply"}:
        raise _refusal("a whole engine needs both new_game and apply")
    take_rules = frozenset(name for name in found if _takes_rules(name, found[name]))
    return Adapter(found, take_rules)


def _takes_rules(name: str, function: Any) -> bool:
    """Whether it does, once it is known to take the arguments that it will be given."""
    try:
        signature = inspect.signature(function)
        rules = {"rules": None} if "rules" in signature.parameters else {}
        signature.bind(*ARGUMENTS[name], **rules)
    except ValueError:  # a compiled function may not tell its parameters
        return False
    except TypeError as error:
        wanted = ", ".join(ARGUMENTS[name])
        message = f"{name} must be a function of ({wanted}) or ({wanted}, rules): {error}"
        raise _refusal(message) from None
    return bool(rules)


def _refusal(message: str) -> HokmError:
    return HokmError("bad_option", message)
