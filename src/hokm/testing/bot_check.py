"""`check_bot`: a bot's moves are legal, have reasons, and depend on the view alone."""

import pickle
from collections.abc import Iterable
from itertools import islice
from operator import attrgetter
from random import Random

from hokm import legal, match
from hokm.bots import Bot, BotLike, get, name_of
from hokm.errors import HokmError, quote, whole_number
from hokm.moves import Choice, Move
from hokm.rules import Rules
from hokm.shuffle import Seed, key_from
from hokm.state import Game, View
from hokm.testing.corpus import RULE_SETS, read_rule_sets, scripts, spread
from hokm.testing.plans import Ending, Script, random_plan
from hokm.testing.reproduce import reproduction, typed_in
from hokm.trump import NoTrump

MAX_POSITIONS = 100_000
_POSITIONS_A_HAND = 20
_FIRST_HAND_SHARE = 12


class _Fault(Exception):
    """What a bot did wrong, as the rest of a sentence that starts with its name."""


def check_bot(
    bot: BotLike,
    rules: Rules | Iterable[Rules] | None = None,
    *,
    positions: int = 600,
    seed: Seed | None = 0,
) -> None:
    """Raise an `AssertionError`, with a position to paste into a test, if a bot breaks its duties.

    In every phase, and under `RULE_SETS` unless `rules` are given, it must return a legal move with
    a reason, and the same answer to the same view. It is asked about each position twice, so give
    a slow bot fewer: 11 reach every phase for every number of players.
    """
    __tracebackhide__ = True
    choose = get(bot)
    rule_sets = RULE_SETS if rules is None else read_rule_sets(rules)
    count = whole_number(positions, 1, MAX_POSITIONS, "bad_option", "positions")
    random = Random(key_from(seed))
    games = _positions(rule_sets, count, random)
    first_answers: dict[int, tuple[Move, str]] = {}
    # First in the order of play, as at a table; then shuffled, so that any memory is wrong.
    for number in (*range(len(games)), *random.sample(range(len(games)), len(games))):
        game = games[number]
        try:
            answer = _ask(choose, game.view(game.turn))
        except _Fault as fault:
            report, cause = _simplest(choose, game, fault)
            raise AssertionError(report) from cause
        if (first := first_answers.setdefault(number, answer)) != answer:
            changed = _Fault(
                f"answered {first[0]} ({first[1]}) and later {answer[0]} ({answer[1]}) to the same"
                " view; it must keep nothing between calls, and draw any chance from the view"
            )
            raise AssertionError(_report(choose, changed, *_exactly(game)))


def _positions(rule_sets: tuple[Rules, ...], count: int, random: Random) -> list[Game]:
    """So many games with a seat on turn, of as many kinds as possible, in the order of play."""
    # One long hand comes first and whole. A bot that never forgets is right in it, and never again.
    plan = random_plan(rule_sets[0], random)._replace(ending=Ending.LAST_TRICK)
    turns = islice(Script(rule_sets[0], 0, (plan,)).turns(), count // _FIRST_HAND_SHARE)
    first_hand = [turn.before for turn in turns]
    count -= len(first_hand)
    matches = scripts(rule_sets, count // _POSITIONS_A_HAND, random)
    games = [turn.before for script in matches for turn in script.turns()]
    kinds = (attrgetter("rules.players", "phase"), attrgetter("rules"), _call, _situation)
    chosen = set(map(id, spread(random.sample(games, len(games)), *kinds)[:count]))
    return first_hand + [game for game in games if id(game) in chosen]


def _call(game: Game) -> NoTrump | None:
    return game.trump if isinstance(game.trump, NoTrump) else None


def _situation(game: Game) -> tuple[object, ...]:
    view, trick = game.view(game.turn), game.trick
    is_void = trick.led is not None and not view.hand.of_suit(trick.led)
    redeals = game.trump is None and (game.redeals, Choice.REDEAL in legal.moves(view))
    return len(trick), is_void, redeals, game.bam, game.hand_number > 1


def _ask(choose: Bot, view: View) -> tuple[Move, str]:
    try:
        move, reason = match.ask(choose, pickle.loads(pickle.dumps(view)))  # as in another process
    except HokmError as error:
        fault = str(error.details["fault"]).replace("illegal move", f"illegal move ({error.code})")
        raise _Fault(fault) from error.__cause__
    if not (isinstance(reason, str) and reason.strip()):
        raise _Fault(f"gave no reason for {move}: {quote(reason)} should be some text")
    return move, reason


def _simplest(choose: Bot, game: Game, fault: _Fault) -> tuple[str, BaseException | None]:
    """The report and its cause, from a typed-in position if the bot goes wrong there too."""
    view, code = typed_in(game.view(game.turn))
    try:
        _ask(choose, view)
    except _Fault as again:
        return _report(choose, again, view, code), again.__cause__
    return _report(choose, fault, *_exactly(game)), fault.__cause__


def _exactly(game: Game) -> tuple[View, str]:
    """The view of the seat on turn, and the shortest code that makes an equal one."""
    view = game.view(game.turn)
    typed, code = typed_in(view)
    return view, code if typed == view else f"{reproduction(game)}.view({view.seat})"


def _report(choose: Bot, fault: _Fault, view: View, code: str) -> str:
    lines = f"bot {name_of(choose)} {fault}", repr(view), "To reproduce, after `import hokm`:"
    return "\n".join((*lines, f"view = {code}"))
