"""Labels, names and numbers in one language. The game's own words come from `hokm.words`."""

import unicodedata
from collections.abc import Iterable

from hokm import words
from hokm.bots import SelectionReason
from hokm.cards import Card
from hokm.display.labels import LABELS
from hokm.display.shapes import shortened
from hokm.errors import HokmError
from hokm.trick import Trick
from hokm.trump import Trump
from hokm.wire import Event
from hokm.words import Names

LONGEST_NAME = 40

_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_NOT_XML = "\ufffe\uffff"
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def plain(text: str) -> str:
    """Someone's text on one line, less what could upset XML, a terminal or the words near it."""
    kept = (
        " " if letter in _NOT_XML or unicodedata.category(letter) in _UNPRINTABLE else letter
        for letter in text
        if unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    return " ".join("".join(kept).split())


class Wording:
    """One language, and the names at one table. Call it for a label."""

    def __init__(self, lang: str = "en", names: Names = None, unnamed: Names = None) -> None:
        self.lang, self.rtl = lang, words.pick(("", "rtl"), lang) == "rtl"
        self.names = []
        for seat in range(4):
            given = words.seat_name(seat, lang, names)
            name = plain(given[: 4 * LONGEST_NAME])[:LONGEST_NAME]
            has_name = name and given != words.seat_name(seat, lang)
            self.names.append(name if has_name else words.seat_name(seat, lang, unnamed))

    def __call__(self, label: str, *values: int | str) -> str:
        shown = (self.number(value) if isinstance(value, int) else value for value in values)
        return words.pick(LABELS[label], self.lang).format(*shown)

    def thing(self, thing: object, room: float | None = None) -> str:
        """A card, move, event or error, with each name cut to `room` letter heights."""
        if not isinstance(thing, Event | HokmError):
            return words.say(thing, self.lang)
        return words.say(thing, self.lang, [self.seat(seat, 1, room) for seat in range(4)])

    def reason(self, reason: object) -> str:
        """One of our bots' reasons as a sentence, or a user's bot's as it is."""
        ours = isinstance(reason, SelectionReason)
        return plain(words.say(reason, self.lang) if ours else str(reason))

    def title(self, thing: object) -> str:
        """The same, to stand alone."""
        said = words.say(thing, self.lang)
        return said[:1].upper() + said[1:]

    def call(self, trump: Trump | None) -> str:
        return self("no_call") if trump is None else self.title(trump)

    def number(self, number: int | str) -> str:
        return words.digits(number, self.lang)

    def percent(self, share: float) -> str:
        figure = f"{100 * share:.1f}"
        return self("percent", self.number(figure).replace(".", "٫" if self.rtl else "."))

    def seat(self, seat: int, size: float = 1, room: float | None = None) -> str:
        """A name. One in the other script is isolated, so that it cannot reorder its sentence."""
        name = self.names[seat] if room is None else shortened(self.names[seat], size, room)
        foreign = ("L",) if self.rtl else ("R", "AL")
        if not set(map(unicodedata.bidirectional, name)).isdisjoint(foreign):
            return f"\u2068{name}\u2069"
        return name

    def side(self, seats: Iterable[int], size: float = 1, room: float | None = None) -> str:
        names = {seat: self.seat(seat, size, room) for seat in seats}
        return words.side_name(names, self.lang, names)

    def listed(self, things: Iterable[object]) -> str:
        """Cards or moves, or words already chosen, with commas between them."""
        said = (words.say(thing, self.lang) for thing in things)
        return words.pick((", ", "، "), self.lang).join(said)

    def cards(self, cards: Iterable[Card]) -> str:
        return self.listed(cards) or self("no_cards")

    def trick(self, trick: Trick) -> list[str]:
        """Who played what, and who holds the trick."""
        if trick.winner is None:
            return []
        plays = self.listed(
            f"{words.say(card, self.lang)} ({self.seat(seat)})" for seat, card in trick.plays
        )
        return [f"{self('on_table')}: {plays}", f"{self('holds')}: {self.seat(trick.winner)}"]

    def sentences(self, *facts: str) -> str:
        return " ".join(f"{fact.removesuffix('.')}." for fact in facts if fact)
