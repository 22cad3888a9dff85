"""Saving a game as JSON text, and loading it by playing it again.

The format is a promise: a record that was once written loads for ever. `docs/servers.md` defines
it, and any change to it needs a new `FORMAT`.
"""

import hashlib
import json
from typing import Any

from hokm.engine.game import redo, start
from hokm.errors import HokmError, expect, quote, whole_number
from hokm.moves import MOVES, RESIGNATIONS, Move, Resignation
from hokm.record.fields import (
    fault,
    read_fields,
    read_hex,
    read_list,
    read_switch,
    read_text,
    refusing_as,
    rules_from,
)
from hokm.rules import Rules
from hokm.shuffle import KEY_BYTES, MAX_DECKS, Dealer, Deck, read_deck
from hokm.state import Game

__all__ = ["FORMAT", "MAX_SIZE", "dumps", "loads", "replay"]

FORMAT = 1
MAX_SIZE = 1_000_000
"""The longest record that is read. The longest match that can be played needs a quarter of it."""

_FIELDS = (
    *("hokm_record", "rules", "version", "score", "hakem", "hakem_drawn", "key", "stacked"),
    *("deals", "next_decks", "checksum"),
)
_ENTRIES: dict[str, Move | Resignation] = {**{str(move): move for move in MOVES}, **RESIGNATIONS}
_TOKENS = {move: token for token, move in _ENTRIES.items()}
_MAX_DIGITS = 18


def dumps(game: Game) -> str:
    """The record of a game at any move. It holds every secret, so keep it on the server."""
    expect(game, Game, "the game")
    dealer, deals = game.secrets.dealer, game.deals
    record = {
        "hokm_record": FORMAT,
        "rules": game.rules.as_dict(),
        "version": game.version,
        "score": game.score,
        "hakem": deals[0].opening.standing.hakem,
        "hakem_drawn": dealer.draws_hakem,
        "key": dealer.key.hex(),
        "stacked": len(dealer.stacked),
        "deals": [{"deck": _line(deal.deck), "moves": _line(deal.moves)} for deal in deals],
        "next_decks": [_line(deck) for deck in dealer.stacked[len(deals) :]],
    }
    record["checksum"] = _checksum(record)
    fields = ",\n".join(f'  "{name}": {_laid_out(value)}' for name, value in record.items())
    return f"{{\n{fields}\n}}\n"


def loads(text: str | bytes) -> Game:
    """The game that a record holds, once the engine has checked every move of it."""
    if not isinstance(text, str | bytes | bytearray):
        raise HokmError("bad_record", f"a record is the text from hokm.dumps, not {quote(text)}")
    if len(text) > MAX_SIZE:
        raise HokmError("too_large", "this is over 1 MB, which is more than any record holds")
    data = _parsed(text)
    _check_format(data)
    with refusing_as("bad_record", "the record is damaged"):
        record = read_fields(data, _FIELDS, "it", only=True)
        game = _played(record)
        # Last, since the other checks can say where the damage is.
        if record.pop("checksum") != _checksum(record):
            raise fault("its checksum does not match, so it was changed after it was saved")
    return game


def replay(game: Game) -> list[Game]:
    """The game at each version, from 0 to this one."""
    expect(game, Game, "the game")
    games = [start(game.rules, game.secrets.dealer, game.deals[0].opening.standing.hakem)]
    for move in game.moves:
        games.append(redo(games[-1], move))
    return games


def _line(moves: tuple[Move | Resignation, ...]) -> str:
    return " ".join(map(_TOKENS.__getitem__, moves))


def _laid_out(value: object) -> str:
    """One line a field, and one for each deal or deck."""
    if isinstance(value, list) and value:
        return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
    return json.dumps(value)


def _checksum(record: dict[str, Any]) -> str:
    """Of the values alone, so that spacing and the order of fields do not matter."""
    text = json.dumps(record, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _parsed(text: str | bytes) -> object:
    try:
        data = text.encode() if isinstance(text, str) else text
        # This bounds the nesting whatever the interpreter's recursion limit has been set to.
        if data.count(b"[") + data.count(b"{") > 2 * MAX_DECKS:
            raise RecursionError
        return json.loads(data, parse_int=_small_number)
    except RecursionError:
        raise fault("this is not a record: it has too many nested lists or objects") from None
    except OverflowError:
        raise fault("this is not a record: it holds a huge number") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise fault("this is not a record: it is empty") from None
        ours = "hokm_record" in error.doc
        what = "the record is cut short or damaged" if ours else "this is not a record"
        where = f"line {error.lineno}, column {error.colno}"
        raise fault(f"{what}: the JSON is not valid at {where}") from None
    except UnicodeError:
        raise fault("this is not a record: it is not UTF-8 text") from None


def _small_number(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise OverflowError
    return int(digits)


def _check_format(data: object) -> None:
    if not isinstance(data, dict) or "hokm_record" not in data:
        raise fault('this is not a record: it does not state a format, as in "hokm_record": 1')
    if type(stated := data["hokm_record"]) is not int or stated < 1:
        raise fault(f"this is not a record: hokm_record must be an integer, not {quote(stated)}")
    if stated > FORMAT:
        message = f"the record is in format {stated}, which is newer than this library's {FORMAT}"
        raise HokmError("bad_record", f"{message}; upgrade hokm to load it", format=stated)


def _played(record: dict[str, Any]) -> Game:
    rules = rules_from(record["rules"])
    deals = [
        read_fields(deal, ("deck", "moves"), f"deal {number}", only=True)
        for number, deal in enumerate(read_list(record["deals"], MAX_DECKS, "deals"), 1)
    ]
    if not deals:
        raise fault("it has no deals")
    game = start(rules, _dealer(rules, record, deals), record["hakem"])
    if game.hakem != rules.read_seat(record["hakem"], "hakem"):
        raise fault(f"the key draws seat {game.hakem} as hakem, not seat {record['hakem']}")
    for number, deal in enumerate(deals, 1):
        if len(game.secrets.past) < number - 1:
            raise fault(f"deal {number} follows deal {number - 1}, whose moves do not finish it")
        game = _deal_played(game, number, deal)
    if len(game.secrets.past) == len(deals):
        raise fault(f"it is cut short: deal {len(deals) + 1} is missing")
    for name, actual in (("version", game.version), ("score", list(game.score))):
        if record[name] != actual:
            raise fault(f"it states {name} {quote(record[name])}, but its moves give {actual}")
    return game


def _dealer(rules: Rules, record: dict[str, Any], deals: list[dict[str, Any]]) -> Dealer:
    digits = read_hex(record["key"], 2 * KEY_BYTES, "the key")
    stacked = whole_number(record["stacked"], 0, MAX_DECKS, "bad_record", "stacked")
    to_come = read_list(record["next_decks"], MAX_DECKS, "next_decks")
    if len(to_come) != max(0, stacked - len(deals)):
        raise fault(f"it states {stacked} stacked decks, which does not fit next_decks")
    texts = [deal["deck"] for deal in deals[:stacked]] + to_come
    decks = [_deck(rules, text, number) for number, text in enumerate(texts, 1)]
    drawn = read_switch(record["hakem_drawn"], "hakem_drawn")
    return Dealer._make(key=bytes.fromhex(digits), stacked=tuple(decks), draws_hakem=drawn)


def _deck(rules: Rules, text: object, number: int) -> Deck:
    name = f"the deck of deal {number}"
    return read_deck(rules, read_text(text, name), name)


def _deal_played(game: Game, number: int, deal: dict[str, Any]) -> Game:
    deck = game.secrets.deck
    if deal["deck"] != _line(deck) and _deck(game.rules, deal["deck"], number) != deck:
        raise fault(f"the deck of deal {number} is not the one that the key deals")
    tokens = read_text(deal["moves"], f"the moves of deal {number}").split()
    for place, token in enumerate(tokens, 1):
        try:
            if len(game.secrets.past) == number:
                raise fault("the deal is already over")
            if token not in _ENTRIES:
                raise fault("there is no such move")
            game = redo(game, _ENTRIES[token])
        except HokmError as error:
            message = f"deal {number}, move {place} ({quote(token)}): {error}"
            raise HokmError("bad_record", message, deal=number, move=place) from None
    return game
