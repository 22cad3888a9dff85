"""What the widgets send to the browser: one finished scene at a time, with no game in it."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import TypedDict

from hokm import match, record, wire
from hokm.bots import BotLike, get, name_of
from hokm.display.pictures import svg
from hokm.display.sitting import Hint, Sitting
from hokm.display.tables import odds_table
from hokm.display.wording import Wording, plain
from hokm.errors import expect
from hokm.moves import Move, Resignation
from hokm.state import Game
from hokm.trick import Trick
from hokm.wire import Event, events

MOVE_PAUSE, TRICK_PAUSE, HAND_PAUSE = 0.6, 1.4, 2.8
"""The seconds for which the browser shows a move, a finished trick, and one that ends a hand."""


class Button(TypedDict):
    """`key` is the keyboard's name for its shortcut. With no `request` it is greyed out."""

    label: str
    key: str
    request: dict[str, str | int] | None


class Scene(TypedDict, total=False):
    picture: str
    note: str
    """HTML."""
    news: list[str]
    """Lines of plain text to add to the log."""
    rewound: bool
    """Whether the log starts again."""
    buttons: list[Button]
    slider: dict[str, str | int]
    pause: float


class PlayScenes:
    """Scenes of a match being played. Each is drawn from the person's view and events alone."""

    def __init__(self, sitting: Sitting, say: Wording) -> None:
        self.sitting, self.say = sitting, say

    def waiting(self, note: str = "", highlight: Move | None = None) -> Scene:
        """The table as it stands, ready for the person."""
        view = self.sitting.view
        picture = svg(
            view, names=self.say.names, lang=self.say.lang, controls=True, highlight=highlight
        )
        buttons = self._buttons(view.turn == view.seat, self.sitting.before_last_move() is not None)
        return Scene(picture=picture, note=note, buttons=buttons)

    def passing(self, seen: Sequence[Event]) -> Iterator[Scene]:
        """What one move looks like on the way to the person's next turn."""
        view, news = self.sitting.view, self.news(seen)
        if taken := [event.trick for event in seen if isinstance(event, events.TrickWon)]:
            ends_hand = any(isinstance(event, events.HandScored) for event in seen)
            yield self._still(taken[0], news, HAND_PAUSE if ends_hand else TRICK_PAUSE)
            news = []
        if view.turn in (None, view.seat):
            yield Scene(news=news, pause=0)  # the picture comes with `waiting`
        else:
            yield self._still(None, news, MOVE_PAUSE)

    def hinting(self, hint: Hint) -> Scene:
        move, reason, odds = hint
        note = _advice(self.say, self.say("hint"), move, reason)
        return self.waiting(note + ("" if odds is None else odds_table(odds, self.say, move)), move)

    def news(self, seen: Iterable[Event]) -> list[str]:
        obvious = events.TurnStarted, events.CardsDealt
        return [self.say.thing(event) for event in seen if not isinstance(event, obvious)]

    def _still(self, trick: Trick | None, news: list[str], pause: float) -> Scene:
        picture = svg(self.sitting.view, names=self.say.names, lang=self.say.lang, trick=trick)
        return Scene(picture=picture, news=news, buttons=self._buttons(False, False), pause=pause)

    def _buttons(self, hint: bool, undo: bool) -> list[Button]:
        return [
            Button(label=self.say("hint"), key="KeyH", request={"do": "hint"} if hint else None),
            Button(label=self.say("undo"), key="KeyU", request={"do": "undo"} if undo else None),
        ]


class ReplayScenes:
    """Scenes of a saved match, with every hand face up, or with `seat`, as that seat saw it."""

    def __init__(self, game: Game, bot: BotLike, seat: int | None, say: Wording) -> None:
        expect(game, Game, "the match, which hokm.loads reads from a record,")
        self.games, self.moves, self.bot, self.say = record.replay(game), game.moves, get(bot), say
        self.seat = None if seat is None else game.rules.read_seat(seat)
        self._deals = [deal.opening.version for deal in game.deals]

    def at(self, version: int, *, advised: bool = True) -> Scene:
        """The table before a move, with that move and the bot's."""
        game, say, last = self.games[version], self.say, len(self.games) - 1
        note, choice = self._next_move(version), None
        if advised and not game.is_over and self.seat in (None, game.turn):
            advice = match.step(game, self.bot)
            agrees = self.moves[version : version + 1] == (advice.move,)
            lead_in = say("agrees" if agrees else "would_play", plain(name_of(self.bot)))
            note, choice = note + _advice(say, lead_in, advice.move, advice.reason), advice.move
        picture = svg(
            game if self.seat is None else game.view(self.seat),
            names=say.names,
            lang=say.lang,
            highlight=choice,
            show_all=self.seat is None,
        )
        earlier = max((start for start in self._deals if start < version), default=0)
        later = min((start for start in self._deals if start > version), default=last)
        back, forward = ("ArrowRight", "ArrowLeft") if say.rtl else ("ArrowLeft", "ArrowRight")
        # A step is relative, so that quick presses add up before the kernel has answered.
        jumps: list[tuple[str, str, dict[str, str | int], bool]] = [
            ("back", back, {"by": -1}, version > 0),
            ("next", forward, {"by": 1}, version < last),
            ("previous_hand", "PageUp", {"to": earlier}, version > 0),
            ("next_hand", "PageDown", {"to": later}, version < last),
        ]
        buttons = [
            Button(label=say(label), key=key, request=request if possible else None)
            for label, key, request, possible in jumps
        ]
        slider: dict[str, str | int] = {"value": version, "last": last}
        slider["label"] = say("position", version, last)
        return Scene(picture=picture, note=note, buttons=buttons, slider=slider)

    def _next_move(self, version: int) -> str:
        if version == len(self.moves):
            return ""
        resigns = isinstance(self.moves[version], Resignation)
        witness = self.games[version].turn if self.seat is None and not resigns else self.seat
        made = wire.events_for(self.games[version + 1], witness, since=version)[0]
        return f"<p><b>{self.say('next_move')}:</b> {escape(self.say.thing(made))}</p>"


def _advice(say: Wording, lead_in: str, move: Move, reason: str) -> str:
    return (
        f"<p><b>{escape(lead_in)}:</b> {escape(say.thing(move))}. "
        f"<bdi>{escape(say.reason(reason))}</bdi></p>"
    )
