"""The file that a match is kept in while it is played, so that no way of leaving can lose it."""

import tempfile
from itertools import count
from pathlib import Path

from hokm.cli import files
from hokm.errors import HokmError
from hokm.state import Game


class SavedMatch:
    """With no path given, a free name is taken, and given up again if the match is finished."""

    def __init__(self, path: Path | None) -> None:
        self.path, self._asked_for = path, path is not None
        self._saved: Game | None = None

    def keep(self, game: Game) -> Path:
        """Bring the file up to date, and say where it is."""
        self.path = self.path or _free_path()
        if game is not self._saved:
            files.save(game, self.path)
            self._saved = game
        return self.path

    def keep_as(self, game: Game, path: Path | None) -> Path:
        """The person asked to save, perhaps under another name, which is used from now on."""
        if path is not None:
            check_free(path, self.path)
            files.save(game, path)
            if self.path is not None and not path.samefile(self.path):
                self._tidy()
            self.path, self._saved = path, game
        self._asked_for = True
        return self.keep(game)

    def finish(self, game: Game) -> Path | None:
        """Where the finished match is, if the person wanted it kept."""
        self._tidy()
        return self.keep(game) if self._asked_for else None

    def _tidy(self) -> None:
        if self.path is not None and not self._asked_for:
            self.path.unlink(missing_ok=True)


def check_free(path: Path, own: Path | None) -> None:
    """Refuse to write over any file but the match's own."""
    if path.exists() and not (own is not None and own.exists() and path.samefile(own)):
        raise HokmError("bad_option", f"{path} exists already; choose another name", path=str(path))
    files.check_writable(path)


def _free_path() -> Path:
    try:
        return _claim_name(Path())
    except OSError:
        return _claim_name(Path(tempfile.mkdtemp(prefix="hokm-")))


def _claim_name(folder: Path) -> Path:
    numbers = count(2)
    path = folder / "hokm-match.json"
    while True:
        try:
            path.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            path = folder / f"hokm-match-{next(numbers)}.json"
        else:
            return path
