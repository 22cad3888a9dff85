"""Options that several commands share: the house rules, seeds and bots."""

import argparse
import re
import sys
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from hokm import bots
from hokm.errors import HokmError, quote
from hokm.rules import STANDARD, Rules
from hokm.trump import NoTrump

_POINTS = {
    "target": "points that win the match",
    "kot_points": "what the hakem's side scores for the first seven tricks",
    "hakem_kot_points": "what any other side scores for them",
}
_SWITCHES = {
    "redeal": "a hakem with no A, K, Q or J may ask for a new deck",
    "bam": "a side with a kot may play on for every trick and the match",
    "first_to_seven": "three players: seven tricks win at once",
}


def add_rules(parser: argparse.ArgumentParser) -> None:
    """A flag for each field of `Rules`. One that is not given is `None` in the arguments."""
    add = parser.add_argument_group("rules").add_argument
    add("--players", type=int, metavar="N", help=f"2, 3 or 4 (default: {STANDARD.players})")
    for name, meaning in _POINTS.items():
        default = getattr(STANDARD, name)
        add(_flag(name), type=int, metavar="N", help=f"{meaning} (default: {default})")
    add(
        "--no-trump",
        nargs="+",
        action="extend",
        metavar="CALL",
        help=f"extra calls that the hakem may make: {', '.join(NoTrump)}",
    )
    for name, meaning in _SWITCHES.items():
        add(_flag(name), action="store_true", default=None, help=meaning)
    add(
        "--removed-card",
        metavar="CARD",
        help=f"three players: the two that is taken out (default: {STANDARD.removed_card})",
    )
    add(
        "--see-discard",
        action=argparse.BooleanOptionalAction,
        help="two players: whether keeping a card shows the one discarded after it (default: yes)",
    )


def rules_from(args: argparse.Namespace) -> Rules:
    """The rules that the flags of `add_rules` ask for."""
    given = {name: getattr(args, name) for name in STANDARD.as_dict()}
    if calls := given["no_trump"]:
        given["no_trump"] = re.findall(r"[^,،]+", ",".join(calls))
    return Rules(**{name: value for name, value in given.items() if value is not None})


def seed(text: str) -> int | str:
    """Digits are an integer, so that `--seed 7` plays the game that `seed=7` does."""
    return int(text) if re.fullmatch(r"\s*[-+]?\d+\s*", text) else text


def bot(text: str) -> bots.Bot:
    """`read_bot`, as the type of an argument."""
    try:
        return read_bot(text)
    except HokmError as error:
        raise argparse.ArgumentTypeError(error.message) from None


def read_bot(text: str) -> bots.Bot:
    """One of our bots by name, or a user's as `module:function`, found in the current folder."""
    if ":" in text:
        return _as_typed(bots.get(_imported(text)), text)
    if text.strip().lower() not in bots.NAMES:
        raise HokmError("unknown_bot", _no_such_bot(text))
    return bots.get(text)


def _as_typed(found: bots.Bot, text: str) -> bots.Bot:
    """The same bot, which tables and messages now call what the user did."""
    named = partial(found)
    vars(named)["__name__"] = text
    return named


def _no_such_bot(text: str) -> str:
    stem = text.removesuffix(".py")
    is_file = stem != text or Path(f"{stem}.py").is_file()
    module = ".".join(Path(stem).parts) if is_file and not Path(stem).is_absolute() else "mybot"
    own = f"or your own as module:function, such as {module}:choose"
    return f"{quote(text)} is not a bot; give one of {', '.join(bots.NAMES)}, {own}"


def _imported(text: str) -> bots.Bot:
    module, _, name = text.rpartition(":")
    # `python -m hokm` has the current folder on the path, and the `hokm` script does not.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found: bots.Bot = attrgetter(name)(import_module(module.removesuffix(".py")))
    except (ImportError, AttributeError, SyntaxError, TypeError, ValueError) as error:
        raise HokmError("unknown_bot", f"cannot load {quote(text)}: {error}") from None
    return found


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
