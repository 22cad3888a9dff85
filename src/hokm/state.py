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

    __slots__ = ("table", "seat", "held", "offered", "discarded")
    seat: int | None
    """`None` for a spectator."""
    held: int
    """The mask of `hand`."""
    offered: Card | None
    """Two players: the top of the stock, when this seat is to keep it or pass."""
    discarded: CardSet
    """Two players: the discarded cards that this seat saw."""

    @property
    def hand(self) -> CardSet:
        """The cards that this seat holds."""
        return CardSet._make(self.held)

    def _repr_svg_(self) -> str:
        from hokm.display import svg

        return svg(self)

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


class Secrets(Value):
    """The hidden part of a game. Playing a card, a public act, leaves it as it is."""

    __slots__ = ("dealer", "deck", "discarded", "holdings", "opening", "past")
    dealer: Dealer
    past: tuple[Deal, ...]
    opening: Table
    """With `deck`, the start of the current deal."""
    deck: Deck
    holdings: tuple[int, ...]
    """By seat, the mask of the cards that it has taken and not discarded, played ones included."""
    discarded: tuple[CardSet, ...]
    """By seat, the discarded cards that it saw."""

    def __repr__(self) -> str:
        return "<Secrets>"


class Game(Public):
    """A whole match, secrets included, so keep it on the server. Start one with `new_game`."""

    __slots__ = ("table", "secrets", "log")
    secrets: Secrets
    log: tuple[Move | Resignation, ...]
    """The moves of the current deal."""

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with `None`, a spectator."""
        table, secrets = self.table, self.secrets
        if seat is None:
            return View._make(table, None, 0, None, NO_CARDS)
        if seat is not table.turn:
            seat = table.standing.rules.read_seat(seat)
        offered = self.stock[0] if table.standing.phase is _DRAW and table.turn == seat else None
        held = secrets.holdings[seat] & table.unplayed
        return View._make(table, seat, held, offered, secrets.discarded[seat])

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """Every seat's cards."""
        return tuple(self.view(seat).hand for seat in range(self.rules.players))

    @property
    def stock(self) -> Deck:
        """Two players: the cards not yet drawn, top first. Each turn takes two."""
        table = self.table
        drawn = 2 * FIRST_PACKET + 2 * len(table.standing.kept)
        return self.secrets.deck[drawn:] if table.standing.rules.has_stock else ()

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far, the current one last. A redeal starts a new one."""
        secrets = self.secrets
        current = Deal._make(opening=secrets.opening, deck=secrets.deck, moves=self.log)
        return (*secrets.past, current)

    @property
    def decks(self) -> tuple[Deck, ...]:
        """The deck of every deal so far, top card first."""
        return tuple(deal.deck for deal in self.deals)

    @property
    def moves(self) -> tuple[Move | Resignation, ...]:
        """Every move so far: `moves[n]` was made at version `n`."""
        return tuple(move for deal in self.deals for move in deal.moves)

    def _repr_svg_(self) -> str:
        from hokm.display import svg

        return svg(self)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.players} players: {self._summary()}>"
