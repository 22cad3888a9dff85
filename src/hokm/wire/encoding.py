"""Views, events and errors as plain values, ready for `json.dumps`."""

from collections.abc import Callable, Iterable
from typing import Any

from hokm import legal
from hokm.cards import Card, CardSet
from hokm.errors import HokmError, quote
from hokm.moves import MOVES, Move
from hokm.rules import Rules, side_of
from hokm.state import Game, View
from hokm.trick import Trick
from hokm.wire.events import Event

_token: Callable[[Move], str] = {move: str(move) for move in MOVES}.__getitem__


def encode(thing: View | Event | HokmError) -> dict[str, Any]:
    """A JSON-ready dict whose `type` says what it is. `wire.schema()` describes each."""
    if isinstance(thing, View):
        return _view(thing)
    if isinstance(thing, Event):
        return {"type": thing.type} | {name: _plain(part) for name, part in vars(thing).items()}
    if isinstance(thing, HokmError):
        details = dict(thing.details)
        return {"type": "error", "code": thing.code, "message": thing.message, "details": details}
    if isinstance(thing, Game):
        message = "a game holds every seat's cards; send game.view(seat), or save it with dumps"
        raise HokmError("missing_input", message)
    raise HokmError("missing_input", f"{quote(thing)} is not a view, an event or a HokmError")


def _view(view: View) -> dict[str, Any]:
    table, standing, trick = view.table, view.table.standing, view.trick
    players = standing.rules.players
    return {
        "type": "view",
        "rules": standing.rules.as_dict(),
        "sides": [side_of(seat, players) for seat in range(players)],
        "seat": view.seat,
        "version": table.version,
        "hand_number": standing.hand_number,
        "phase": str(standing.phase),
        "turn": table.turn,
        "hakem": standing.hakem,
        "trump": standing.trump and str(standing.trump),
        "redeals": standing.redeals,
        "hand": _tokens(view.hand),
        "legal": _tokens(legal.moves(view)),
        "hand_sizes": list(view.hand_sizes),
        "trick": _trick(trick),
        "last_trick": _trick(view.last_trick),
        "plays": [
            [seat % players, _token(card)]
            for each in (*table.taken.tricks, trick)
            for seat, card in enumerate(each.cards, each.leader)
        ],
        "tricks": list(table.taken.counts),
        "score": list(standing.score),
        "last_hand": _last_hand(view),
        "discard_count": standing.discards,
        "kept": list(standing.kept),
        "offered": view.offered and _token(view.offered),
        "discarded": _tokens(view.discarded),
        "bam": standing.bam,
        "is_over": view.is_over,
        "winner": standing.winner,
        "resigned": standing.resigned,
    }


def _trick(trick: Trick | None) -> dict[str, Any] | None:
    if trick is None:
        return None
    return {
        "leader": trick.leader,
        "cards": _tokens(trick.cards),
        "trump": trick.trump and str(trick.trump),
        "winner": trick.winner,
    }


def _last_hand(view: View) -> dict[str, Any] | None:
    if (result := view.last_hand) is None:
        return None
    return {
        "winner": result.winner,
        "points": result.points,
        "tricks": list(result.tricks),
        "kot": result.kot,
        "deciding_trick": _trick(view.table.standing.deciding_trick),
    }


def _tokens(moves: Iterable[Move]) -> list[str]:
    return list(map(_token, moves))


def _plain(part: object) -> object:
    if part is None or isinstance(part, int):
        return part
    if type(part) is Card:
        return _token(part)
    if isinstance(part, Trick):
        return _trick(part)
    if isinstance(part, Rules):
        return part.as_dict()
    if isinstance(part, tuple | CardSet):
        return [_plain(each) for each in part]
    return str(part)
