"""The phases of a hand, the moves made in each, and their tokens."""

from contextlib import suppress
from enum import StrEnum
from typing import TypeAlias

from hokm.cards import DECK, Card, read_card, spelling
from hokm.errors import HokmError, quote, whole_number
from hokm.trump import TRUMPS, read_trump, says_trump
from hokm.trump import Call as Call
from hokm.value import Value


class Phase(StrEnum):
    """What the seat on turn has to decide."""

    TRUMP = "trump"
    DISCARD = "discard"
    DRAW = "draw"
    PLAY = "play"
    BAM = "bam"
    OVER = "over"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


class Discard(Value):
    """With two players, a card is put away face down: `Discard("2C")`, token `discard:2C`."""

    __slots__ = ("card",)
    card: Card

    def __new__(cls, card: Card | str) -> "Discard":
        return cls._make(read_card(card))

    def __str__(self) -> str:
        return f"discard:{self.card}"

    def __repr__(self) -> str:
        return f"Discard({str(self.card)!r})"


class Choice(StrEnum):
    """A move that is one word."""

    REDEAL = "redeal"
    KEEP = "keep"
    PASS = "pass"
    BAM = "bam"
    STOP = "stop"

    def __repr__(self) -> str:
        return f"Choice.{self.name}"


class Resignation(Value):
    """A seat gave up the match. It ends a game's `moves`, but is never among the legal ones."""

    __slots__ = ("seat",)
    seat: int

    def __new__(cls, seat: int) -> "Resignation":
        return cls._make(whole_number(seat, 0, 3, "bad_seat", "the seat"))

    def __str__(self) -> str:
        return f"resign:{self.seat}"


Move: TypeAlias = Card | Call | Discard | Choice

CALLS = {trump: Call(trump) for trump in TRUMPS}
DISCARDS = {card: Discard(card) for card in DECK}
MOVES: tuple[Move, ...] = (*DECK, *CALLS.values(), *DISCARDS.values(), *Choice)
"""Every move that there is."""
RESIGNATIONS = {str(each): each for each in map(Resignation, range(4))}
"""By token. `parse_move` does not read these, so that no client can resign for another seat."""

_BY_TOKEN = {str(move): move for move in MOVES}
_PHASE_OF_KIND = {Card: Phase.PLAY, Call: Phase.TRUMP, Discard: Phase.DISCARD}
_PHASE_OF_CHOICE = {
    Choice.REDEAL: Phase.TRUMP,
    Choice.KEEP: Phase.DRAW,
    Choice.PASS: Phase.DRAW,
    Choice.BAM: Phase.BAM,
    Choice.STOP: Phase.BAM,
}
_CHOICES = spelling.vocabulary(
    {
        Choice.REDEAL: "redeal دوباره پخش‌دوباره ده‌کم",
        Choice.KEEP: "keep نگه‌دار نگه‌می‌دارم بردار برمی‌دارم می‌خواهم می‌خوام",
        Choice.PASS: "pass پاس رد نمی‌خواهم نمی‌خوام",
        Choice.BAM: "bam baam بام",
        Choice.STOP: "stop بس کافی توقف",
    }
)
_DISCARD = spelling.vocabulary({True: "discard بسوزان دور"})
_ONE_WORD: dict[object, str] = {Phase.DRAW: "keep or pass", Phase.BAM: "bam or stop"}


def phase_of(move: Move) -> Phase:
    """The phase in which a move is made."""
    return _PHASE_OF_CHOICE[move] if isinstance(move, Choice) else _PHASE_OF_KIND[type(move)]


def read_phase(phase: object) -> Phase | None:
    """A phase, given as itself or by name, or `None` for none in particular."""
    if phase is not None and phase not in tuple(Phase):
        raise HokmError("bad_option", f"{quote(phase)} is not a phase: {', '.join(Phase)}")
    return None if phase is None else Phase(str(phase))


def parse_move(text: Move | str, *, phase: Phase | str | None = None) -> Move:
    """Read a token such as `AS`, `trump:S`, `discard:2C` or `keep`, in English or Persian.

    Given the phase, it also reads what a person types there: `دل` to call hearts, `2C` to discard.
    """
    if isinstance(text, Move):
        return text
    if not isinstance(text, str):
        raise HokmError("bad_move", f"{quote(text)} is not a move; give a token such as 'AS'")
    if phase is None and text in _BY_TOKEN:
        return _BY_TOKEN[text]
    phase = read_phase(phase)
    words = spelling.words(text, "bad_move")
    if "".join(words) in _CHOICES:
        return _CHOICES["".join(words)]
    try:
        return _read_phrase(text, words, phase)
    except HokmError as error:
        others = "" if phase else f" (other moves: trump:S, discard:2C, {', '.join(Choice)})"
        facts = error.details | {"phase": phase and str(phase)}
        raise HokmError("bad_move", error.message + others, **facts) from None


def _read_phrase(text: str, words: list[str], phase: str | None) -> Move:
    if says_trump(words):
        return CALLS[read_trump(text)]
    if words and words[0] in _DISCARD:
        with suppress(HokmError):
            return DISCARDS[read_card(" ".join(words[1:]))]
        raise spelling.unreadable("bad_move", text, "is not a discard; write, say, discard:2C")
    try:
        # A card typed out of season is still a card, so that the engine can say what is wrong.
        card = read_card(text)
    except HokmError:
        if phase == Phase.TRUMP:
            return CALLS[read_trump(text)]
        if phase in _ONE_WORD:
            complaint = f"is not a move; write {_ONE_WORD[phase]}"
            raise spelling.unreadable("bad_move", text, complaint) from None
        raise
    return DISCARDS[card] if phase == Phase.DISCARD else card
