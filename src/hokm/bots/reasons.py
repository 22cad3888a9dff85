"""Why a bot chose its move."""

from enum import StrEnum, auto
from typing import TypeAlias

from hokm.moves import Move


class SelectionReason(StrEnum):
    """The reason that one of our bots gives. It can give a hand away, so show it with care."""

    # basic, in a trick
    LEAD = auto()
    SUPPORT_PARTNER = auto()
    BEAT_OPPONENT = auto()
    DISCARD = auto()
    # basic, elsewhere
    LONGEST_SUIT = auto()
    SHED_CHEAPEST = auto()
    KEEP_STRONG_CARD = auto()
    PASS_WEAK_CARD = auto()
    TAKE_KOT = auto()
    # random
    RANDOM = auto()
    # any bot above basic
    ONLY_MOVE = auto()

    def __repr__(self) -> str:
        return f"SelectionReason.{self.name}"


Decision: TypeAlias = tuple[Move, SelectionReason]
