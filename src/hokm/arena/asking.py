"""Asks a bot for its move. If it raises or plays illegally, the error has its name and position."""

from collections.abc import Callable

import numpy as np

from hokm import match
from hokm.arena.lineup import Entrant
from hokm.batch import ArrayBot, Views
from hokm.batch.masks import Array
from hokm.errors import HokmError, quote
from hokm.state import Game, View


class BotError(HokmError):
    """A bot raised or played illegally. `view` is what it was shown, so it can be asked again."""

    view: View


def failure(entrant: Entrant, what: str, view: View, where: str) -> BotError:
    """The error that stops a run."""
    played = " ".join(str(card) for _, card in view.plays)
    position = f"{view!r}, hakem {view.hakem}" + (f", after {played}" if played else "")
    message = f"bot {entrant.name} {what}. Position, in {where}: {position}"
    error = BotError("bot_failed", message, bot=entrant.name, position=position)
    error.view = view
    return error


def ask(entrant: Entrant, game: Game, where: str) -> match.Step:
    """A bot's checked move for the seat on turn."""
    try:
        return match.step(game, entrant.choose)
    except HokmError as error:
        what = str(error.details["fault"])
        raise failure(entrant, what, game.view(game.turn), where) from error.__cause__ or error


def ask_arrays(bot: ArrayBot, views: Views, blame: Callable[[int, str], BotError]) -> Array:
    """An array bot's moves, not yet checked. `blame` makes the error for a row."""
    try:
        answer = bot(views)
    except Exception as error:
        raise blame(_row_that_raises(bot, views), match.raised(error)) from error
    if not (
        isinstance(answer, np.ndarray)
        and answer.dtype.kind in "iu"
        and answer.shape == (len(views),)
    ):
        what = f"returned {quote(answer)}, not an array of {len(views)} masks"
        raise blame(int((views.legal != 0).argmax()), what)
    return answer.astype(np.int64, copy=False)


def _row_that_raises(bot: ArrayBot, views: Views) -> int:
    rows = np.flatnonzero(views.legal)
    while len(rows) > 1:
        first, rest = np.array_split(rows, 2)
        try:
            bot(views.take(first))
        except Exception:
            rows = first
        else:
            rows = rest
    return int(rows[0])
