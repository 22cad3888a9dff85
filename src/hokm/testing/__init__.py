"""Verifies a Hokm bot or engine. Only the strategies need Hypothesis, from the `testing` extra."""

from importlib import import_module
from typing import TYPE_CHECKING

from hokm.testing.bot_check import check_bot
from hokm.testing.cases import vectors
from hokm.testing.corpus import RULE_SETS
from hokm.testing.engine_check import check_engine
from hokm.testing.reproduce import game_from, reproduction

_STRATEGIES = ("cards", "games", "hands", "rules", "tricks", "views")
__all__ = [
    "RULE_SETS",
    "cards",
    "check_bot",
    "check_engine",
    "game_from",
    "games",
    "hands",
    "reproduction",
    "rules",
    "tricks",
    "vectors",
    "views",
]

if TYPE_CHECKING:
    from hokm.testing.strategies import cards, games, hands, rules, tricks, views
else:

    def __getattr__(name):
        if name in _STRATEGIES:
            return getattr(import_module("hokm.testing.strategies"), name)
        raise AttributeError(f"module 'hokm.testing' has no attribute {name!r}")

    def __dir__():
        return list(__all__)
