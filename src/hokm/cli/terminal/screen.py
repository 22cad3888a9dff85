"""A view, events and hints as lines of text."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Collection, Iterable

from hokm.cards import Card, CardSet, Suit
from hokm.display.faces import colour_of, rank_of
from hokm.display.layout import in_hand_order, suit_order
from hokm.display.shapes import RED
from hokm.display.sight import Sight
from hokm.display.sitting import Hint
from hokm.display.tables import best_first
from hokm.display.wording import Wording
from hokm.moves import Call, Choice
from hokm.state import View
from hokm.trump import Trump
from hokm.wire import Event, events

_BOLD, _FAINT, _RED, _YELLOW = "1", "2", "31", "33"
_INDENT = "  "
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Terminals that lay out Persian do it line by line, and others print these marks as boxes.
_ISOLATES = str.maketrans("", "", "\u2068\u2069")
_ASCII = str.maketrans({suit.symbol: str(suit) for suit in Suit} | {"–": "-", "·": "|"})


def wants_colour() -> bool:
    """Only on a terminal, and not if `NO_COLOR` is set to anything."""
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused


def can_print(text: str) -> bool:
    """Whether the terminal's encoding has these letters."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


class Screen:
    """Cards always have a line to themselves, so that Persian beside them cannot reorder them."""

    def __init__(self, say: Wording) -> None:
        self.say, self._colour, self._symbols = say, wants_colour(), can_print("♠–·")

    def line(self, text: str = "", *styles: str) -> None:
        text = self._styled(text.translate(_ISOLATES), *styles)
        print(text if self._symbols else text.translate(_ASCII))

    def sentence(self, text: str, *styles: str) -> None:
        """A terminal would break a long line in the middle of a word."""
        width = shutil.get_terminal_size().columns
        self.line(textwrap.fill(text, width) if sys.stdout.isatty() else text, *styles)

    def news(self, seen: Iterable[Event]) -> None:
        for event in seen:
            if isinstance(event, events.HandScored | events.MatchWon):
                self.sentence(self.say.thing(event), _BOLD, _YELLOW)
            elif isinstance(event, events.TrickWon):
                self.sentence(self.say.thing(event), _BOLD)
            elif not isinstance(event, events.TurnStarted | events.CardsDealt):
                self.sentence(self.say.thing(event))

    def table(self, view: View) -> None:
        """All that the person needs to choose a move."""
        say, sight = self.say, Sight([view], self.say)
        symbol = f" {view.trump.symbol}" if isinstance(view.trump, Suit) else ""
        facts = [
            say("hand", view.hand_number),
            f"{say('hakem')}: {say.seat(view.hakem)}",
            f"{say('trump')}: {say.call(view.trump)}{symbol}",
            *[say("bam_on")] * view.bam,
        ]
        self.line()
        self.line(" · ".join(facts), _BOLD)
        for standing in sight.standings():
            self.line(_INDENT + standing)
        if view.discarded:
            self._cards(say("discards"), view.discarded, view.trump)
        if (holder := view.trick.winner) is not None:
            self.line(f"{say('on_table')} ({say('holds').lower()}: {say.seat(holder)})")
            self.line(_INDENT + " ".join(map(self._card, view.trick)))
        if view.hand:
            self._cards(say("your_cards"), view.hand, view.trump, sight.card_moves(view.seat))
        if view.offered:
            self.line(f"{say('offered')} ({say('stock').lower()}: {say.number(sight.stock)})")
            self.line(_INDENT + self._card(view.offered))
        if choices := [move for move in sight.moves if isinstance(move, Call | Choice)]:
            typed = (move.trump if isinstance(move, Call) else move for move in choices)
            self.line(f"{say('type_one')}: {say.listed(typed)}")

    def hint(self, hint: Hint) -> None:
        say = self.say
        self.sentence(f"{say('hint')}: {say.thing(hint.move)}. {say.reason(hint.reason)}", _YELLOW)
        if hint.odds is not None:
            self.line(say("chance"))
            for move in best_first(hint.odds):
                self.line(f"{_INDENT}{say.percent(hint.odds[move]):>6}  {say.thing(move)}")

    def refusal(self, why: str) -> None:
        self.sentence(why, _RED)

    def _cards(
        self, title: str, cards: CardSet, trump: Trump | None, playable: Collection[Card] = ()
    ) -> None:
        """Suit by suit, on as few lines as fit. Those that may be played are in brackets."""
        self.line(title)
        room, row = shutil.get_terminal_size().columns - 1, ""
        for suit in suit_order(cards, trump):
            held = in_hand_order(cards.of_suit(suit), trump)
            group = " ".join(self._marked(card, playable) for card in held)
            if row and len(_COLOUR_CODE.sub("", f"{row}   {group}")) > room:
                self.line(row)
                row = ""
            row += ("   " if row else _INDENT) + group
        self.line(row)

    def _marked(self, card: Card, playable: Collection[Card]) -> str:
        if card in playable:
            return f"[{self._card(card, _BOLD)}]"
        return self._card(card, _FAINT) if playable else self._card(card)

    def _card(self, card: Card, *styles: str) -> str:
        # Black suits take the terminal's own colour, which suits a light theme and a dark one.
        red = [_RED] * (colour_of(card.suit) == RED)
        return self._styled(rank_of(card) + card.suit.symbol, *styles, *red)

    def _styled(self, text: str, *styles: str) -> str:
        return f"\x1b[{';'.join(styles)}m{text}\x1b[0m" if styles and self._colour else text
