"""The kinds of event. Each is what one seat, or a spectator, saw happen."""

import re
from dataclasses import dataclass
from typing import ClassVar

from hokm.cards import Card, CardSet
from hokm.moves import Move, Phase
from hokm.rules import Rules
from hokm.trick import Trick
from hokm.trump import Trump


@dataclass(frozen=True)
class Event:
    """Something that happened at the table. One move can cause several, all with one version."""

    type: ClassVar[str]
    """Its name in JSON: `card_played` for a `CardPlayed`."""
    version: int
    """The game's version once it had happened."""

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"\B([A-Z])", r"_\1", cls.__name__).lower()


@dataclass(frozen=True)
class MatchStarted(Event):
    rules: Rules


@dataclass(frozen=True)
class HakemChosen(Event):
    """The first hakem of the match."""

    seat: int
    turned: tuple[tuple[int, Card], ...]
    """The cards turned up for each seat until the first ace; none if the hakem was given."""


@dataclass(frozen=True)
class DealStarted(Event):
    """The table is cleared and a new deck is shuffled."""

    hand_number: int
    hakem: int
    redeals: int


@dataclass(frozen=True)
class CardsDealt(Event):
    """The hakem's five cards, or once trump is named, the rest."""

    counts: tuple[int, ...]
    """How many each seat got."""
    cards: CardSet
    """Those that the viewer got."""


@dataclass(frozen=True)
class TurnStarted(Event):
    """A seat is to move. This is the last event of every version until the match is over."""

    seat: int
    phase: Phase
    legal: tuple[Move, ...]
    """Empty unless the viewer is that seat."""
    offered: Card | None
    """Two players: the top of the stock, if the viewer is to keep it or pass."""


@dataclass(frozen=True)
class RedealAsked(Event):
    seat: int


@dataclass(frozen=True)
class TrumpNamed(Event):
    seat: int
    trump: Trump


@dataclass(frozen=True)
class CardDiscarded(Event):
    """Two players: one of the five opening discards."""

    seat: int
    card: Card | None
    """`None` unless the viewer is that seat."""


@dataclass(frozen=True)
class CardDrawn(Event):
    """Two players: a turn at the stock, which takes one card and discards another."""

    seat: int
    kept: bool
    """Whether the card taken was the one offered."""
    taken: Card | None
    discarded: Card | None
    """Like `taken`, `None` unless the viewer saw it."""


@dataclass(frozen=True)
class CardPlayed(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class TrickWon(Event):
    seat: int
    side: int
    trick: Trick
    tricks: tuple[int, ...]
    """By side, this one included."""


@dataclass(frozen=True)
class BamDecided(Event):
    """A seat with a kot chose to play on for every trick, or to stop."""

    seat: int
    bam: bool


@dataclass(frozen=True)
class HandScored(Event):
    hand_number: int
    winner: int
    """A side."""
    seats: tuple[int, ...]
    """The seats of that side."""
    points: int
    tricks: tuple[int, ...]
    kot: bool
    hakem_kot: bool
    """Whether it was a kot against the hakem."""
    score: tuple[int, ...]
    """By side, these points included."""


@dataclass(frozen=True)
class Resigned(Event):
    seat: int


@dataclass(frozen=True)
class MatchWon(Event):
    winner: int
    """A side."""
    seats: tuple[int, ...]
    """The seats of that side."""
    score: tuple[int, ...]


EVENTS: tuple[type[Event], ...] = tuple(Event.__subclasses__())
"""Every kind of event."""
