"""The notebook widgets. The game stays in the kernel, and the browser is sent scenes of it."""

import logging
from html import escape
from importlib.resources import files
from typing import Any

from hokm import wire
from hokm.display.scenes import PlayScenes, ReplayScenes, Scene
from hokm.display.sitting import Hint, Sitting
from hokm.display.wording import Wording
from hokm.errors import HokmError, needs_extra, quote, whole_number
from hokm.moves import Move
from hokm.state import Game, View
from hokm.wire import Event

with needs_extra("notebook"):
    import anywidget
    import traitlets

SLOWEST_PACE = 10


class _Stage(anywidget.AnyWidget):
    """Shows scenes, and passes on what the browser asks for."""

    _esm = (files(__package__) / "widget.js").read_text("utf-8")
    _css = (files(__package__) / "widget.css").read_text("utf-8")
    scene = traitlets.Dict().tag(sync=True)
    lang = traitlets.Unicode().tag(sync=True)

    def __init__(self, say: Wording) -> None:
        super().__init__(lang=say.lang)
        self._say, self._serial = say, 0
        self.on_msg(self._receive)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        # A viewer with no kernel, such as GitHub's, shows the picture.
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": self.scene["picture"]}, metadata

    def _numbered(self, scene: Scene) -> dict[str, Any]:
        self._serial += 1
        return {**scene, "serial": self._serial}

    def _show(self, scene: Scene) -> None:
        self.scene = self._numbered(scene)

    def _receive(self, _widget: object, request: object, _buffers: object) -> None:
        if not isinstance(request, dict):
            return
        try:
            self._obey(request)
        except HokmError as error:
            if "bot" in error.details and error.code != "bot_failed":
                # A bot's refused move names a card that the person may not know of.
                logging.getLogger("hokm").error("%s", error)
                name = error.details["bot"]
                error = HokmError(error.code, f"{name} made an illegal move", bot=name)
            self._complain(self._say.thing(error))
        except Exception as error:  # a user's bot; Jupyter would hide this in its log
            self._complain(f"{type(error).__name__}: {error}")

    def _complain(self, why: str) -> None:
        self._show(self._at_rest() | {"note": f'<p role="alert">{escape(why)}</p>'})

    def _obey(self, request: dict[str, Any]) -> None:
        raise NotImplementedError

    def _at_rest(self) -> Scene:
        raise NotImplementedError


class PlayWidget(_Stage):
    """A match against bots, played by click or keyboard. `hokm.display.play` makes one."""

    def __init__(self, sitting: Sitting, say: Wording, pace: float) -> None:
        if type(pace) not in (int, float) or not 0 <= pace <= SLOWEST_PACE:
            message = f"pace must be a number from 0 to {SLOWEST_PACE}, not {quote(pace)}"
            raise HokmError("bad_option", message)
        scenes, game = PlayScenes(sitting, say), sitting.game
        seen = wire.events_for(game, sitting.seat) if game.version == 0 else []
        seen += [event for moved in sitting.bot_moves() for event in moved]
        super().__init__(say)
        self._sitting, self._scenes, self._pace = sitting, scenes, pace
        self._show(scenes.waiting() | {"news": scenes.news(seen)})

    @property
    def game(self) -> Game:
        """The match as it stands. Pass it to `hokm.dumps`, `analysis.review` or `replay`."""
        return self._sitting.game

    @property
    def view(self) -> View:
        """What the person can see of it."""
        return self._sitting.view

    def move(self, move: Move | str) -> None:
        """Make the person's move, as a click does, and let the bots answer."""
        self._pass_by(self._sitting.move(move))
        try:
            for seen in self._sitting.bot_moves():
                self._pass_by(seen)
        finally:
            self._show(self._at_rest())

    def undo(self) -> None:
        """Take back the person's last move, if there is one, and all that followed."""
        if self._sitting.undo():
            self._show(self._at_rest() | {"rewound": True})

    def hint(self) -> Hint:
        """Show what the adviser would do, and return its move, its reason and the odds."""
        hint = self._sitting.hint()
        self._show(self._scenes.hinting(hint))
        return hint

    def _pass_by(self, seen: list[Event]) -> None:
        # Each is sent as soon as it is known, so a slow bot thinks while the browser pauses.
        for scene in self._scenes.passing(seen):
            self.send(self._numbered(scene | {"pause": scene["pause"] * self._pace}))

    def _obey(self, request: dict[str, Any]) -> None:
        if request.get("serial") != self._serial:
            return  # a double click, or a click on a table that has since changed
        match request:
            case {"move": move}:
                self.move(move)
            case {"do": "hint"}:
                self.hint()
            case {"do": "undo"}:
                self.undo()

    def _at_rest(self) -> Scene:
        return self._scenes.waiting()


class ReplayWidget(_Stage):
    """Steps through a match beside a bot's opinion. `hokm.display.replay` makes one."""

    def __init__(self, scenes: ReplayScenes, version: int) -> None:
        super().__init__(scenes.say)
        self._scenes = scenes
        self.version = version

    @property
    def version(self) -> int:
        """How many moves have been made on the table shown. Set it to go there."""
        return self._version

    @version.setter
    def version(self, version: int) -> None:
        last = len(self._scenes.moves)
        self._version = whole_number(version, 0, last, "bad_option", "the version")
        self._show(self._scenes.at(self._version))

    @property
    def game(self) -> Game:
        """The match as it was at that version."""
        return self._scenes.games[self._version]

    def _obey(self, request: dict[str, Any]) -> None:
        match request:
            case {"to": version}:
                self.version = version
            case {"by": int(step)}:
                self.version = min(max(self.version + step, 0), len(self._scenes.moves))

    def _at_rest(self) -> Scene:
        return self._scenes.at(self._version, advised=False)
