"""The public table: what everyone, a spectator included, knows about a match."""

from hokm.cards import ALL_CARDS, Card, CardSet
from hokm.moves import Phase
from hokm.rules import FIRST_PACKET, HAKEM_DISCARDS, Rules
from hokm.trick import Trick
from hokm.trump import Trump
from hokm.value import Value


class HandResult(Value):
    """How a hand ended."""

    __slots__ = ("winner", "points", "tricks", "kot")
    winner: int
    """The side that won it."""
    points: int
    tricks: tuple[int, ...]
    """By side."""
    kot: bool

    def __new__(cls, winner: int, points: int, tricks: tuple[int, ...], kot: bool) -> "HandResult":
        return cls._make(winner=winner, points=points, tricks=tricks, kot=kot)


class Standing(Value):
    """The facts that no card changes until the hand is decided, shared by the moves between."""

    __slots__ = (
        *("phase", "trump", "discards", "kept", "bam"),
        *("rules", "hand_number", "hakem", "redeals", "score"),
        *("last_hand", "deciding_trick", "winner", "resigned"),
    )
    phase: Phase
    trump: Trump | None
    discards: int
    """Two players: how many of the five opening discards have been made."""
    kept: tuple[bool, ...]
    bam: bool
    rules: Rules
    hand_number: int
    hakem: int
    redeals: int
    score: tuple[int, ...]
    last_hand: HandResult | None
    deciding_trick: Trick | None
    """The trick that decided the last hand."""
    winner: int | None
    resigned: int | None


class Taken(Value):
    """The tricks of this hand that are finished, shared by the moves of the next."""

    __slots__ = ("tricks", "counts", "leader")
    tricks: tuple[Trick, ...]
    counts: tuple[int, ...]
    """By side."""
    leader: int
    """The seat that took the last of them, or the hakem."""


class Table(Value):
    """The public state at one move. `Public` names and explains its parts."""

    __slots__ = ("standing", "taken", "version", "turn", "cards", "led", "unplayed")
    standing: Standing
    taken: Taken
    version: int
    turn: int | None
    cards: tuple[Card, ...]
    """Those of the trick being played."""
    led: int
    """The mask of its led suit, or 0 before the lead."""
    unplayed: int
    """The mask of the cards, of all 52, not yet played in this hand."""


class Public(Value):
    """What a `View` and a `Game` both tell: the public table."""

    __slots__ = ()
    table: Table

    def __init__(self, *_args: object, **_options: object) -> None:
        raise TypeError("a game comes from hokm.new_game(rules), and a view from game.view(seat)")

    @property
    def rules(self) -> Rules:
        return self.table.standing.rules

    @property
    def version(self) -> int:
        """How many moves have been made in the match."""
        return self.table.version

    @property
    def hand_number(self) -> int:
        """Which hand this is, from 1. A redeal does not count."""
        return self.table.standing.hand_number

    @property
    def phase(self) -> Phase:
        return self.table.standing.phase

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` when the match is over."""
        return self.table.turn

    @property
    def hakem(self) -> int:
        return self.table.standing.hakem

    @property
    def trump(self) -> Trump | None:
        """`None` until the hakem names it."""
        return self.table.standing.trump

    @property
    def redeals(self) -> int:
        """How many times this hand has been dealt again."""
        return self.table.standing.redeals

    @property
    def trick(self) -> Trick:
        """The trick being played. It is never complete: a finished one is `last_trick`."""
        table = self.table
        return Trick._make(
            table.cards, table.standing.trump, table.standing.rules.players, table.taken.leader
        )

    @property
    def finished_tricks(self) -> tuple[Trick, ...]:
        """This hand's tricks so far."""
        return self.table.taken.tricks

    @property
    def last_trick(self) -> Trick | None:
        """The latest finished trick; until trump is named, the one that decided the last hand."""
        if self.trump is None:
            return self.table.standing.deciding_trick
        return self.finished_tricks[-1] if self.finished_tricks else None

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Every card played in this hand, as `(seat, card)`."""
        tricks = (*self.finished_tricks, self.trick)
        return tuple([play for trick in tricks for play in trick.plays])

    @property
    def played(self) -> CardSet:
        """The same cards, as a set."""
        return CardSet._make(ALL_CARDS.mask ^ self.table.unplayed)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds. Until trump is named, only the hakem holds any."""
        table, rules = self.table, self.rules
        if self.trump is None:
            from_hakem = [FIRST_PACKET] + [0] * (rules.players - 1)
        elif rules.has_stock:
            draws = len(table.standing.kept)
            hakem_discards = min(table.standing.discards, HAKEM_DISCARDS)
            from_hakem = [
                FIRST_PACKET - hakem_discards + (draws + 1) // 2,
                FIRST_PACKET - (table.standing.discards - hakem_discards) + draws // 2,
            ]
        else:
            from_hakem = [rules.hand_size] * rules.players
        finished, hakem = len(table.taken.tricks), self.hakem
        return tuple(
            from_hakem[seat - hakem]
            - finished
            - ((seat - table.taken.leader) % rules.players < len(table.cards))
            for seat in range(rules.players)
        )

    @property
    def kept(self) -> tuple[bool, ...]:
        """Two players: for each turn at the stock, the hakem's first, whether the card was kept."""
        return self.table.standing.kept

    @property
    def bam(self) -> bool:
        """Whether a side with a kot is playing on for every trick."""
        return self.table.standing.bam

    @property
    def tricks(self) -> tuple[int, ...]:
        """Tricks taken in this hand, by side."""
        return self.table.taken.counts

    @property
    def score(self) -> tuple[int, ...]:
        """Points, by side."""
        return self.table.standing.score

    @property
    def last_hand(self) -> HandResult | None:
        return self.table.standing.last_hand

    @property
    def is_over(self) -> bool:
        return self.table.turn is None

    @property
    def winner(self) -> int | None:
        """The side that won the match."""
        return self.table.standing.winner

    @property
    def resigned(self) -> int | None:
        """The seat that gave up the match, if one did."""
        return self.table.standing.resigned

    def _summary(self) -> str:
        score = "-".join(map(str, self.score))
        if self.is_over:
            return f"side {self.winner} won {score} at version {self.version}"
        act = {Phase.TRUMP: "name trump", Phase.BAM: "bam or stop"}.get(self.phase, self.phase)
        facts = [f"hand {self.hand_number}, score {score}", f"seat {self.turn} to {act}"]
        if self.trump is not None:
            facts.append(f"trump {self.trump}, tricks {'-'.join(map(str, self.tricks))}")
        if self.trick.cards:
            facts.append(f"trick {self.trick}")
        return ", ".join(facts)
