"""The calls that a hakem can make, and who beats whom under each."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from hokm.cards import DECK, Card, Rank, Suit, mask_of, spelling
from hokm.errors import Code, HokmError, quote
from hokm.value import Value


class NoTrump(StrEnum):
    """A call that makes no suit trump."""

    SARAS = "saras"
    """Ace is high."""
    NARAS = "naras"
    """Reversed: two is highest, ace lowest."""
    AS_NARAS = "as_naras"
    """Ace is highest, then two, three and so on down to the king."""

    def __repr__(self) -> str:
        return f"NoTrump.{self.name}"


Trump: TypeAlias = Suit | NoTrump
TRUMPS: tuple[Trump, ...] = (*Suit, *NoTrump)


class Call(Value):
    """The hakem names trump: `Call("S")`, whose token is `trump:S`."""

    __slots__ = ("trump",)
    trump: Trump

    def __new__(cls, trump: "TrumpLike") -> "Call":
        return cls._make(read_trump(trump))

    def __str__(self) -> str:
        return f"trump:{self.trump}"

    def __repr__(self) -> str:
        return f"Call({str(self.trump)!r})"


TrumpLike: TypeAlias = Trump | Call | str


def strength(rank: Rank, trump: Trump) -> int:
    """How strong a rank is within its suit, from 0 to 12."""
    if trump == NoTrump.NARAS:
        return Rank.ACE - rank
    if trump == NoTrump.AS_NARAS:
        return 12 if rank == Rank.ACE else Rank.KING - rank
    return rank - Rank.TWO


def beats(card: Card, best: Card, trump: Trump) -> bool:
    """Whether `card` takes a trick that `best` holds so far."""
    if card.suit is best.suit:
        return strength(card.rank, trump) > strength(best.rank, trump)
    return card.suit == trump


class _Beaters(dict[Trump, tuple[int, ...]]):
    # Filled on first use: working out all seven calls would double the time of `import hokm`.
    def __missing__(self, trump: Trump) -> tuple[int, ...]:
        masks = tuple(mask_of(card for card in DECK if beats(card, best, trump)) for best in DECK)
        return self.setdefault(trump, masks)


BEATERS: dict[Trump, tuple[int, ...]] = _Beaters()
"""`BEATERS[trump][best.index]` is the mask of the cards that beat `best`."""


def winning_place(cards: Sequence[Card], trump: Trump) -> int:
    """Which of a trick's cards holds it, counting from 0 for the lead."""
    beaters, best = BEATERS[trump], 0
    for place in range(1, len(cards)):
        if beaters[cards[best].index] & cards[place].bit:
            best = place
    return best


_SPELLINGS: dict[str, Trump] = {word: Suit(letter) for word, letter in spelling.SUITS.items()}
_SPELLINGS |= spelling.vocabulary(
    {
        NoTrump.SARAS: "saras sars سرس",
        NoTrump.NARAS: "naras nars نرس",
        NoTrump.AS_NARAS: "asnaras aasnaras taknaras آس‌نرس تک‌نرس",
    }
)

# In speech "is" becomes an ending: حکم دله, hokm dele.
_SPELLINGS |= {
    word + ("e" if word.isascii() else "ه"): call
    for word, call in _SPELLINGS.items()
    if len(word) > 1
}
_TRUMP = spelling.vocabulary({True: "trump trumps hokm hokme حکم حکمه"})
_IS = spelling.vocabulary({True: "is are ast hast است هست"})


def says_trump(words: Sequence[str]) -> bool:
    """Whether these folded words have the form of a call, such as `trump:H` or `دل حکمه`."""
    return not _TRUMP.keys().isdisjoint(words)


def read_trump(trump: object, code: Code = "bad_move") -> Trump:
    """A suit or a no-trump call: itself, its `Call`, or text in English or Persian."""
    if isinstance(trump, Suit | NoTrump):
        return trump
    if isinstance(trump, Call):
        return trump.trump
    complaint = f"is not a call; write one of {', '.join(TRUMPS)}"
    if not isinstance(trump, str):
        raise HokmError(code, f"{quote(trump)} {complaint}")
    words = spelling.words(trump, code)
    if says_trump(words):
        words = [word for word in words if word not in _TRUMP and word not in _IS]
    if "".join(words) not in _SPELLINGS:
        raise spelling.unreadable(code, trump, complaint, phase="trump")
    return _SPELLINGS["".join(words)]
