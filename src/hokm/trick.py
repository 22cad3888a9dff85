"""One trick, finished or not, and who holds it."""

from collections.abc import Iterator

from hokm.cards import ALL_CARDS, Card, CardSet, CardsLike, Suit, read_card, read_cards
from hokm.errors import HokmError, whole_number
from hokm.trump import BEATERS, Trump, TrumpLike, read_trump, winning_place
from hokm.value import Value


class Trick(Value):
    """The cards played to a trick so far: `Trick("KH 4H", trump="S", players=4, leader=0)`."""

    __slots__ = ("cards", "trump", "players", "leader")
    cards: tuple[Card, ...]
    """In the order played."""
    trump: Trump | None
    """`None` only on the empty trick that waits for the hakem's call."""
    players: int
    leader: int

    def __new__(
        cls,
        cards: CardsLike = (),
        trump: TrumpLike | None = None,
        players: int = 4,
        leader: int = 0,
    ) -> "Trick":
        players = whole_number(players, 2, 4, "bad_trick", "players")
        leader = whole_number(leader, 0, players - 1, "bad_trick", "the leader")
        played = read_cards(cards, repeat_code="bad_trick")
        if len(played) > 1 and isinstance(cards, set | frozenset | CardSet):
            raise HokmError("bad_trick", "a set has no order of play; give a list or a text")
        if len(played) > players:
            raise HokmError("bad_trick", f"{players} players cannot play {len(played)} cards")
        call = None if trump is None else read_trump(trump, "bad_trick")
        if played and call is None:
            raise _no_trump()
        return cls._make(played, call, players, leader)

    @classmethod
    def parse(
        cls, text: str, trump: TrumpLike | None = None, players: int = 4, leader: int = 0
    ) -> "Trick":
        """Read the cards in the order played, in any spelling."""
        return cls(text, trump, players, leader)

    @property
    def led(self) -> Suit | None:
        """The suit of the first card."""
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == self.players

    @property
    def turn(self) -> int | None:
        """The seat that plays next, or `None` once all have."""
        return None if self.is_complete else (self.leader + len(self.cards)) % self.players

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it, as `(seat, card)`."""
        seats = enumerate(self.cards, self.leader)
        return tuple([(seat % self.players, card) for seat, card in seats])

    @property
    def best(self) -> Card | None:
        """The card that holds the trick so far."""
        if not self.cards or self.trump is None:
            return None
        return self.cards[winning_place(self.cards, self.trump)]

    @property
    def winner(self) -> int | None:
        """The seat that holds the trick so far."""
        if not self.cards or self.trump is None:
            return None
        return (self.leader + winning_place(self.cards, self.trump)) % self.players

    @property
    def beaters(self) -> int:
        """The mask of the cards that would hold the trick if played now."""
        best = self.best
        if best is None or self.trump is None:
            return ALL_CARDS.mask
        return BEATERS[self.trump][best.index]

    def check_open(self) -> Trump:
        """Refuse a trick that cannot take a card. One that can has a trump, which is returned."""
        if self.trump is None:
            raise _no_trump()
        if self.is_complete:
            raise HokmError("trick_complete", "the trick is complete; start the next one")
        return self.trump

    def would_win(self, card: Card | str) -> bool:
        """Whether this card, played now, would hold the trick so far."""
        return self.play(card).winner == self.turn

    def play(self, card: Card | str) -> "Trick":
        """The trick with one more card. Whether its player may play it is for `hokm.legal`."""
        card = read_card(card)
        self.check_open()
        if card in self.cards:
            raise HokmError("bad_trick", f"{card} is already in the trick", card=str(card))
        return self._replace(cards=(*self.cards, card))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def _repr_svg_(self) -> str:
        from hokm.display import svg

        return svg(self)

    def __repr__(self) -> str:
        trump = self.trump and str(self.trump)
        players = f", players={self.players}" if self.players != 4 else ""
        leader = f", leader={self.leader}" if self.leader else ""
        return f"Trick({str(self)!r}, trump={trump!r}{players}{leader})"


def _no_trump() -> HokmError:
    return HokmError("missing_input", "the trick needs a trump, as in trump='S'")
