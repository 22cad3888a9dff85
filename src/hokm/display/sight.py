"""What a picture of a table shows, and the same in words."""

from collections.abc import Sequence

from hokm import legal
from hokm.cards import Card, CardSet
from hokm.display.layout import in_hand_order
from hokm.display.wording import Wording
from hokm.moves import Discard, Move, Phase
from hokm.rules import DRAWS
from hokm.state import View
from hokm.trick import Trick
from hokm.wire import events


class Sight:
    """The facts to draw, from one view, or with every hand shown, from the view of each seat.

    A finished trick that is paused on takes the place of the current one. If it decided a hand,
    the view has moved on to the next deal, so the new cards are held back until the pause is over.
    """

    def __init__(self, views: Sequence[View], say: Wording, paused: Trick | None = None) -> None:
        self.view = view = views[0]
        self.say, self.paused = say, paused
        self.trick = paused or view.trick
        if view.is_over and view.resigned is None:
            self.trick = paused or view.finished_tricks[-1]
        between_hands = paused is not None and view.trump is None and view.last_hand is not None
        self.trump = self.trick.trump
        self.hand_number = view.hand_number - between_hands
        self.hakem = None if between_hands else view.hakem
        self.tricks = view.last_hand.tricks if between_hands and view.last_hand else view.tricks
        self.hand_sizes = (0,) * view.rules.players if between_hands else view.hand_sizes
        self.hands: dict[int, CardSet] = {
            seen.seat: seen.hand for seen in views if seen.seat is not None and not between_hands
        }
        self.turn = None if paused else view.turn
        mover = next((seen for seen in views if seen.seat == self.turn), view)
        self.moves: Sequence[Move] = () if paused else legal.moves(mover)
        self.offered = None if paused else mover.offered
        self.discarded = view.discarded
        own = view.rules.side_of(view.seat or 0)
        self.sides = [(own + step) % view.rules.sides for step in range(view.rules.sides)]
        self.last_trick = None if self.trick.is_complete else view.last_trick
        drawing = view.phase in (Phase.DISCARD, Phase.DRAW) and not paused
        self.stock = 2 * (DRAWS - len(view.kept)) - (self.offered is not None) if drawing else 0

    def card_moves(self, seat: int | None) -> dict[Card, Move]:
        """The cards that a seat may play or discard now, each with the move that does it."""
        return {
            move.card if isinstance(move, Discard) else move: move
            for move in (self.moves if seat == self.turn else ())
            if isinstance(move, Card | Discard)
        }

    def seats_of(self, side: int) -> tuple[int, ...]:
        """A side's seats, from the viewer's round."""
        rules, first = self.view.rules, self.view.seat or 0
        seats = ((first + step) % rules.players for step in range(rules.players))
        return tuple(seat for seat in seats if rules.side_of(seat) == side)

    def status(self, *, asking: bool, room: float | None = None) -> str:
        """Whose move it is, or who has just won. `room` is for each name, in letter heights."""
        view = self.view
        if asking and self.moves:
            return self.say(f"ask_{view.phase}")
        news: list[events.Event] = []
        if view.winner is not None:
            news = [events.MatchWon(0, view.winner, self.seats_of(view.winner), view.score)]
            if view.resigned is not None:
                news.insert(0, events.Resigned(0, view.resigned))
        elif self.paused and (taker := self.paused.winner) is not None:
            side = view.rules.side_of(taker)
            news = [events.TrickWon(0, taker, side, self.paused, self.tricks)]
        elif view.turn is not None:
            news = [events.TurnStarted(0, view.turn, view.phase, (), None)]
        return " ".join(self.say.thing(event, room=room) for event in news)

    def result(self, room: float | None = None) -> str:
        """How the last hand ended, until trump is named for the next."""
        view, hand = self.view, self.view.last_hand
        if hand is None or view.trump is not None or view.is_over:
            return ""
        scored = events.HandScored(
            version=view.version,
            hand_number=view.hand_number - 1,
            winner=hand.winner,
            seats=self.seats_of(hand.winner),
            points=hand.points,
            tricks=hand.tricks,
            kot=hand.kot,
            hakem_kot=False,  # a view does not say who was hakem then, and it is a kot either way
            score=view.score,
        )
        return self.say.thing(scored, room=room)

    def standings(self) -> list[str]:
        """Each side's tricks and score, the viewer's first."""
        say, score = self.say, self.view.score
        return [
            say("standing", say.side(self.seats_of(side)), self.tricks[side], score[side])
            for side in self.sides
        ]

    def description(self) -> str:
        """The text alternative."""
        say, view = self.say, self.view
        facts = [self.result(), say("hand", self.hand_number)]
        if self.hakem is not None:
            facts.append(f"{say('hakem')}: {say.seat(self.hakem)}")
        facts += [f"{say('trump')}: {say.call(self.trump)}", say("bam_on") * view.bam]
        facts += [*self.standings(), *say.trick(self.trick), self.status(asking=False)]
        for seat, hand in self.hands.items():
            facts.append(f"{say.seat(seat)}: {say.cards(in_hand_order(hand, self.trump))}")
        if self.offered:
            facts.append(f"{say('offered')}: {say.thing(self.offered)}")
        if self.moves:
            facts.append(f"{say('legal')}: {say.listed(self.moves)}")
        return say.sentences(*facts)
