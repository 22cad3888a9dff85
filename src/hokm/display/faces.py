"""The cards as they are printed, each drawn round the origin.

Suits are outlines rather than letters, since fonts turn ♥ into an emoji or lack it.
"""

from collections.abc import Iterable
from functools import cache

from hokm.cards import Card, Rank, Suit
from hokm.display.shapes import (
    CREAM,
    EDGE,
    GOLD,
    INK,
    LAPIS,
    MIST,
    PAPER,
    RED,
    box,
    stroke,
    text,
)

WIDTH, HEIGHT = 68, 96
SMALL_WIDTH, SMALL_HEIGHT = 22, 34
_ROOM_FOR_PIPS = 47

# Each is 20 units across and drawn from its centre in relative steps, so one path holds many.
_PIPS = {
    Suit.CLUBS: "m-1 3a5 5 0 1 1-2-5 5 5 0 1 1 6 0 5 5 0 1 1-2 5q0 6 3 8h-8q3-2 3-8z",
    Suit.DIAMONDS: "m0-11q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11z",
    Suit.HEARTS: "m0 11c-3-6-10-9-10-15 0-7 9-8 10-1 1-7 10-6 10 1 0 6-7 9-10 15z",
    Suit.SPADES: "m0-11c3 5 10 8 10 13 0 5-7 6-9 2q0 5 3 7h-8q3-2 3-7c-2 4-9 3-9-2 0-5 7-8 10-13z",
}
_CORNERS, _WAIST, _INNER = ([(-15, y), (15, y)] for y in (-60, 0, -20))
# For each rank, the pips that are repeated upside down, and those that are not.
_LAYOUTS: dict[int, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {
    2: ([(0, -60)], []),
    3: ([(0, -60)], [(0, 0)]),
    4: (_CORNERS, []),
    5: (_CORNERS, [(0, 0)]),
    6: (_CORNERS, _WAIST),
    7: (_CORNERS, [*_WAIST, (0, -30)]),
    8: ([*_CORNERS, (0, -30)], _WAIST),
    9: (_CORNERS + _INNER, [(0, 0)]),
    10: ([*_CORNERS, (0, -40), *_INNER], []),
}
# A court card's hair or beard, and what is on its head.
_COURTS = {
    Rank.JACK: ("M-7-24h14v8h-2v-6h-10v6h-2z", "M-8-23q0-9 9-8l9-5-3 7 1 6z"),
    Rank.QUEEN: (
        "M-6-25h12q4 8 4 15l-5-2v-10h-10v10l-5 2q0-7 4-15z",
        "M-6-24l-2-6 5 2 3-6 3 6 5-2-2 6z",
    ),
    Rank.KING: ("M-7-24h2v8l5-1 5 1v-8h2v9l-7 10-7-10z", "M-7-23l-2-11 5 5 4-6 4 6 5-5-2 11z"),
}
_STAR = "M0-17l5 5h7v7l5 5-5 5v7h-7l-5 5-5-5h-7v-7l-5-5 5-5v-7h7z"


def colour_of(suit: Suit) -> str:
    return RED if suit in (Suit.DIAMONDS, Suit.HEARTS) else INK


def rank_of(card: Card) -> str:
    """The rank as it is printed on a card."""
    return "10" if card.rank is Rank.TEN else str(card.rank)


def pip(suit: Suit, x: float, y: float, size: float) -> str:
    """One suit sign, `size` across."""
    scale = size / 20
    return _pips(suit, [(round(x / scale), round(y / scale))], scale)


def face(card: Card, paper: str = PAPER, *, showing: float = WIDTH) -> str:
    """A card face up. When the next card leaves only so much `showing`, the rest is left out."""
    if showing < _ROOM_FOR_PIPS:
        return _blank(paper) + _edge(card)
    index = _index(card)
    return _blank(paper) + index + _middle(card) + _upside_down(index) * (showing >= WIDTH)


@cache
def small_face(card: Card, paper: str = PAPER) -> str:
    """A card with room for its rank and suit alone."""
    blank = _outline(SMALL_WIDTH, SMALL_HEIGHT, paper, 3, stroke(EDGE))
    return blank + _rank(card, 0, -7.5, 14) + pip(card.suit, 0, 8, 12)


def back() -> str:
    """A card face down."""
    return (
        _blank(PAPER)
        + _outline(WIDTH - 8, HEIGHT - 8, LAPIS, 3)
        + _outline(WIDTH - 16, HEIGHT - 16, "none", 2, stroke(GOLD))
        + f'<path d="{_STAR}" fill="{GOLD}"/><circle r="6" fill="{LAPIS}"/>'
    )


def gap() -> str:
    """The place of a card that is not there."""
    return _outline(WIDTH, HEIGHT, "none", 6, stroke(MIST) + ' stroke-dasharray="4"')


def fan(cards: int) -> str:
    """Small cards face down, spread upwards from the origin."""
    turns = [round((place - (cards - 1) / 2) * 5.5, 1) for place in range(cards)]
    backs = "".join(
        f'<path transform="rotate({turn:g})" d="M-12-66h24v36h-24z"/>' for turn in turns
    )
    if not backs:
        return ""
    star = f'<path transform="rotate({turns[-1]:g})translate(0-48)scale(.4)" d="{_STAR}"'
    outline = stroke(CREAM, 1.2) + ' stroke-linejoin="round"'
    return f'<g fill="{LAPIS}"{outline}>{backs}</g>{star} fill="{GOLD}"/>'


def halo(width: float = WIDTH, height: float = HEIGHT, radius: float = 9) -> str:
    """The gold edge behind a card that holds the trick or is suggested."""
    return _outline(width + 8, height + 8, GOLD, radius)


def crown(fill: str) -> str:
    """The hakem's mark."""
    return f'<path d="M-7 6l-2-11 5 4 4-7 4 7 5-4-2 11z" fill="{fill}"/>'


def _blank(paper: str) -> str:
    return _outline(WIDTH, HEIGHT, paper, 6, stroke(EDGE))


def _outline(width: float, height: float, fill: str, radius: float, extra: str = "") -> str:
    return box(-width / 2, -height / 2, width, height, fill, radius, extra)


def _rank(card: Card, x: float, y: float, size: float) -> str:
    figure = text(rank_of(card), x, y, size, colour_of(card.suit), bold=True)
    if card.rank is not Rank.TEN:
        return figure
    narrow = f'<text textLength="{size * 0.95:g}" lengthAdjust="spacingAndGlyphs"'
    return figure.replace("<text", narrow)


def _pips(suit: Suit, centres: Iterable[tuple[int, int]], scale: float) -> str:
    path = "".join(f"M{x} {y}{_PIPS[suit]}" for x, y in centres)
    return path and f'<path transform="scale({scale:g})" fill="{colour_of(suit)}" d="{path}"/>'


def _upside_down(half: str) -> str:
    return f'<g transform="rotate(180)">{half}</g>'


@cache
def _index(card: Card) -> str:
    return _rank(card, -24, -35, 17) + pip(card.suit, -24, -19, 11)


@cache
def _edge(card: Card) -> str:
    """A larger index, for a card that shows nothing else."""
    return _rank(card, -21, -33, 21) + pip(card.suit, -21, -12, 17)


@cache
def _middle(card: Card) -> str:
    """What lies between the corners."""
    if card.rank is Rank.ACE:
        return pip(card.suit, 0, 0, 32)
    if card.rank in _LAYOUTS:
        half, single = (_pips(card.suit, centres, 0.5) for centres in _LAYOUTS[card.rank])
        return half + _upside_down(half) + single
    hair, headwear = _COURTS[card.rank]
    robe = RED if colour_of(card.suit) == RED else LAPIS
    figure = (
        '<path d="M-15 0v-39h30v39" fill="#fbefd0" stroke="#c9971c"/>'
        f'<path d="M-15 0q0-12 15-13 15 1 15 13z" fill="{robe}"/>'
        '<circle cy="-18" r="7" fill="#efc39b"/>'
        f'<path d="{hair}M-3-20h1.5v1.5h-1.5zm4.5 0h1.5v1.5h-1.5z" fill="#47301f"/>'
        f'<path d="{headwear}" fill="{robe if card.rank is Rank.JACK else "#d9a013"}"/>'
    )
    belt = f'<path d="M-15-1h11l4-4 4 4h11v2h-11l-4 4-4-4h-11z" fill="{GOLD}"/>'
    return figure + _upside_down(figure) + belt
