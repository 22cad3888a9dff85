"""The house rules, the sides, when a hand ends and what it scores."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from hokm.cards import ALL_CARDS, Card, CardSet, Rank, read_card
from hokm.errors import HokmError, quote, whole_number
from hokm.trump import TRUMPS, NoTrump, Trump, read_trump

TRICKS_TO_WIN = 7
MAX_REDEALS = 2
MAX_POINTS = 99
FIRST_PACKET = 5
"""How many cards the hakem sees before naming trump."""

_PACKETS = {2: (FIRST_PACKET,), 3: (FIRST_PACKET, 4, 4, 4), 4: (FIRST_PACKET, 4, 4)}
_HAND_SIZES = {2: 13, 3: 17, 4: 13}
HAKEM_DISCARDS, ALL_DISCARDS, DRAWS = 3, 5, 21
"""With two players: the hakem's discards, both players' discards, and the turns at the stock."""


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """The rules of one table. The defaults are the commonest way to play."""

    players: int
    """2, 3 or 4."""
    target: int
    """The points that win the match."""
    kot_points: int
    """What the hakem's side scores for taking the first seven tricks."""
    hakem_kot_points: int
    """What any other side scores for it."""
    no_trump: tuple[NoTrump, ...]
    """The calls that the hakem may make besides the four suits."""
    redeal: bool
    """Whether a hakem with no A, K, Q or J may ask for a new deck, at most twice running."""
    bam: bool
    """Whether a side with a kot may play on for every trick, and with them the match."""
    removed_card: Card
    """Three players: the two that is taken out."""
    first_to_seven: bool
    """Three players: whether seven tricks win at once."""
    see_discard: bool
    """Two players: whether one who keeps a card sees the card discarded after it."""

    def __init__(
        self,
        players: int = 4,
        *,
        target: int = 7,
        kot_points: int = 2,
        hakem_kot_points: int = 3,
        no_trump: str | Iterable[str] = (),
        redeal: bool = False,
        bam: bool = False,
        removed_card: Card | str = "2C",
        first_to_seven: bool = False,
        see_discard: bool = True,
    ) -> None:
        vars(self).update(
            players=whole_number(players, 2, 4, "bad_rules", "players"),
            target=_points(target, "target"),
            kot_points=_points(kot_points, "kot_points"),
            hakem_kot_points=_points(hakem_kot_points, "hakem_kot_points"),
            no_trump=_no_trump_calls(no_trump),
            redeal=_switch(redeal, "redeal"),
            bam=_switch(bam, "bam"),
            removed_card=_a_two(removed_card),
            first_to_seven=_switch(first_to_seven, "first_to_seven"),
            see_discard=_switch(see_discard, "see_discard"),
        )

    def replace(self, **changes: Any) -> "Rules":
        """These rules with some fields changed."""
        if unknown := changes.keys() - vars(self).keys():
            raise HokmError("bad_rules", f"there is no rule {quote(min(unknown))}")
        return dataclasses.replace(self, **changes)

    def as_dict(self) -> dict[str, Any]:
        """Every field as a JSON-ready value, so that `Rules(**rules.as_dict()) == rules`."""
        calls = [str(call) for call in self.no_trump]
        return vars(self) | {"no_trump": calls, "removed_card": str(self.removed_card)}

    def __repr__(self) -> str:
        usual = STANDARD.as_dict()
        unusual = [
            f"{name}={tuple(value) if isinstance(value, list) else value!r}"
            for name, value in self.as_dict().items()
            if value != usual[name]
        ]
        return f"Rules({', '.join(unusual)})"

    @property
    def sides(self) -> int:
        """How many sides keep a score."""
        return 3 if self.players == 3 else 2

    @property
    def cards(self) -> CardSet:
        """The cards in the deck."""
        return ALL_CARDS.without(self.removed_card) if self.players == 3 else ALL_CARDS

    @property
    def packets(self) -> tuple[int, ...]:
        """How many cards each seat is dealt in each round. What is left forms the stock."""
        return _PACKETS[self.players]

    @property
    def has_stock(self) -> bool:
        """Whether hands are built by discarding and drawing."""
        return self.players == 2

    @property
    def hand_size(self) -> int:
        """How many cards each seat holds at the first lead, and so the most tricks in a hand."""
        return _HAND_SIZES[self.players]

    @property
    def trumps(self) -> tuple[Trump, ...]:
        """What the hakem may call."""
        return TRUMPS[:4] + self.no_trump

    def read_seat(self, seat: object, name: str = "the seat") -> int:
        """`seat` as an `int`, if there is such a seat at this table."""
        if type(seat) is int and 0 <= seat < self.players:
            return seat
        return whole_number(seat, 0, self.players - 1, "bad_seat", name)

    def side_of(self, seat: int) -> int:
        """The side that a seat scores for. With four players, partners sit opposite."""
        return side_of(self.read_seat(seat), self.players)

    def seats_of(self, side: int) -> tuple[int, ...]:
        """The seats that score for a side."""
        return tuple(seat for seat in range(self.players) if self.side_of(seat) == side)

    def hand_winner(self, tricks: Sequence[int]) -> int | None:
        """The side that has won a hand with these tricks by side, or `None` to play on."""
        if len(tricks) != self.sides or min(tricks) < 0 or sum(tricks) > self.hand_size:
            message = f"{quote(tricks)} is not {self.sides} sides' tricks out of {self.hand_size}"
            raise HokmError("bad_position", message)
        return hand_winner(tuple(tricks), self.players, self.first_to_seven)

    def hand_points(self, winner: int, hakem: int, kot: bool) -> int:
        """What the side `winner` scores for a hand in which the seat `hakem` named trump."""
        if not kot:
            return 1
        return self.kot_points if winner == self.side_of(hakem) else self.hakem_kot_points

    def next_hakem(self, winner: int, hakem: int) -> int:
        """The hakem stays if the hakem's side won the hand. Otherwise the next seat is hakem."""
        return hakem if winner == self.side_of(hakem) else (hakem + 1) % self.players


def side_of(seat: int, players: int) -> int:
    """The side of a seat at a table of so many players."""
    return seat % 2 if players == 4 else seat


@cache
def dealing_order(packets: tuple[int, ...], players: int, hakem: int) -> tuple[int, ...]:
    """The seat that gets each card from the top: a packet each, every round from the hakem."""
    seats = [(hakem + step) % players for step in range(players)]
    return tuple(seat for packet in packets for seat in seats for _ in range(packet))


@cache
def hand_winner(tricks: tuple[int, ...], players: int, first_to_seven: bool) -> int | None:
    """A kot wins, and so does a lead that nobody can equal with the tricks left."""
    second, most = sorted(tricks)[-2:]
    left = _HAND_SIZES[players] - sum(tricks)
    if is_kot(tricks) or most > second + left or (first_to_seven and most >= TRICKS_TO_WIN):
        return tricks.index(most)
    # Only three players can run out of tricks with the top two tied. The third then wins.
    return None if left else tricks.index(min(tricks))


def is_kot(tricks: Sequence[int]) -> bool:
    """Whether one side has just taken all of the first seven tricks."""
    return sum(tricks) == TRICKS_TO_WIN and TRICKS_TO_WIN in tricks


def read_rules(rules: object) -> Rules:
    """`rules`, if that is what it is."""
    if not isinstance(rules, Rules):
        raise HokmError("bad_rules", f"{quote(rules)} is not a Rules; write Rules(players=4)")
    return rules


def _points(value: object, name: str) -> int:
    return whole_number(value, 1, MAX_POINTS, "bad_rules", name)


def _switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise HokmError("bad_rules", f"{name} must be True or False, not {quote(value)}")
    return value


def _no_trump_calls(calls: object) -> tuple[NoTrump, ...]:
    refusal = f"no_trump takes any of {', '.join(NoTrump)}, not {quote(calls)}"
    if isinstance(calls, str):
        calls = [calls]
    if not isinstance(calls, Iterable):
        raise HokmError("bad_rules", refusal)
    try:
        chosen = {read_trump(call) for call in calls}
    except HokmError:
        raise HokmError("bad_rules", refusal) from None
    if not chosen <= set(NoTrump):
        raise HokmError("bad_rules", refusal)
    return tuple(call for call in NoTrump if call in chosen)


def _a_two(card: object) -> Card:
    try:
        if (two := read_card(card)).rank is Rank.TWO:
            return two
    except HokmError:
        pass
    raise HokmError("bad_rules", f"removed_card must be 2C, 2D, 2H or 2S, not {quote(card)}")


STANDARD = Rules()
