"""How another engine differs from ours, in the words of the game."""

from typing import Any

from hokm.cards import Card, CardSet, Suit
from hokm.errors import Code
from hokm.moves import Call, Discard, Move
from hokm.rules import is_kot
from hokm.state import Game
from hokm.testing.plans import Turn
from hokm.testing.questions import Question, Refusal
from hokm.trump import Trump


def accepted(game: Game, refusal: Refusal) -> str:
    """An illegal move went through."""
    seat, move, code = refusal
    led = game.trick.led
    why = {
        "must_follow_suit": f"while holding {led and led.name.lower()}",
        "card_not_held": "without holding it",
        "not_your_turn": f"on seat {game.turn}'s turn",
        "wrong_phase": f"in the {game.phase} phase",
        "not_allowed": "where the rules forbid it",
        "game_over": f"after the match was won {_dashed(game.score)}",
    }[code]
    return f"seat {seat} {_made(move)} {why}, and it was accepted"


def refused(game: Game, move: Move) -> str:
    """A legal move did not."""
    led = game.trick.led
    void = led and not game.view(game.turn).hand.of_suit(led)
    why = f"while holding no {led.name.lower()}" if led and void else "as the rules allow"
    return f"seat {game.turn} {_made(move)} {why}, and it was refused"


def changed(refusal: Refusal, name: str, was: Any, now: Any) -> str:
    """An illegal move was refused, but not before it did harm."""
    attempt = f"seat {refusal.seat} {_made(refusal.move)} and it was refused"
    return f"{attempt}, but {name} changed from {was!r} to {now!r}"


def wrong_answer(turn: Turn, question: Question, theirs: Any) -> str:
    """One part gave another answer."""
    part, arguments, ours = question
    if part == "legal_cards":
        return _wrong_cards(turn.before, CardSet(theirs), CardSet(ours))
    if part == "trick_winner":
        cards = arguments[0]
        given = cards[int(theirs)] if theirs in range(len(cards)) else f"place {theirs!r}"
        trick = f"{' '.join(cards)} {_under(turn.before.trump)}"
        return f"{cards[ours]} takes the trick {trick}, but it went to {given}"
    if part == "hand_winner":
        tricks = f"with tricks {_dashed(arguments[0])}"
        return f"{tricks} {_outcome(ours, 'hand')}, but in yours {_outcome(theirs, 'hand')}"
    if part == "match_winner":
        score = f"at {_dashed(arguments[0])} in a match to {turn.after.rules.target}"
        return f"{score} {_outcome(ours, 'match')}, but in yours {_outcome(theirs, 'match')}"
    if part == "hand_points":
        return f"{_hand_won(turn)}, which scores {ours}, but it scored {theirs!r}"
    return f"{_hand_won(turn)}, so seat {ours} is the next hakem, but it was seat {theirs!r}"


def wrong_fact(turn: Turn | None, name: str, ours: Any, theirs: Any) -> str:
    """A whole engine shows something else after a move, or with no move, at the start."""
    when = "at the start" if turn is None else f"after seat {turn.seat} {_made(turn.move)}"
    if turn and turn.after.score != turn.before.score:
        when += f" and {_hand_won(turn)}"
    elif turn and turn.before.trick.cards and not turn.after.trick.cards:
        trick = turn.after.last_trick
        when += f" and seat {turn.after.turn} took {trick} {_under(turn.after.trump)}"
    return f"{when}, {name} should be {ours!r}, but it was {theirs!r}"


def story(game: Game) -> list[str]:
    """The match so far: a line for each earlier hand, then this one's tricks and cards."""
    lines = []
    standings = [deal.opening.standing for deal in game.deals]
    for was, now in zip(standings, [*standings[1:], game.table.standing], strict=True):
        if now.last_hand and now.score != was.score:
            tricks, score = _dashed(now.last_hand.tricks), _dashed(now.score)
            lines.append(
                f"hand {was.hand_number}: hakem {was.hakem}, tricks {tricks}, score {score}"
            )
    if game.is_over:
        return lines
    call = "" if game.trump is None else f", trump {game.trump}"
    redeals = f", redeals {game.redeals}" if game.redeals else ""
    lines.append(f"hand {game.hand_number}: hakem {game.hakem}{redeals}{call}")
    for trick in (*game.finished_tricks, game.trick):
        if trick.cards:
            taker = f", won by seat {trick.winner}" if trick.is_complete else ""
            lines.append(f"  seat {trick.leader} led {trick}{taker}")
    return [*lines, f"  seat {game.turn} holds {game.view(game.turn).hand}"]


def _wrong_cards(game: Game, theirs: CardSet, ours: CardSet) -> str:
    assert game.turn is not None
    if extra := theirs - ours:
        held = min(extra) in game.view(game.turn).hand
        code: Code = "must_follow_suit" if held else "card_not_held"
        return accepted(game, Refusal(game.turn, min(extra), code))
    return refused(game, min(ours - theirs))


def _hand_won(turn: Turn) -> str:
    result, hakem = turn.after.last_hand, turn.before.hakem
    assert result is not None
    own = result.winner == turn.before.rules.side_of(hakem)
    kot = (" (a kot)" if own else " (a hakem kot)") if is_kot(result.tricks) else ""
    return f"side {result.winner} won {_dashed(result.tricks)}{kot} with seat {hakem} as hakem"


def _outcome(side: Any, what: str) -> str:
    return f"the {what} goes on" if side is None else f"side {side!r} wins the {what}"


def _made(move: Move) -> str:
    if isinstance(move, Call):
        return f"called {_name(move.trump)}"
    if isinstance(move, Discard):
        return f"discarded {move.card}"
    return f"played {move}" if isinstance(move, Card) else f"chose {move}"


def _name(trump: Trump | None) -> str:
    return trump.name.lower() if trump else "nothing"


def _under(trump: Trump | None) -> str:
    return f"with {_name(trump)} as trump" if isinstance(trump, Suit) else f"under {_name(trump)}"


def _dashed(counts: Any) -> str:
    return "-".join(map(str, counts))
