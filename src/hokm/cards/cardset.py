"""A set of cards, kept as one 52-bit integer."""

from collections.abc import Iterable, Iterator, Set
from operator import attrgetter
from typing import Any, TypeAlias

from hokm.cards.card import DECK, Card, Suit, read_card, read_cards
from hokm.errors import whole_number
from hokm.value import Value

CardsLike: TypeAlias = str | Iterable[Card | str]


def _holdings(suit: Suit) -> list[tuple[Card, ...]]:
    """All 8,192 holdings in a suit, listed by their 13 bits."""
    holdings: list[tuple[Card, ...]] = [()]
    for card in DECK[13 * suit.order :][:13]:
        highest = (card,)
        holdings += [lower + highest for lower in holdings]
    return holdings


_CLUBS, _DIAMONDS, _HEARTS, _SPADES = map(_holdings, Suit)
_bit = attrgetter("bit")


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards whose bits are set, from clubs to spades, low to high."""
    return (
        _CLUBS[mask & 0x1FFF]
        + _DIAMONDS[mask >> 13 & 0x1FFF]
        + _HEARTS[mask >> 26 & 0x1FFF]
        + _SPADES[mask >> 39]
    )


def mask_of(cards: Iterable[Card]) -> int:
    """The bits of these cards, which must all differ."""
    return sum(map(_bit, cards))


class CardSet(Value, Set[Card]):
    """An immutable set of cards that runs from clubs to spades, low to high.

    `CardSet("AS 3S 5D")` and `CardSet(["AS", "3S", "5D"])` are the same set. It has the operators
    of a `frozenset`. In `mask`, bit `card.index` is set for each card.
    """

    __slots__ = ("mask",)
    mask: int

    def __new__(cls, cards: CardsLike = ()) -> "CardSet":
        return cls._make(mask_of(read_cards(cards)))

    @classmethod
    def parse(cls, text: str) -> "CardSet":
        """Read a list of cards in any spelling, English or Persian."""
        return cls(text)

    @classmethod
    def from_mask(cls, mask: int) -> "CardSet":
        """The set whose `mask` this is."""
        return cls._make(whole_number(mask, 0, ALL_CARDS.mask, "bad_card", "a mask of cards"))

    @classmethod
    def _from_iterable(cls, cards: Iterable[Any]) -> Any:
        return cls(set(map(read_card, cards)))

    def of_suit(self, suit: Suit | str) -> "CardSet":
        """The cards of one suit."""
        suit = suit if isinstance(suit, Suit) else Suit.parse(suit)
        return CardSet._make(self.mask & suit.mask)

    def adding(self, card: Card | str) -> "CardSet":
        """This set with one more card."""
        return CardSet._make(self.mask | read_card(card).bit)

    def without(self, card: Card | str) -> "CardSet":
        """This set less one card."""
        return CardSet._make(self.mask & ~read_card(card).bit)

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card | str) and self.mask & read_card(card).bit != 0

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self.mask))

    def __reversed__(self) -> Iterator[Card]:
        return reversed(cards_in(self.mask))

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __and__(self, other: Iterable[Any]) -> "CardSet":
        return CardSet._make(self.mask & read_hand(other).mask)

    def __or__(self, other: Iterable[Any]) -> "CardSet":
        return CardSet._make(self.mask | read_hand(other).mask)

    def __sub__(self, other: Iterable[Any]) -> "CardSet":
        return CardSet._make(self.mask & ~read_hand(other).mask)

    def __xor__(self, other: Iterable[Any]) -> "CardSet":
        return CardSet._make(self.mask ^ read_hand(other).mask)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self.mask == other.mask
        return frozenset(self) == other if isinstance(other, Set) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))  # as it equals a frozenset of the same cards

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def _repr_svg_(self) -> str:
        from hokm.display import svg

        return svg(self)

    def __repr__(self) -> str:
        return f"CardSet({str(self)!r})"


NO_CARDS = CardSet()
ALL_CARDS = CardSet(DECK)


def read_hand(cards: CardsLike) -> CardSet:
    """A set of cards, given as itself, as text, or as several cards or texts."""
    return cards if type(cards) is CardSet else CardSet(cards)
