"""How cards are laid out, and the pictures of cards that are not at a table."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from hokm.cards import Card, CardSet, Suit
from hokm.display import faces
from hokm.display.shapes import (
    CREAM,
    GOLD,
    INK,
    MIST,
    PAPER,
    RAIL,
    at,
    box,
    picture,
    size_to_fit,
    stroke,
    text,
)
from hokm.display.wording import Wording
from hokm.trick import Trick
from hokm.trump import NoTrump, Trump, strength

_PAD, _GAP, _WIDEST = 12, 6, 496
_LONGEST_ROW = 17
_NO_TRUMP_ORDER = {NoTrump.SARAS: "A›K", NoTrump.NARAS: "2›3", NoTrump.AS_NARAS: "A›2"}


def suit_order(cards: CardSet, trump: Trump | None) -> list[Suit]:
    """The suits held, as people sort them: trump first, then red and black by turns."""
    held = [suit for suit in map(Suit, "SHCD") if cards.mask & suit.mask]

    def faults(order: Sequence[Suit]) -> tuple[bool, int]:
        colours = map(faces.colour_of, order)
        return trump in order[1:], sum(left == right for left, right in pairwise(colours))

    return list(min(permutations(held), key=faults))


def in_hand_order(cards: CardSet, trump: Trump | None) -> list[Card]:
    """By suit, with the strongest card of each first."""
    return [
        card
        for suit in suit_order(cards, trump)
        for card in sorted(cards.of_suit(suit), key=lambda c: -strength(c.rank, trump or suit))
    ]


def spread(cards: Sequence[Card], room: float) -> Iterator[tuple[Card, float, float]]:
    """Each card of a row, how far it lies from the middle, and how much of its width shows."""
    step = min(faces.WIDTH + _GAP, (room - faces.WIDTH) / max(len(cards) - 1, 1))
    for place, card in enumerate(cards):
        showing = faces.WIDTH if card is cards[-1] else step
        yield card, (place - (len(cards) - 1) / 2) * step, showing


def trump_badge(trump: Trump | None) -> str:
    """A disc with the suit on it, or for a no-trump call, its two strongest ranks."""
    if trump is None:
        ring = f'<circle r="22" fill="none"{stroke(MIST, 1.5)} stroke-dasharray="4 4.6"/>'
        return ring + text("?", 0, 0, 20, MIST)
    disc = f'<circle r="22" fill="{PAPER}"{stroke(GOLD, 3)}/>'
    if isinstance(trump, Suit):
        return disc + faces.pip(trump, 0, 0, 25)
    return disc + text(_NO_TRUMP_ORDER[trump], 0, 0, 16, INK, bold=True)


def cards_picture(cards: CardSet, say: Wording) -> str:
    """A row of cards, or if they are more than a hand, a row for each suit."""
    ordered = in_hand_order(cards, None)
    if not ordered:
        width, height = faces.WIDTH + 2 * _PAD, faces.HEIGHT + 2 * _PAD
        gap = at(width / 2, height / 2, faces.gap())
        return picture(gap, width, height, say("no_cards"), say.lang)
    rows = [ordered]
    if len(ordered) > _LONGEST_ROW:
        rows = [in_hand_order(cards.of_suit(suit), None) for suit in suit_order(cards, None)]
    room = min(_WIDEST, max(map(len, rows)) * (faces.WIDTH + _GAP) - _GAP)
    pitch = faces.HEIGHT + _GAP
    body = "".join(
        at(
            _PAD + room / 2 + x,
            _PAD + faces.HEIGHT / 2 + pitch * number,
            faces.face(card, showing=showing),
        )
        for number, row in enumerate(rows)
        for card, x, showing in spread(row, room)
    )
    height = pitch * len(rows) - _GAP + 2 * _PAD
    return picture(body, room + 2 * _PAD, height, say.cards(ordered), say.lang)


def trick_picture(trick: Trick, say: Wording) -> str:
    """The trump, then the cards in the order played, each above its player's name."""
    pitch, middle = 92, 16 + faces.HEIGHT / 2
    width = pitch * (trick.players + 1) + _PAD

    def column(number: int) -> float:
        x = _PAD / 2 + pitch * (number + 0.5)
        return width - x if say.rtl else x

    call = say.call(trick.trump)
    parts = [
        text(say("trump"), column(0), middle - 38, 13, MIST, rtl=say.rtl),
        at(column(0), middle, trump_badge(trick.trump)),
        text(call, column(0), middle + 38, size_to_fit(call, 14, 84), CREAM, rtl=say.rtl),
    ]
    for place in range(trick.players):
        seat, x = (trick.leader + place) % trick.players, column(place + 1)
        holds = seat == trick.winner
        card = faces.halo() * holds + faces.face(trick.cards[place]) if place < len(trick) else ""
        name = say.seat(seat, 13, room=78)
        parts += [
            at(x, middle, card or faces.gap()),
            box(x - 43, middle + 58, 86, 24, GOLD if holds else RAIL, 12),
            text(name, x, middle + 70, 13, INK if holds else CREAM, rtl=say.rtl),
        ]
    description = say.sentences(f"{say('trump')}: {call}", *say.trick(trick))
    return picture("".join(parts), width, middle + 94, description, say.lang)
