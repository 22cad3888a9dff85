"""Games and views written as Python that can be pasted into a test."""

from collections.abc import Iterable
from typing import Any

from hokm import engine
from hokm.cards import CardsLike
from hokm.engine.game import redo
from hokm.errors import HokmError, expect, quote
from hokm.moves import RESIGNATIONS, Move, Resignation
from hokm.positions import position
from hokm.rules import STANDARD, Rules
from hokm.state import Game, View


def game_from(
    rules: Rules = STANDARD,
    *,
    hakem: int = 0,
    decks: Iterable[CardsLike] = (),
    moves: str | Iterable[Move | Resignation | str] = (),
) -> Game:
    """The game after these moves, each made by the seat on turn. Later decks come from seed 0."""
    game = engine.new_game(rules, seed=0, hakem=hakem, decks=decks)
    if not isinstance(moves, Iterable):
        raise HokmError("bad_move", f"{quote(moves)} is not a list of moves; write 'trump:S AS'")
    for move in moves.split() if isinstance(moves, str) else moves:
        try:
            game = redo(game, RESIGNATIONS.get(move, move) if type(move) is str else move)
        except HokmError as error:
            message = f"move {game.version + 1}: {error}"
            raise HokmError(error.code, message, **error.details) from None
    return game


def reproduction(game: Game) -> str:
    """An expression that rebuilds a game, hidden cards and all. It needs only `import hokm`."""
    expect(game, Game, "the game")
    deals = game.deals
    decks = [f'        "{_text(deal.deck)}",' for deal in deals]
    moves = ' "\n    "'.join(_text(deal.moves) for deal in deals if deal.moves)
    return "\n".join(
        [
            "hokm.testing.game_from(",
            f"    hokm.{game.rules!r},",
            f"    hakem={deals[0].opening.standing.hakem},",
            "    decks=[",
            *decks,
            "    ],",
            f'    moves="{moves}",',
            ")",
        ]
    )


def typed_in(view: View) -> tuple[View, str]:
    """The seat on turn's view without the hands before this one, and the call that makes it."""
    given: dict[str, Any] = {
        "hand": str(view.hand),
        "trump": view.trump and str(view.trump),
        "played": _text(card for _, card in view.plays),
        "hakem": view.hakem,
        "rules": None if view.rules == STANDARD else view.rules,
        "score": any(view.score) and view.score,
        "redeals": view.redeals,
        "bam": view.bam,
        "offered": view.offered and str(view.offered),
        "discarded": str(view.discarded),
        "kept": _text("keep" if keep else "pass" for keep in view.kept),
    }
    given = {name: value for name, value in given.items() if value} | {"seat": view.seat}
    arguments = [f"{name}={'hokm.' * (name == 'rules')}{value!r}" for name, value in given.items()]
    return position(**given), "hokm.position(\n    " + ",\n    ".join(arguments) + ",\n)"


def _text(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
