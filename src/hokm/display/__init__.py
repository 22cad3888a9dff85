"""Pictures, tables and widgets. Only the widgets need more than the standard library."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hokm.bots import BotLike
from hokm.display.pictures import Drawable, svg
from hokm.display.scenes import ReplayScenes
from hokm.display.sitting import DEFAULT_BOT, Hint, Sitting, players_with
from hokm.display.tables import html
from hokm.display.wording import Wording
from hokm.engine import new_game
from hokm.errors import HokmError
from hokm.rules import Rules
from hokm.shuffle import Seed
from hokm.state import Game
from hokm.words import Names

if TYPE_CHECKING:
    from hokm.display.widgets import PlayWidget, ReplayWidget

__all__ = ["Hint", "Shown", "html", "play", "replay", "show", "svg"]


class Shown:
    """A picture or a table that draws itself in a notebook."""

    def __init__(self, markup: str) -> None:
        self.markup = markup

    def _repr_svg_(self) -> str | None:
        return self.markup if self.markup.startswith("<svg") else None

    def _repr_html_(self) -> str | None:
        return None if self._repr_svg_() else self.markup


def show(thing: object, **options: Any) -> Shown:
    """What `svg` or `html` makes of a thing with these options, for the last line of a cell."""
    return Shown(svg(thing, **options) if isinstance(thing, Drawable) else html(thing, **options))


def play(
    bots: BotLike | Sequence[BotLike] = DEFAULT_BOT,
    rules: Rules | None = None,
    *,
    seed: Seed | None = None,
    game: Game | None = None,
    seat: int = 0,
    adviser: BotLike = DEFAULT_BOT,
    names: Names = None,
    lang: str = "en",
    pace: float = 1,
) -> "PlayWidget":
    """A widget in which a person plays a match against bots.

    Give one bot for all the other seats, or one each, in order of play after `seat`. With no
    rules the standard ones are played, by three players if there are two bots. `game` takes up a
    match that has begun. `adviser` gives the hints, and `pace` multiplies the pauses.
    """
    from hokm.display.widgets import PlayWidget

    if game is None:
        game = new_game(Rules(players_with(bots)) if rules is None else rules, seed=seed)
    elif rules is not None or seed is not None:
        raise HokmError(
            "bad_option", "a game has its own rules and decks; leave out rules and seed"
        )
    sitting = Sitting(game, bots, seat=seat, adviser=adviser)
    return PlayWidget(sitting, sitting.wording(lang, names), pace)


def replay(
    game: Game,
    bot: BotLike = DEFAULT_BOT,
    *,
    version: int = 0,
    seat: int | None = None,
    names: Names = None,
    lang: str = "en",
) -> "ReplayWidget":
    """A widget that steps through a match, with what a bot would have done at each move and why.

    Every hand is face up, unless `seat` asks for the match as that seat saw it.
    """
    from hokm.display.widgets import ReplayWidget

    return ReplayWidget(ReplayScenes(game, bot, seat, Wording(lang, names)), version)
