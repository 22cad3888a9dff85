"""Games in files."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hokm import record
from hokm.errors import HokmError
from hokm.state import Game


def save(game: Game, path: str | Path) -> None:
    """Write a game's record. The file holds the old text or the new, never a part of either."""
    text = record.dumps(game)
    with _draft_for(path) as (draft, target):
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def check_writable(path: str | Path) -> None:
    """Raise what `save` would, before there is a game to lose."""
    with _draft_for(path):
        pass


def check_replaceable(path: str | Path) -> None:
    """Refuse to write over anything but the record of a finished match."""
    check_writable(path)
    if not Path(path).exists():
        return
    try:
        if load(path).is_over:
            return
        holds = "an unfinished match"
    except HokmError:
        holds = "something other than a hokm record"
    message = f"{path} holds {holds}; choose another name, or delete it first"
    raise HokmError("bad_option", message, path=str(path))


def load(path: str | Path) -> Game:
    """The game in a record file."""
    with Path(path).open("rb") as file:
        data = file.read(record.MAX_SIZE + 1)
    try:
        return record.loads(data)
    except HokmError as error:
        raise HokmError(error.code, f"{path}: {error}", **error.details) from None


@contextmanager
def _draft_for(path: str | Path) -> Iterator[tuple[Path, Path]]:
    """An empty file beside the target, which only its owner can read, and the target."""
    target = Path(os.path.realpath(path))
    try:
        if target.exists() and not target.is_file():
            raise OSError(errno.EINVAL, "not a regular file")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".hokm-")
        os.close(handle)
        try:
            yield Path(name), target
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
