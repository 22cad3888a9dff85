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
    # counting, leading
    CASH_OUT = auto()
    LEAD_FOR_OVERRUFF = auto()
    SET_UP_SIDE_SUIT = auto()
    DRAW_TRUMPS = auto()
    RETURN_TRUMP = auto()
    CASH_WINNER = auto()
    RUN_LONG_SUIT = auto()
    GIVE_A_RUFF = auto()
    RETURN_PARTNERS_SUIT = auto()
    LEAD_SINGLETON = auto()
    CONTINUE_SUIT = auto()
    WEAR_DOWN_TRUMPS = auto()
    LEAD_FROM_SEQUENCE = auto()
    FORCE_A_TRUMP = auto()
    LEAD_LONG_SUIT = auto()
    LEAD_HIGH_TRUMP = auto()
    # counting, playing to a trick
    HOLD_UP = auto()
    THIRD_HAND_HIGH = auto()
    SECOND_HAND_LOW = auto()
    AVOID_OVERRUFF = auto()
    RUFF = auto()
    RUFF_UNSURE_PARTNER = auto()
    # counting, elsewhere
    CALL_NO_TRUMP = auto()
    REDEAL_WEAK_HAND = auto()
    TRY_FOR_BAM = auto()
    # neural and search
    RATED_BEST = auto()
    """The network rates this move above the others."""
    CHEAPEST_AS_GOOD = auto()
    """Several moves are as good as each other, and this is the cheapest."""
    BEST_THAT_SPARES = auto()
    """The network's first choice would throw a winner or a king's guard; this is its next."""
    LOOKED_AHEAD = auto()
    """It did best when the hand was played on over likely layouts of the hidden cards."""

    def __repr__(self) -> str:
        return f"SelectionReason.{self.name}"


Decision: TypeAlias = tuple[Move, SelectionReason]
