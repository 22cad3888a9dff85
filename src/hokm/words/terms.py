"""The game's own words: cards, calls, moves, numbers, seats and sides."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from hokm.cards import Card, Rank, Suit
from hokm.errors import HokmError, quote
from hokm.moves import Choice, Phase
from hokm.trump import NoTrump

LANGUAGES = ("en", "fa")
Names: TypeAlias = Sequence[str | None] | Mapping[int, str] | None
Pair: TypeAlias = tuple[str, str]
"""The English, then the Persian."""

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_PERSIAN_RANKS = "دو سه چهار پنج شش هفت هشت نه ده سرباز بی‌بی شاه آس"

RANKS: dict[Rank, Pair] = {
    rank: (rank.name.lower(), persian)
    for rank, persian in zip(Rank, _PERSIAN_RANKS.split(" "), strict=True)
}
TRUMPS: dict[Suit | NoTrump, Pair] = {
    Suit.CLUBS: ("clubs", "گشنیز"),
    Suit.DIAMONDS: ("diamonds", "خشت"),
    Suit.HEARTS: ("hearts", "دل"),
    Suit.SPADES: ("spades", "پیک"),
    NoTrump.SARAS: ("saras", "سرس"),
    NoTrump.NARAS: ("naras", "نرس"),
    NoTrump.AS_NARAS: ("as naras", "آس نرس"),
}
CHOICES: dict[Choice, Pair] = {
    Choice.REDEAL: ("redeal", "پخش دوباره"),
    Choice.KEEP: ("keep", "نگه می‌دارم"),
    Choice.PASS: ("pass", "نمی‌خواهم"),
    Choice.BAM: ("bam", "بام"),
    Choice.STOP: ("stop", "بس"),
}
PHASES: dict[Phase, Pair] = {
    Phase.TRUMP: ("naming trump", "تعیین حکم"),
    Phase.DISCARD: ("discarding", "سوزاندن برگ"),
    Phase.DRAW: ("drawing", "برداشتن برگ"),
    Phase.PLAY: ("playing a card", "بازی کردن برگ"),
    Phase.BAM: ("choosing bam or stop", "انتخاب بام یا بس"),
    Phase.OVER: ("the end of the match", "پایان بازی"),
}


def pick(pair: Pair, lang: str) -> str:
    """The English or the Persian of a pair."""
    if lang not in LANGUAGES:
        raise HokmError("bad_option", f"lang must be 'en' or 'fa', not {quote(lang)}")
    return pair[lang == "fa"]


def digits(number: int | str, lang: str = "en") -> str:
    """A number, or a text with numbers in it, in the language's own digits."""
    return pick((str(number), str(number).translate(_PERSIAN_DIGITS)), lang)


def card_name(card: Card, lang: str) -> str:
    rank, suit = pick(RANKS[card.rank], lang), pick(TRUMPS[card.suit], lang)
    return pick((f"{rank} of {suit}", f"{rank} {suit}"), lang)


def seat_name(seat: int, lang: str = "en", names: Names = None) -> str:
    """A seat's name from `names`, or if it has none there, `Seat 2` or `بازیکن ۲`."""
    if isinstance(names, str) or not isinstance(names, Sequence | Mapping | None):
        raise HokmError("bad_option", f"names must be a list with one a seat, not {quote(names)}")
    unnamed = digits(pick((f"Seat {seat}", f"بازیکن {seat}"), lang), lang)
    by_seat = names if isinstance(names, Mapping) else dict(enumerate(names or ()))
    return str(by_seat.get(seat) or unnamed)


def side_name(seats: Iterable[int], lang: str = "en", names: Names = None) -> str:
    """The names of a side's seats, joined."""
    return listed([seat_name(seat, lang, names) for seat in seats], lang)


def listed(items: Sequence[str], lang: str) -> str:
    """`a, b and c`."""
    comma, last = pick((", ", "، "), lang), pick((" and ", " و "), lang)
    return last.join(filter(None, [comma.join(items[:-1]), *items[-1:]]))
