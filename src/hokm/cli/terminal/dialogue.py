"""The turns of a match in a terminal: show the table, read a line, act on it."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from hokm import wire
from hokm.cards import spelling
from hokm.cli.terminal.saving import SavedMatch
from hokm.cli.terminal.screen import Screen
from hokm.display.sitting import Sitting
from hokm.display.wording import plain
from hokm.errors import HokmError

_COMMANDS = spelling.vocabulary(
    {
        "hint": "hint راهنمایی راهنما",
        "undo": "undo برگشت",
        "save": "save ذخیره",
        "help": "help ? کمک ؟",
        "quit": "quit exit خروج",
    }
)


class Dialogue:
    """`options` are the words that follow `hokm play --resume FILE` to get the same table back."""

    def __init__(
        self, sitting: Sitting, screen: Screen, saved: SavedMatch, options: Sequence[str]
    ) -> None:
        self.sitting, self.screen, self.saved, self.options = sitting, screen, saved, options
        self.say = screen.say

    def run(self) -> None:
        """Play to the end of the match. Any other way out saves it and says how to go on."""
        try:
            self._open()
            while self._next_turn():
                pass
        except (KeyboardInterrupt, EOFError) as leaving:
            self.screen.line()
            if isinstance(leaving, KeyboardInterrupt):
                raise
        finally:
            self._close()

    def _open(self) -> None:
        game = self.sitting.game
        self.screen.sentence(self.say("welcome"))
        # A match that is taken up again is told from the start of the current trick.
        since = None if game.version == 0 else game.version - max(len(game.trick), game.is_over)
        self.screen.news(wire.events_for(game, self.sitting.seat, since))

    def _next_turn(self) -> bool:
        """Whether to go on."""
        for seen in self.sitting.bot_moves():
            self.screen.news(seen)
        game = self.sitting.game
        if game.is_over:
            return False
        self.saved.keep(game)
        self.screen.table(self.sitting.view)
        while self.sitting.game is game:
            typed = input(f"{self.say(f'ask_{game.phase}')} > ").strip()
            word, _, rest = typed.partition(" ")
            command = _COMMANDS.get(spelling.fold(word[: spelling.MAX_TEXT]))
            if command == "quit":
                return False
            if typed:
                self._act(command, rest.strip() if command else typed)
        return True

    def _act(self, command: str | None, text: str) -> None:
        if command is None:
            self._move(text)
        elif command == "hint":
            self.screen.hint(self.sitting.hint())
        elif command == "save":
            self._save(text)
        elif command == "help":
            self.screen.line(self.say("help"))
        elif not self.sitting.undo():
            self.screen.refusal(self.say("nothing_to_undo"))

    def _move(self, typed: str) -> None:
        try:
            seen = self.sitting.move(typed)
        except HokmError as error:
            pointer = f" {self.say('see_help')}" if error.code == "bad_move" else ""
            self.screen.refusal(self.say.thing(error) + pointer)
        else:
            self.screen.line()
            self.screen.news(seen)

    def _save(self, typed: str) -> None:
        # "ذخیره کن" is the whole command, and "save my game" is more likely that than a name.
        name = "" if spelling.fold(typed) == "کن" else typed.strip("'\"«»")
        if name == typed and len(name.split()) > 1:
            self.screen.refusal(self.say("quote_name"))
            return
        try:
            path = self.saved.keep_as(self.sitting.game, Path(name).expanduser() if name else None)
        except HokmError:
            self.screen.refusal(self.say("name_taken", plain(name)))
        except (OSError, ValueError, RuntimeError) as error:
            why = getattr(error, "strerror", None) or str(error)
            self.screen.refusal(self.say("not_saved", why))
        else:
            self.screen.line(self.say("saved", str(path)))

    def _close(self) -> None:
        game = self.sitting.game
        if not game.is_over:
            path = self.saved.keep(game)
            self.screen.line(self.say("resume"))
            command = ["hokm", "play", "--resume", str(path), *self.options]
            self.screen.line(f"  {shlex.join(command)}")
        elif kept := self.saved.finish(game):
            self.screen.line(self.say("saved", str(kept)))
