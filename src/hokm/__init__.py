"""Hokm, the Persian trick-taking game: rules that cannot be broken, and bots that say why."""

from importlib import import_module
from typing import TYPE_CHECKING

from hokm import bots, engine, legal
from hokm.bots import SelectionReason
from hokm.cards import Card, CardSet, Rank, Suit
from hokm.engine import new_game
from hokm.errors import HokmError
from hokm.match import play_match
from hokm.moves import Call, Choice, Discard, Move, Phase, Resignation, parse_move
from hokm.rules import Rules
from hokm.state import Game, View
from hokm.table import HandResult
from hokm.trick import Trick
from hokm.trump import NoTrump, Trump

__version__ = "0.1.0"
__all__ = [
    "Call",
    "Card",
    "CardSet",
    "Choice",
    "Discard",
    "Game",
    "HandResult",
    "HokmError",
    "Move",
    "NoTrump",
    "Phase",
    "Rank",
    "Resignation",
    "Rules",
    "SelectionReason",
    "Suit",
    "Trick",
    "Trump",
    "View",
    "bots",
    "dumps",
    "engine",
    "legal",
    "loads",
    "new_game",
    "parse_move",
    "play_match",
    "position",
]

# These load on first use, so that `import hokm` is quick and needs no extra.
_MODULES = ("display", "fair", "knowledge", "positions", "record", "wire", "words")
_MODULES_WITH_EXTRAS = ("analysis", "arena", "batch", "env", "testing", "train")
_FUNCTIONS = {"dumps": "record", "loads": "record", "position": "positions"}

if TYPE_CHECKING:
    from hokm import analysis as analysis
    from hokm import arena as arena
    from hokm import batch as batch
    from hokm import display as display
    from hokm import env as env
    from hokm import fair as fair
    from hokm import knowledge as knowledge
    from hokm import record as record
    from hokm import testing as testing
    from hokm import wire as wire
    from hokm import words as words
    from hokm.positions import position
    from hokm.record import dumps, loads
else:

    def __getattr__(name):
        if name in _MODULES + _MODULES_WITH_EXTRAS:
            return import_module(f"hokm.{name}")
        if name in _FUNCTIONS:
            globals()[name] = getattr(import_module(f"hokm.{_FUNCTIONS[name]}"), name)
            return globals()[name]
        raise AttributeError(f"module 'hokm' has no attribute {name!r}")

    def __dir__():
        # `help(hokm)` fetches every name listed here, so none may need an extra.
        return sorted({*__all__, *_MODULES, "__version__"})
