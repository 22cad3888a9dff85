"""`svg`: the one renderer behind notebooks, the widgets and web pages."""

from typing import TypeAlias

from hokm.cards import Card, CardSet
from hokm.display.layout import cards_picture, trick_picture
from hokm.display.sight import Sight
from hokm.display.table import TablePicture
from hokm.display.wording import Wording
from hokm.errors import HokmError, expect, quote
from hokm.moves import Move, parse_move
from hokm.state import Game, View
from hokm.trick import Trick
from hokm.words import Names

Drawable: TypeAlias = Card | CardSet | Trick | View | Game


def svg(
    thing: Drawable,
    *,
    names: Names = None,
    lang: str = "en",
    controls: bool = False,
    trick: Trick | None = None,
    highlight: Move | str | None = None,
    show_all: bool = False,
) -> str:
    """A self-contained SVG image of a card, a set of cards, a trick, a view or a game.

    A game is drawn as a spectator sees it, or with `show_all`, with every hand face up.
    `controls` makes each of a view's legal moves a focusable element with `data-move="TOKEN"`.
    `trick` pauses on a finished trick: it lies on the table, and no move is offered.
    `highlight` outlines a legal move.
    """
    say = Wording(lang, names)
    if show_all is not False and (show_all is not True or not isinstance(thing, Game)):
        raise HokmError("bad_option", "only a Game holds every hand; draw it with show_all=True")
    if isinstance(thing, Game):
        seats = range(thing.rules.players) if show_all else [None]
        views = [thing.view(seat) for seat in seats]
    elif isinstance(thing, View):
        views = [thing]
    elif controls or trick is not None or highlight is not None:
        raise HokmError("bad_option", "controls, trick and highlight are for a View or a Game")
    elif isinstance(thing, Card | CardSet):
        return cards_picture(CardSet([thing] if isinstance(thing, Card) else thing), say)
    elif isinstance(thing, Trick):
        return trick_picture(thing, say)
    else:
        message = f"{quote(thing)} cannot be drawn; give a Card, CardSet, Trick, View or Game"
        raise HokmError("missing_input", message)
    if trick is not None:
        expect(trick, Trick, "the trick")
        if not trick.is_complete or trick.players != thing.rules.players:
            raise HokmError(
                "bad_trick", "pause on a finished trick of this table, as last_trick is"
            )
    move = None if highlight is None else parse_move(highlight, phase=thing.phase)
    return TablePicture(Sight(views, say, trick), controls=controls, highlight=move).draw()
