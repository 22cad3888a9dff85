"""A match as text: a table for each hand, with a column for each seat and a line for each trick."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hokm.bots import SelectionReason
from hokm.cards import Card, Rank, Suit
from hokm.errors import printable
from hokm.match import Step
from hokm.moves import Call, Choice, Discard, Phase, Resignation
from hokm.rules import STANDARD, Rules
from hokm.state import Game

_LONGEST_TEXT = 48


def print_match(steps: Iterable[Step], names: Sequence[str] = ()) -> None:
    """Print each hand as it ends, with the reasons that the steps have. `names` go by seat."""
    hand: list[Step] = []
    game = None
    try:
        for step in steps:
            if game is None:
                print(*_heading(step.before.rules, names), sep="\n", flush=True)
            hand.append(step)
            game = step.after
            if game.hand_number != step.before.hand_number:
                finished, hand = hand, []
                print("", *_hand(finished), sep="\n", flush=True)
    finally:
        # When a bot fails, the moves that led up to it are the ones that its author wants to see.
        if hand:
            print("", *_hand(hand), sep="\n")
    if game is not None:
        print("", _outcome(game), sep="\n")


def _heading(rules: Rules, names: Sequence[str]) -> Iterator[str]:
    usual = STANDARD.replace(players=rules.players, target=rules.target).as_dict()
    unusual = [
        f"{name}={','.join(value) if isinstance(value, list) else value}"
        for name, value in rules.as_dict().items()
        if value != usual[name]
    ]
    house_rules = f", with {', '.join(unusual)}" if unusual else ""
    yield f"Hokm for {rules.players} players, to {_points(rules.target)}{house_rules}."
    if names:
        for side in range(rules.sides):
            seated = dict.fromkeys(_plain(names[seat]) for seat in rules.seats_of(side))
            yield f"{_side(rules, side).capitalize()}: {' and '.join(seated)}."
    yield "> led the trick, * took it."


def _hand(steps: Sequence[Step]) -> Iterator[str]:
    first, last = steps[0].before, steps[-1].after
    yield f"Hand {first.hand_number}: seat {first.hakem} is hakem."
    moves = [step for step in steps if not isinstance(step.move, Resignation)]
    yield from (_call(step) for step in moves if step.before.phase is Phase.TRUMP)
    if after_call := [step for step in moves if step.before.phase is not Phase.TRUMP]:
        yield from _table(after_call)
    if last.score != first.score and (result := last.last_hand):
        by_hakem = result.winner == first.rules.side_of(first.hakem)
        kot = "" if not result.kot else ", a kot" if by_hakem else ", a hakem kot"
        yield (
            f"  Won by {_side(first.rules, result.winner)}, {_tally(result.tricks)}{kot}:"
            f" {_points(result.points)}. Score {_tally(last.score)}."
        )


def _call(step: Step) -> str:
    if not isinstance(step.move, Call):
        act = "asks for a redeal"
    else:
        act = f"calls {step.move.trump.name.lower().replace('_', ' ')}"
    five = " ".join(map(_card, step.before.view(step.seat).hand))
    why = f" ({_reason(step)})" if step.reason else ""
    return f"  With {five}, seat {step.seat} {act}{why}."


def _table(steps: Sequence[Step]) -> Iterator[str]:
    seats = range(steps[0].before.rules.players)
    rows = [["", *(f"  seat {seat}" for seat in seats), "tricks"]]
    for _, run in groupby(steps, _line_of):
        line = list(run)
        number, taker, tally = "", None, ""
        if line[0].before.phase is Phase.PLAY:
            number = str(sum(line[0].before.tricks) + 1)
            after = line[-1].after
            if len(line) == len(seats) and after.last_trick:
                taker = after.last_trick.winner
                scored = after.score != line[-1].before.score and after.last_hand
                tally = _tally(scored.tricks if scored else after.tricks)
        cells = {step.seat: _cell(step, step.seat == taker) for step in line}
        rows.append([f"{number:>2}", *(cells.get(seat, "") for seat in seats), tally])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield ("  " + "  ".join(map(str.ljust, row, widths))).rstrip()


def _line_of(step: Step) -> tuple[Phase, int]:
    """Steps share a line if they are of one trick, or one turn of each player at the stock."""
    game = step.before
    if game.phase is Phase.PLAY:
        return game.phase, sum(game.tricks)
    return game.phase, len(game.kept) // 2 if game.phase is Phase.DRAW else game.version


def _cell(step: Step, took_trick: bool) -> str:
    game, move = step.before, step.move
    if isinstance(move, Card):
        card = f"{'' if game.trick.cards else '>'}{_card(move)}"
        text = f"{card:>4}{'*' if took_trick else ' '}"
    elif isinstance(move, Discard):
        text = f"  discard {_card(move.card):>3}"
    elif move is Choice.KEEP:
        text = f"  keep    {_card(game.stock[0]):>3}"
    elif move is Choice.PASS:
        text = f"  pass    {_card(game.stock[0]):>3}, take {_card(game.stock[1]):>3}"
    else:
        text = f"  {move}"
    if not step.reason:
        return text
    return f"{text} {_reason(step)}" if isinstance(move, Card) else f"{text} ({_reason(step)})"


def _outcome(game: Game) -> str:
    if game.winner is None:
        return f"The match is not over: seat {game.turn} is to move, at {_tally(game.score)}."
    resigned = "" if game.resigned is None else f"Seat {game.resigned} resigns. "
    wins = "win" if len(game.rules.seats_of(game.winner)) > 1 else "wins"
    side = _side(game.rules, game.winner).capitalize()
    return f"{resigned}{side} {wins} the match. Final score {_tally(game.score)}."


def _card(card: Card) -> str:
    return ("10" if card.rank is Rank.TEN else str(card.rank)) + _pip(card.suit)


def _pip(suit: Suit) -> str:
    """The suit's symbol, or on a console that lacks it, its letter."""
    return suit.symbol if suit.symbol.encode(sys.stdout.encoding or "utf-8", "ignore") else suit


def _reason(step: Step) -> str:
    ours = isinstance(step.reason, SelectionReason)
    return step.reason.replace("_", " ") if ours else _plain(str(step.reason))


def _plain(text: str) -> str:
    """Someone else's text on one short line, with nothing in it that a terminal would obey."""
    short = text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 3] + "..."
    return printable(short)


def _side(rules: Rules, side: int) -> str:
    seats = rules.seats_of(side)
    return f"seat{'s' * (len(seats) > 1)} {' and '.join(map(str, seats))}"


def _points(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"


def _tally(by_side: Iterable[int]) -> str:
    return "-".join(map(str, by_side))
