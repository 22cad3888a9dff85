"""Seats bots at a game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hokm import engine, legal
from hokm.bots import Bot, BotLike, get, name_of
from hokm.cards import CardsLike
from hokm.errors import Code, HokmError, expect, quote
from hokm.moves import Move
from hokm.rules import Rules, read_rules
from hokm.shuffle import Seed
from hokm.state import Game, View

_LONGEST_COMPLAINT = 150
"""Of a bot's exception, so that a message fits on a line. The whole of it is the `__cause__`."""


class Step(NamedTuple):
    """One move of a bot, with its reason and the game on either side of it."""

    before: Game
    seat: int
    move: Move
    reason: str
    after: Game


def play_match(
    bots: BotLike | Sequence[BotLike] = "basic",
    rules: Rules | None = None,
    *,
    seed: Seed | None = None,
    hakem: int | None = None,
    decks: Iterable[CardsLike] = (),
) -> Game:
    """Play a whole match and return the finished game.

    Give one bot a seat, one a side, or one for all. With no rules, the standard ones are played,
    by four players unless there are three bots.
    """
    if rules is None:
        rules = Rules(3 if isinstance(bots, list | tuple) and len(bots) == 3 else 4)
    game = engine.new_game(rules, seed=seed, hakem=hakem, decks=decks)
    for made in steps(game, bots):
        game = made.after
    return game


def steps(game: Game, bots: BotLike | Sequence[BotLike]) -> Iterator[Step]:
    """Each move that the bots make, from this game to the end of the match."""
    expect(game, Game, "the game")
    seated = seat_bots(bots, game.rules)
    while (seat := game.turn) is not None:
        made = step(game, seated[seat])
        yield made
        game = made.after


def step(game: Game, bot: Bot) -> Step:
    """Have a bot move for the seat on turn."""
    seat = game.turn
    if seat is None:
        raise legal.match_is_over()
    move, reason = ask(bot, game.view(seat))
    return Step(game, seat, move, reason, engine.apply(game, seat, move))


def ask(bot: Bot, view: View) -> tuple[Move, str]:
    """A bot's legal move and its reason, or an error that names the bot and says what it did."""
    if type(view) is not View:
        expect(view, View, "the view")
    table, seat = view.table, view.seat
    if seat is None or seat != table.turn:
        raise legal.out_of_turn(table, seat)
    try:
        answer = bot(view)
    except Exception as error:
        raise _blame(bot, seat, "bot_failed", raised(error)) from error
    if not (isinstance(answer, tuple | list) and len(answer) == 2):
        what = "a move alone, " if isinstance(answer, Move) else ""
        fault = f"returned {what}{quote(answer)}; a bot must return (move, reason)"
        raise _blame(bot, seat, "bad_move", fault)
    try:
        move = legal.read_move(table, answer[0])
        legal.check_move(table, seat, view.held, move)
    except HokmError as error:
        fault = f"made an illegal move: {error}"
        raise _blame(bot, seat, error.code, fault, **error.details) from None
    return move, answer[1]


def raised(error: Exception) -> str:
    """An exception caught round a call to a bot, as the end of a sentence about that bot."""
    # Imported here, since they would slow `import hokm`.
    import textwrap
    import traceback
    from pathlib import Path

    said = textwrap.shorten(str(error), _LONGEST_COMPLAINT, placeholder="...")
    what = f"raised {type(error).__name__}: {said}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)[1:]
    # The place to look is the deepest in the bot's own folder, not in a library that it called.
    own = [f for f in frames if Path(f.filename).parent == Path(frames[0].filename).parent]
    if not own:
        return what
    place = own[-1]
    return f"{what} ({Path(place.filename).name}, line {place.lineno}, in {place.name})"


def seat_bots(bots: BotLike | Sequence[BotLike], rules: Rules) -> tuple[Bot, ...]:
    """The bot in each seat, from one a seat, one a side, or one for all."""
    players = read_rules(rules).players
    given = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if len(given) not in (1, rules.sides, players):
        message = f"{len(given)} bots cannot fill {players} seats; give one a seat, a side or table"
        raise HokmError("bad_rules", message)
    return tuple(get(given[seat % len(given)]) for seat in range(players))


def _blame(bot: Bot, seat: int, code: Code, fault: str, /, **facts: str | int | None) -> HokmError:
    name = name_of(bot)
    message = f"bot {name} in seat {seat} {fault}"
    return HokmError(code, message, **facts | {"bot": name, "fault": fault})
