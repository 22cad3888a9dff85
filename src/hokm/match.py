"""Seats bots at a game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hokm import engine
from hokm.bots import Bot, BotLike, get, name_of
from hokm.cards import CardsLike
from hokm.errors import HokmError, quote
from hokm.moves import Move, parse_move
from hokm.rules import Rules, read_rules
from hokm.shuffle import Seed
from hokm.state import Game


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
    seated = seat_bots(bots, game.rules)
    while (seat := game.turn) is not None:
        made = step(game, seated[seat])
        yield made
        game = made.after


def step(game: Game, bot: Bot) -> Step:
    """Have a bot move for the seat on turn. If its move is refused, the error names it."""
    view = game.view(game.turn)
    answer = bot(view)
    seat = game.rules.read_seat(view.seat)
    try:
        if not (isinstance(answer, tuple | list) and len(answer) == 2):
            raise HokmError("bad_move", f"it returned {quote(answer)}, not (move, reason)")
        move = parse_move(answer[0])
        return Step(game, seat, move, answer[1], engine.apply(game, seat, move))
    except HokmError as error:
        message = f"bot {name_of(bot)} in seat {seat} made an illegal move: {error}"
        raise HokmError(error.code, message, **error.details | {"bot": name_of(bot)}) from None


def seat_bots(bots: BotLike | Sequence[BotLike], rules: Rules) -> tuple[Bot, ...]:
    """The bot in each seat, from one a seat, one a side, or one for all."""
    players = read_rules(rules).players
    given = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if len(given) not in (1, rules.sides, players):
        message = f"{len(given)} bots cannot fill {players} seats; give one a seat, a side or table"
        raise HokmError("bad_rules", message)
    return tuple(get(given[seat % len(given)]) for seat in range(players))
