"""A `View` is the public table plus one seat's cards. A `Game` is the table plus all of them."""

from hokm.cards import NO_CARDS, Card, CardSet
from hokm.moves import Move, Phase, Resignation
from hokm.rules import FIRST_PACKET
from hokm.shuffle import Dealer, Deck
from hokm.table import Public, Table
from hokm.value import Value

_DRAW = Phase.DRAW


class View(Public):
    """All that one seat, or a spectator, may know. Get one from `game.view(seat)`."""

    __slots__ = ("table", "seat", "hand", "offered", "discarded")  # noqa: RUF023 (order of _make)
    seat: int | None
    """`None` for a spectator."""
    hand: CardSet
    offered: Card | None
    """Two players: the top of the stock, when this seat is to keep it or pass."""
    discarded: CardSet
    """Two players: the discarded cards that this seat saw."""

    def __repr__(self) -> str:
        if self.seat is None:
            return f"<View of a spectator: {self._summary()}>"
        offer = f", offered {self.offered}" if self.offered else ""
        cards = f"holding {self.hand or 'nothing'}{offer}"
        return f"<View of seat {self.seat}: {self._summary()}; {cards}>"


class Deal(Value):
    """One deck and the moves made with it."""

    __slots__ = ("deck", "moves", "opening")
    opening: Table
    """The table before the first of them."""
    deck: Deck
    moves: tuple[Move | Resignation, ...]

    def __repr__(self) -> str:
        return f"<Deal of hand {self.opening.standing.hand_number}: {len(self.moves)} moves>"


class Game(Public):
    """A whole match, secrets included, so keep it on the server. Start one with `new_game`."""

    __slots__ = ("dealer", "deck", "discarded", "hands", "log", "opening", "past", "table")
    hands: tuple[CardSet, ...]
    """By seat."""
    discarded: tuple[CardSet, ...]
    """By seat, the discarded cards that it saw."""
    dealer: Dealer
    past: tuple[Deal, ...]
    # The current deal is kept in parts, so that a move makes no `Deal`.
    opening: Table
    deck: Deck
    log: tuple[Move | Resignation, ...]

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with `None`, a spectator."""
        table = self.table
        if seat is None:
            return View._make(table, None, NO_CARDS, None, NO_CARDS)
        seat = table.standing.rules.read_seat(seat)
        offered = self.stock[0] if table.phase is _DRAW and table.turn == seat else None
        return View._make(table, seat, self.hands[seat], offered, self.discarded[seat])

    @property
    def stock(self) -> Deck:
        """Two players: the cards not yet drawn, top first. Each turn takes two."""
        table = self.table
        drawn = 2 * FIRST_PACKET + 2 * len(table.kept)
        return self.deck[drawn:] if table.standing.rules.has_stock else ()

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far, the current one last. A redeal starts a new one."""
        return (*self.past, Deal._make(opening=self.opening, deck=self.deck, moves=self.log))

    @property
    def decks(self) -> tuple[Deck, ...]:
        """The deck of every deal so far, top card first."""
        return tuple(deal.deck for deal in self.deals)

    @property
    def moves(self) -> tuple[Move | Resignation, ...]:
        """Every move so far: `moves[n]` was made at version `n`."""
        return tuple(move for deal in self.deals for move in deal.moves)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.players} players: {self._summary()}>"
