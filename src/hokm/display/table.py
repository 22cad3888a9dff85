"""The picture of a table, as one seat or a spectator sees it.

It is drawn from views alone, so it cannot hold a card that they do not.
"""

from collections.abc import Mapping, Sequence
from html import escape

from hokm.cards import Card, Suit
from hokm.display import faces
from hokm.display.layout import in_hand_order, spread, trump_badge
from hokm.display.shapes import (
    CREAM,
    FELT_LINE,
    GOLD,
    INK,
    MIST,
    PAPER,
    RAIL,
    RED,
    SHADED_PAPER,
    SIDE_COLOURS,
    SUGGESTED_PAPER,
    at,
    box,
    picture,
    size_to_fit,
    stroke,
    text,
    text_width,
)
from hokm.display.sight import Sight
from hokm.moves import Call, Choice, Move

WIDTH, HEIGHT = 520, 548
_MIDDLE, _CENTRE, _HAND = WIDTH // 2, 256, 488
_HEADER, _STATUS, _MARGIN, _RAISE = 76, 408, 12, 12
_TRICKS, _SCORE, _PLATE = 406, 474, 128

# Where each seat's name and its card in the trick go: from the bottom, anticlockwise.
_BOTTOM = (_MIDDLE, 378), (_MIDDLE, _CENTRE + 52)
_TOP = (_MIDDLE, 134), (_MIDDLE, _CENTRE - 52)
_PLACES = {
    2: (_BOTTOM, _TOP),
    3: (_BOTTOM, ((448, 216), (_MIDDLE + 48, 204)), ((72, 216), (_MIDDLE - 48, 204))),
    4: (_BOTTOM, ((448, 272), (_MIDDLE + 78, _CENTRE)), _TOP, ((72, 272), (_MIDDLE - 78, _CENTRE))),
}


class TablePicture:
    """Lays out one `Sight`. The seats are the same in both languages; the writing is mirrored."""

    def __init__(self, sight: Sight, *, controls: bool, highlight: Move | None) -> None:
        self.sight, self.view, self.say = sight, sight.view, sight.say
        self.controls, self.highlight = controls, highlight
        self.bottom = self.view.seat or 0
        self.players = self.view.rules.players

    def draw(self) -> str:
        parts = [
            box(72, 134, 376, 244, "none", 84, stroke(FELT_LINE, 2)),
            self._scoreboard(),
            *map(self._seat, range(self.players)),
            self._trick(),
            self._last_trick(),
            self._stock(),
            self._discards(),
            self._status(),
            self._hand(),
            self._buttons(),
        ]
        description = self.sight.description()
        return picture(
            "".join(parts), WIDTH, HEIGHT, description, self.say.lang, controls=self.controls
        )

    def _scoreboard(self) -> str:
        sight, say, rules = self.sight, self.say, self.view.rules
        call = say.call(sight.trump)
        bar = f"M0 {_HEADER}V14q0-14 14-14H{WIDTH - 14}q14 0 14 14V{_HEADER}z"
        parts = [
            f'<path d="{bar}" fill="{RAIL}"/>',
            at(self._mirrored(38), 38, trump_badge(sight.trump)),
            self._label(say("trump"), 70, 27, 13, MIST),
            self._label(call, 70, 47, size_to_fit(call, 18, 96), CREAM, bold=True),
            self._label(say("hand", sight.hand_number), 184, 14, 13, MIST),
            self._text(say("tricks"), self._mirrored(_TRICKS), 14, 13, MIST),
            self._text(say("score_to", rules.target), self._mirrored(_SCORE), 14, 13, MIST),
        ]
        for row, side in enumerate(sight.sides):
            y, size = (36 + 22 * row, 16) if rules.sides == 2 else (31 + 16.5 * row, 14)
            seats = sight.seats_of(side)
            names = say.side(seats, size, room=176 if len(seats) == 1 else 74)
            parts += [_dot(self._mirrored(189), y, side), self._label(names, 200, y, size, CREAM)]
            for x, counts, fill in (_TRICKS, sight.tricks, CREAM), (_SCORE, self.view.score, GOLD):
                count = say.number(counts[side])
                parts.append(text(count, self._mirrored(x), y, size + 2, fill, bold=True))
        return "".join(parts)

    def _seat(self, seat: int) -> str:
        """A name plate, and unless the seat is at the bottom, its cards."""
        (x, y), _ = self._place(seat)
        on_turn, crowned = seat == self.sight.turn, seat == self.sight.hakem
        name = self.say.seat(seat, 15, room=_PLATE - 30 - 20 * crowned)
        width = min(max(text_width(name, 15) + 42 + 20 * crowned, 76), _PLATE)
        ahead = -1 if self.say.rtl else 1
        plate = [
            box(-width / 2, -14, width, 28, GOLD if on_turn else RAIL, 14),
            _dot(ahead * (14 - width / 2), 0, self.view.rules.side_of(seat)),
            self._text(name, ahead * (6 - 10 * crowned), 0, 15, INK if on_turn else CREAM),
        ]
        if crowned:
            plate.append(at(ahead * (width / 2 - 18), 0, faces.crown(INK if on_turn else GOLD)))
        if seat == self.bottom:
            cards = ""
        elif seat in self.sight.hands:
            cards = self._open_hand(seat, in_one_row=x == _MIDDLE)
        else:
            cards = at(0, 16, faces.fan(self.sight.hand_sizes[seat]))
        return at(x, y, cards + "".join(plate))

    def _open_hand(self, seat: int, in_one_row: bool) -> str:
        """Another seat's cards, small and face up above its name."""
        cards = in_hand_order(self.sight.hands[seat], self.sight.trump)
        papers = self._papers(seat)
        lit = [card for card in cards if papers[card] == SUGGESTED_PAPER]
        rows = _in_rows(cards, 13 if in_one_row else 6)
        return "".join(
            _small_cards(row, 0, -36 - 37 * (len(rows) - 1 - number), 22, lit, papers)
            for number, row in enumerate(rows)
        )

    def _hand(self) -> str:
        """The bottom seat's cards. Those that it may play stand up."""
        if self.bottom not in self.sight.hands:
            held = self.sight.hand_sizes[self.bottom]
            return at(_MIDDLE, _HAND + 78, faces.fan(held), "scale(1.9)")
        cards = in_hand_order(self.sight.hands[self.bottom], self.sight.trump)
        moves, papers = self.sight.card_moves(self.bottom), self._papers(self.bottom)
        drawn = []
        for card, x, showing in spread(cards, WIDTH - 2 * _MARGIN):
            face = faces.face(card, papers[card], showing=showing)
            if card in moves:
                face = faces.halo() * (moves[card] == self.highlight) + face
                drawn.append(self._control(moves[card], at(_MIDDLE + x, _HAND - _RAISE, face)))
            else:
                drawn.append(at(_MIDDLE + x, _HAND, face))
        return "".join(drawn)

    def _papers(self, seat: int) -> dict[Card, str]:
        """The colour of each card that a seat holds: shaded if it may not be played."""
        moves = self.sight.card_moves(seat)
        return dict.fromkeys(self.sight.hands[seat], SHADED_PAPER if moves else PAPER) | {
            card: SUGGESTED_PAPER if move == self.highlight else PAPER
            for card, move in moves.items()
        }

    def _trick(self) -> str:
        trick = self.sight.trick
        return "".join(
            at(*self._place(seat)[1], faces.halo() * (card is trick.best) + faces.face(card))
            for seat, card in trick.plays
        )

    def _last_trick(self) -> str:
        if (trick := self.sight.last_trick) is None:
            return ""
        x = self._mirrored(64)
        lit = [card for card in trick if card is trick.best]
        panel = self._panel("last_trick", x, 326, width=112, rows=1)
        return panel + _small_cards(trick.cards, x, 368, 25, lit)

    def _stock(self) -> str:
        """Two players: the cards still to be drawn, beside the one on offer."""
        if not self.sight.stock:
            return ""
        offered, y = self.sight.offered, _CENTRE - 34
        x = _MIDDLE - 44 if offered else _MIDDLE
        pile = at(x + 3, y + 3, faces.back()) + at(x, y, faces.back())
        count = box(x - 16, y + 36, 32, 22, RAIL, 11)
        count += self._text(self.say.number(self.sight.stock), x, y + 47, 14, CREAM)
        return pile + count + (at(_MIDDLE + 44, y, faces.face(offered)) if offered else "")

    def _discards(self) -> str:
        """Two players: the discarded cards that this seat saw."""
        if not (cards := in_hand_order(self.sight.discarded, None)):
            return ""
        x = self._mirrored(WIDTH - 70)
        rows = _in_rows(cards, 5)
        top = 392 - 29 - 37 * len(rows)
        return self._panel("discards", x, top, width=124, rows=len(rows)) + "".join(
            _small_cards(row, x, top + 42 + 37 * number, 23) for number, row in enumerate(rows)
        )

    def _panel(self, label: str, x: float, top: float, width: float, rows: int) -> str:
        """A titled tray for rows of small cards."""
        tray = box(x - width / 2, top, width, 29 + 37 * rows, RAIL, 8)
        return tray + self._text(self.say(label), x, top + 12, 12, MIST)

    def _status(self) -> str:
        """A line under the table. Between hands it has the result, and the turn moves up."""
        sight, room = self.sight, WIDTH - 2 * _MARGIN
        status = sight.status(asking=self.controls, room=6.5)
        if sight.view.bam and not sight.view.is_over:
            status = f"{self.say('bam_on')}! {status}"
        result = sight.result(room=6.5)
        line = result or status
        colour = GOLD if result or self.view.is_over else CREAM
        drawn = self._text(line, _MIDDLE, _STATUS, size_to_fit(line, 16, room), colour)
        if not result or sight.paused:
            return drawn
        y = 168 if sight.moves else _CENTRE
        return drawn + self._text(status, _MIDDLE, y, size_to_fit(status, 16, 256), CREAM)

    def _buttons(self) -> str:
        """The moves that are not cards: a row of suits, then rows of words."""
        moves = self.sight.moves
        suits = [move for move in moves if isinstance(move, Call) and isinstance(move.trump, Suit)]
        calls = [move for move in moves if isinstance(move, Call) and move not in suits]
        choices = [move for move in moves if isinstance(move, Choice)]
        rows: list[Sequence[Move]] = [row for row in (suits, calls, choices) if row]
        heights = [58 if row is suits else 40 for row in rows]
        y = _CENTRE + (
            38 if self.sight.stock and not suits else 14 - sum(heights) / 2 - 3 * len(rows)
        )
        drawn = []
        for row, height in zip(rows, heights, strict=True):
            width = min(240 // len(row) - 6, 100)
            for place, move in enumerate(row):
                x = self._mirrored(_MIDDLE + (place - (len(row) - 1) / 2) * (width + 6))
                button = at(x, y + height / 2, self._button(move, width, height))
                drawn.append(self._control(move, button))
            y += height + 6
        return "".join(drawn)

    def _button(self, move: Move, width: float, height: float) -> str:
        lit = move == self.highlight
        face = faces.halo(width - 2, height - 2) * lit
        face += box(-width / 2, -height / 2, width, height, SUGGESTED_PAPER if lit else PAPER, 7)
        label = self.say.title(move.trump if isinstance(move, Call) else move)
        if isinstance(move, Call) and isinstance(move.trump, Suit):
            size = 12 if self.say.rtl else 11
            return face + faces.pip(move.trump, 0, -8, 26) + self._text(label, 0, 17, size, INK)
        colour = RED if move is Choice.BAM else INK
        return face + self._text(label, 0, 0, size_to_fit(label, 16, width - 6), colour)

    def _control(self, move: Move, body: str) -> str:
        if not self.controls:
            return body
        current = ' aria-current="true"' * (move == self.highlight)
        return (
            f'<g data-move="{move}" role="button" tabindex="0" cursor="pointer"{current} '
            f'aria-label="{escape(self.say.thing(move))}">{body}</g>'
        )

    def _place(self, seat: int) -> tuple[tuple[int, int], tuple[int, int]]:
        return _PLACES[self.players][(seat - self.bottom) % self.players]

    def _mirrored(self, x: float) -> float:
        return WIDTH - x if self.say.rtl else x

    def _text(self, words: str, x: float, y: float, size: float, fill: str) -> str:
        return text(words, x, y, size, fill, rtl=self.say.rtl)

    def _label(
        self, words: str, x: float, y: float, size: float, fill: str, bold: bool = False
    ) -> str:
        """Text that starts `x` from the edge where reading does."""
        return text(
            words, self._mirrored(x), y, size, fill, start=True, bold=bold, rtl=self.say.rtl
        )


def _in_rows(cards: Sequence[Card], most: int) -> list[Sequence[Card]]:
    """As few rows as will do, of nearly equal length."""
    rows = -(-len(cards) // most)
    return [cards[len(cards) * n // rows : len(cards) * (n + 1) // rows] for n in range(rows)]


def _dot(x: float, y: float, side: int) -> str:
    return f'<circle cx="{x:.4g}" cy="{y:g}" r="5" fill="{SIDE_COLOURS[side]}"{stroke(RAIL)}/>'


def _small_cards(
    cards: Sequence[Card],
    x: float,
    y: float,
    step: float,
    lit: Sequence[Card] = (),
    papers: Mapping[Card, str] | None = None,
) -> str:
    """A row of small cards centred on a point. One that is lit is drawn last, to keep its edge."""
    left = x - step * (len(cards) - 1) / 2
    edge = faces.halo(faces.SMALL_WIDTH - 3, faces.SMALL_HEIGHT - 3, radius=5)
    drawn = []
    for place, card in sorted(enumerate(cards), key=lambda placed: placed[1] in lit):
        face = faces.small_face(card, papers[card] if papers else PAPER)
        drawn.append(at(left + step * place, y, edge * (card in lit) + face))
    return "".join(drawn)
