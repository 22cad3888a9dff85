"""Bots. Each is a function from a view to `(move, reason)` that keeps nothing between calls."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import MethodType, ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

from hokm.bots import basic, random
from hokm.bots.reasons import SelectionReason
from hokm.errors import HokmError, quote
from hokm.moves import Move
from hokm.shuffle import key_from
from hokm.state import View

__all__ = ["NAMES", "Bot", "BotLike", "SelectionReason", "basic", "get", "name_of", "random"]

Bot: TypeAlias = Callable[[View], tuple[Move | str, str]]
BotLike: TypeAlias = str | Bot | ModuleType

NAMES = ("random", "basic", "counting", "neural", "search")
"""Our bots, weakest first."""


def get(bot: BotLike, **options: Any) -> Bot:
    """One of our bots by name, with its options set. A callable is a bot already."""
    if isinstance(bot, str) and bot.strip().lower() in NAMES:
        bot = import_module(f"{__name__}.{bot.strip().lower()}")
    choose = getattr(bot, "choose", None) if isinstance(bot, ModuleType) else bot
    if not callable(choose):
        message = f"{quote(bot)} is not a bot; give a function or one of {', '.join(NAMES)}"
        raise HokmError("unknown_bot", message)
    if not options:
        return choose
    known = getattr(choose, "__kwdefaults__", None) or {}
    if unknown := sorted(options.keys() - known.keys()):
        takes = ", ".join(known) or "none"
        message = f"{name_of(choose)} has no option {quote(unknown[0])}; it takes {takes}"
        raise HokmError("bad_option", message)
    if "seed" in options:
        key = key_from(options["seed"])
        # With no seed, entropy is drawn once, so that the bot is still a function of the view.
        options["seed"] = key if options["seed"] is None else options["seed"]
    if check := getattr(choose, "check_options", None):
        check(**options)  # now, rather than in the middle of someone's match
    return partial(choose, **options)


def name_of(bot: BotLike) -> str:
    """What to call a bot in a message or a table."""
    choose = get(bot)
    while isinstance(choose, partial) and not hasattr(choose, "__name__"):
        choose = choose.func
    name: str = getattr(choose, "__name__", type(choose).__name__)
    if name != "choose":
        return name
    # Many bots are called `choose`, so such a one goes by the class or module that it is in.
    if isinstance(choose, MethodType):
        return type(choose.__self__).__name__
    if choose.__module__.startswith(f"{__name__}."):
        return choose.__module__.split(".")[2]
    return name if choose.__module__ == "__main__" else choose.__module__.rpartition(".")[2]


if TYPE_CHECKING:
    from hokm.bots import counting as counting
    from hokm.bots import neural as neural
    from hokm.bots import search as search
else:

    def __getattr__(name):
        # The stronger bots load on first use, since some need NumPy.
        if name in NAMES:
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
