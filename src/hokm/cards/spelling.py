"""How people write cards, in English and Persian, turned into canonical text such as `TH`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from hokm.errors import Code, HokmError, printable, quote

MAX_TEXT = 4096
"""The longest text that is read as a card, a list of cards or a move."""

_Meaning = TypeVar("_Meaning")
_ARABIC_LETTERS = str.maketrans({"ي": "ی", "ى": "ی", "ك": "ک", "ـ": None})
_MARKS = ("Cf", "Mn")  # joiners, direction marks, vowel signs, the madda of آ, emoji selectors
_HALF_SPACE = "\N{ZERO WIDTH NON-JOINER}"
_LONGEST_ECHO = 30
# Only at the ends of a word, and a full stop only after it: `2.5H` and `.5H` are not cards.
_OPENING, _CLOSING = "«\"'“‘(", "»\"'”’).!?؟"


def fold(text: str) -> str:
    """The text without what keyboards vary: case, digits, Arabic letters and invisible marks."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ARABIC_LETTERS)
    return "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in letters
        if unicodedata.category(letter) not in _MARKS
    )


def words(text: str, code: Code) -> list[str]:
    """The folded words of a text. One that is too long is refused with `code`."""
    return _split_words(fold(_within_limit(text, code)))


def unreadable(code: Code, text: str, complaint: str, **details: str | None) -> HokmError:
    """The refusal of what someone typed. The detail `text` is its start, made safe to show."""
    text = text.strip()
    short = text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "…"
    shown = printable(short).strip()
    message = f"{quote(text.replace(_HALF_SPACE, ' '))} {complaint}"
    return HokmError(code, message, text=shown, **details)


def vocabulary(spellings: Mapping[_Meaning, str]) -> dict[str, _Meaning]:
    """From each meaning's spellings, separated by spaces, to each folded spelling's meaning."""
    return {word: meaning for meaning, text in spellings.items() for word in fold(text).split()}


SUITS = vocabulary(
    {
        "C": "c club clubs ♣ ♧ گشنیز گیشنیز خاج geshniz gishniz khaj khaaj",
        "D": "d diamond diamonds ♦ ♢ خشت khesht",
        "H": "h heart hearts ♥ ♡ ❤ دل del",
        "S": "s spade spades ♠ ♤ پیک pik",
    }
)
_RANKS = vocabulary(
    {
        "2": "2 02 two deuce دو do",
        "3": "3 03 three سه se seh",
        "4": "4 04 four چهار چار chahar char",
        "5": "5 05 five پنج panj",
        "6": "6 06 six شش شیش shesh shish",
        "7": "7 07 seven هفت haft",
        "8": "8 08 eight هشت hasht",
        "9": "9 09 nine نه noh",
        "T": "t x 10 ten ده dah",
        "J": "j jack سرباز sarbaz sarbaaz",
        "Q": "q queen بی‌بی bibi",
        "K": "k king شاه shah shaah",
        "A": "a ace آس تک as aas tak",
    }
)
# The ezafe, which links a rank to its suit in Persian: shahe del, سه‌ی دل.
_EZAFE = vocabulary(
    {
        "2": "doye دوی",
        "3": "seye سه‌ی",
        "4": "chahare",
        "5": "panje",
        "6": "sheshe shishe",
        "7": "hafte",
        "8": "hashte",
        "9": "nohe",
        "T": "dahe",
        "J": "sarbaze sarbaaze",
        "Q": "bibie bibiye بی‌بی‌ی",
        "K": "shahe shaahe",
        "A": "ase aase take",
    }
)
_AFTER_RANK = ("of", "لو", "لوی", "خال", "lo", "lu", "loo", "loye", "luye", "looye", "khal")
_RANKS |= {word + filler: rank for word, rank in _RANKS.items() for filler in _AFTER_RANK} | _EZAFE
_FILLERS = frozenset((*_AFTER_RANK, "the", "e", "ye", "ی"))
_OBJECT_MARKS = ("رو", "را", "ro", "ra")
_BETWEEN_CARDS = r"[,،;؛\r\n]|\b(?:and|و)\b"
_LONGEST_CARD = max(map(len, _RANKS)) + max(map(len, SUITS))


def canonical(text: str) -> list[str]:
    """The cards in a text, in order, each as rank then suit."""
    groups = re.split(_BETWEEN_CARDS, fold(_within_limit(text, "bad_card")))
    try:
        return [card for group in groups for card in _read_group(_split_words(group))]
    except _UnreadError as unread:
        typed = _as_typed(text, unread.words)
        raise unreadable("bad_card", typed, unread.complaint, **unread.details) from None


class _UnreadError(Exception):
    """Folded words that make no card. `canonical` finds how they were typed."""

    def __init__(self, words: Sequence[str], complaint: str, **details: str) -> None:
        self.words, self.complaint, self.details = words, complaint, details


def _as_typed(text: str, wanted: Sequence[str]) -> str:
    """The shortest stretch of a text that folds to these words, or failing that, all of it."""
    pieces = list(re.finditer(r"[^\s,،;؛]+", text))
    for length in range(4):
        for first, last in zip(pieces, pieces[length:], strict=False):
            stretch = text[first.start() : last.end()]
            if _split_words(fold(stretch)) == list(wanted):
                return stretch
    return text


def _within_limit(text: str, code: Code) -> str:
    if len(text) > MAX_TEXT:
        raise HokmError(code, f"{len(text):,} characters are too many; the limit is {MAX_TEXT:,}")
    return text


def _split_words(folded: str) -> list[str]:
    folded = re.sub(r"(بی|bi)[\s_-]+\1", r"\1\1", folded)
    bare = (word.lstrip(_OPENING).rstrip(_CLOSING) for word in re.findall(r"[^\s_:-]+", folded))
    found = [word for word in bare if word and word not in _FILLERS]
    # Only at the end, where it cannot be part of a denial: دل رو نه is "not hearts".
    return found[:-1] if found[1:] and found[-1] in _OBJECT_MARKS else found


def _read_group(group: list[str]) -> list[str]:
    """The cards in words that have no comma between them.

    `as` is both a rank (`as del`) and a whole card. Every other rank or suit needs a partner, so
    the number of those words says whether one `as` stands alone.
    """
    aces = [place for place, word in enumerate(group) if word == "as"]
    halves = sum(word in _RANKS or word in SUITS for word in group)
    choices: list[list[int]] = [[place] for place in aces[:5]] if halves % 2 else [[]]
    readings = set()
    for alone in choices:
        try:
            readings.add(_pair_up(group, alone))
        except _UnreadError:
            continue
    if len({frozenset(reading) for reading in readings}) > 1:
        raise _UnreadError(group, "can be read two ways; put commas between the cards")
    if readings:
        return list(min(readings))
    return list(_pair_up(group, [p for p in aces if SUITS.keys().isdisjoint(group[p + 1 : p + 2])]))


def _pair_up(group: list[str], lone_aces: Iterable[int]) -> tuple[str, ...]:
    rest = ["sa" if place in lone_aces else word for place, word in enumerate(group)][::-1]
    cards = []
    while rest:
        word = rest.pop()
        if word in _RANKS or word in SUITS:
            partner = rest.pop() if rest else ""
            card, word = _card(word, partner), f"{word} {partner}".strip()
        elif len(word) > 3 and word.endswith("s") and word[:-1] in _RANKS:
            card = None  # "kings" is a plural, not the king of spades
        else:
            cuts = range(1, min(len(word), _LONGEST_CARD))
            card = next(filter(None, (_card(word[:cut], word[cut:]) for cut in cuts)), None)
        if card is None:
            raise _not_a_card(word)
        cards.append(card)
    return tuple(cards)


def _card(first: str, second: str) -> str | None:
    for rank, suit in ((first, second), (second, first)):
        if rank in _RANKS and suit in SUITS:
            return _RANKS[rank] + SUITS[suit]
    return None


def _not_a_card(text: str) -> _UnreadError:
    if text in _RANKS:
        complaint = f"is only a rank; add the suit, as in {_RANKS[text].replace('T', '10')}H"
        return _UnreadError([text], complaint, lacks="suit")
    if text in SUITS:
        complaint = f"is only a suit; add the rank, as in A{SUITS[text]}"
        return _UnreadError([text], complaint, lacks="rank")
    letters = re.sub(r"[\d ]", "", text)
    numbered = re.search(r"\d", text) and (not letters or letters in SUITS)
    why = ": numbering schemes differ from program to program, so" if numbered else ";"
    advice = "write a rank (2 to 10, J, Q, K, A) and a suit, as in AS or 10H"
    return _UnreadError(text.split(), f"is not a card{why} {advice}")
