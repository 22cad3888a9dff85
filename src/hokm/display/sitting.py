"""A person's seat at a table of bots. The widget and the terminal are two faces of it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hokm import engine, legal, match, wire
from hokm.bots import BotLike, get
from hokm.display.wording import Wording
from hokm.errors import HokmError, MissingExtraError, expect
from hokm.moves import Move, parse_move
from hokm.state import Game, View
from hokm.wire import Event
from hokm.words import Names

if TYPE_CHECKING:
    from hokm.analysis import Odds

DEFAULT_BOT = "counting"

_COMPASS = {2: ("you", "north"), 3: ("you", "east", "west"), 4: ("you", "east", "north", "west")}


def players_with(bots: BotLike | Sequence[BotLike]) -> int:
    """How many play when the rules do not say: four, unless the person faces two bots."""
    return 3 if isinstance(bots, list | tuple) and len(bots) == 2 else 4


class Hint(NamedTuple):
    """What a bot would do in the person's place, and if NumPy is installed, each move's odds."""

    move: Move
    reason: str
    odds: "Odds | None"


class Sitting:
    """`bots` is one bot for all the other seats, or one each, in order of play after `seat`."""

    def __init__(
        self,
        game: Game,
        bots: BotLike | Sequence[BotLike] = DEFAULT_BOT,
        *,
        seat: int = 0,
        adviser: BotLike = DEFAULT_BOT,
    ) -> None:
        expect(game, Game, "the game")
        self.game, self.seat, self._adviser = game, game.rules.read_seat(seat), get(adviser)
        others = game.rules.players - 1
        given = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
        if len(given) not in (1, others):
            message = f"give one bot, or one for each of the other {others} seats, not {len(given)}"
            raise HokmError("bad_option", message)
        self._bots = {
            (self.seat + 1 + step) % game.rules.players: get(given[step % len(given)])
            for step in range(others)
        }

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    def wording(self, lang: str, names: Names) -> Wording:
        """Seats that have no name are called after where they sit."""
        compass, say = _COMPASS[self.game.rules.players], Wording(lang)
        unnamed = {(self.seat + n) % len(compass): say(label) for n, label in enumerate(compass)}
        return Wording(lang, names, unnamed)

    def move(self, move: Move | str) -> list[Event]:
        """Make the person's move, as a token or as typed, and return what they saw happen."""
        move = parse_move(move, phase=self.game.phase)
        return self._moved_on(engine.apply(self.game, self.seat, move))

    def bot_moves(self) -> Iterator[list[Event]]:
        """Let the bots move until it is the person's turn, yielding what each move showed them."""
        while (turn := self.game.turn) not in (None, self.seat):
            yield self._moved_on(match.step(self.game, self._bots[turn]).after)

    def before_last_move(self) -> Game | None:
        """The game as it was when the person last had to move."""
        versions = reversed(range(self.game.version))
        earlier = (engine.rewind(self.game, version) for version in versions)
        return next((game for game in earlier if game.turn == self.seat), None)

    def undo(self) -> bool:
        """Take back the person's last move and all that followed, if there is one."""
        earlier = self.before_last_move()
        self.game = earlier or self.game
        return earlier is not None

    def hint(self) -> Hint:
        """It comes from the person's view, so it knows no more than they do."""
        legal.check_turn(self.view)
        advice = match.step(self.game, self._adviser)
        try:
            from hokm.analysis import odds

            return Hint(advice.move, advice.reason, odds(self.view))
        except MissingExtraError:
            return Hint(advice.move, advice.reason, None)

    def _moved_on(self, game: Game) -> list[Event]:
        since, self.game = self.game.version, game
        return wire.events_for(game, self.seat, since)
