"""Suits, ranks and the 52 cards."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import total_ordering
from itertools import islice
from typing import Any

from hokm.cards import spelling
from hokm.errors import Code, HokmError, quote
from hokm.value import Frozen


class Suit(StrEnum):
    """A suit, equal to its letter. They sort clubs, diamonds, hearts, spades."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    def __init__(self, letter: str) -> None:
        self.order = "CDHS".index(letter)
        self.symbol = "♣♦♥♠"[self.order]
        self.mask = 0x1FFF << 13 * self.order

    def __repr__(self) -> str:
        return f"Suit.{self.name}"

    @classmethod
    def parse(cls, text: str) -> "Suit":
        """Read `H`, `hearts`, `♥`, `دل` or `del`."""
        word = " ".join(spelling.words(text, "bad_card")) if isinstance(text, str) else ""
        if word not in spelling.SUITS:
            raise HokmError("bad_card", f"{quote(text)} is not a suit; write C, D, H or S")
        return cls(spelling.SUITS[word])


class Rank(IntEnum):
    """A rank, from 2 to 14 for the ace. Which rank wins depends on the call: see `hokm.trump`."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return "23456789TJQKA"[self - 2]

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


@total_ordering
class Card(Frozen):
    """One of the 52 cards: `Card("AS")`, `Card("ten of hearts")` or `Card.of(rank, suit)`.

    Each exists once. Cards sort by suit, then rank, and `index` is the place in that order.
    """

    __slots__ = ("_text", "bit", "index", "rank", "suit")
    rank: Rank
    suit: Suit
    index: int
    bit: int
    _text: str

    def __new__(cls, text: "str | Card") -> "Card":
        return read_card(text)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read one card in any spelling, English or Persian."""
        return read_card(text)

    @classmethod
    def of(cls, rank: Rank, suit: Suit) -> "Card":
        """The card of this rank and suit."""
        return read_card(f"{rank!s}{suit!s}")

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self._text,)

    def __str__(self) -> str:
        return self._text

    def __format__(self, spec: str) -> str:
        return format(self._text, spec)

    def _repr_svg_(self) -> str:
        from hokm.display import svg

        return svg(self)

    def __repr__(self) -> str:
        return f"Card({self._text!r})"


def _print_card(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    index = 13 * suit.order + rank - 2
    text = f"{rank!s}{suit}"
    fields = {"rank": rank, "suit": suit, "index": index, "bit": 1 << index, "_text": text}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


DECK = tuple(_print_card(rank, suit) for suit in Suit for rank in Rank)
"""All 52 cards in order, so that `DECK[card.index] is card`."""

_BY_TEXT = {str(card): card for card in DECK}


def read_card(card: object) -> Card:
    """One card, given as itself or as text."""
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        if card is None:
            raise HokmError("missing_input", "a card is needed, not None")
        why = " (numbering schemes differ from program to program)" if isinstance(card, int) else ""
        raise HokmError("bad_card", f"{quote(card)} is not a card{why}; give text such as 'AS'")
    if card in _BY_TEXT:
        return _BY_TEXT[card]
    found = spelling.canonical(card)
    if len(found) != 1:
        raise spelling.unreadable("bad_card", card, "is not one card; write one, as in AS or 10H")
    return _BY_TEXT[found[0]]


def read_cards(cards: object, repeat_code: Code = "bad_card") -> tuple[Card, ...]:
    """Different cards in the order given, from one text or from several cards or texts."""
    if cards is None:
        raise HokmError("missing_input", "cards are needed, not None")
    if isinstance(cards, str):
        # Canonical lists, as records hold them, skip the spelling rules.
        names = cards.split(" ", len(DECK))
        cards = names if _BY_TEXT.keys() >= set(names) else spelling.canonical(cards)
    if not isinstance(cards, Iterable) or isinstance(cards, bytes):
        raise HokmError("bad_card", f"{quote(cards)} is not a list of cards; write 'AS 10H 2C'")
    # Any 53 cards hold a repeat, so an endless iterable is refused too.
    found = tuple(map(read_card, islice(cards, len(DECK) + 1)))
    if len(set(found)) < len(found):
        twice = next(card for card in found if found.count(card) > 1)
        raise HokmError(repeat_code, f"{twice} is repeated; give each card once", card=str(twice))
    return found
