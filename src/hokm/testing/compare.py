"""Plays one script through our engine and someone else's, up to their first difference."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from hokm.cards import Card, CardSet, read_cards
from hokm.errors import HokmError, quote
from hokm.moves import Move, parse_move
from hokm.state import Game
from hokm.testing import wording
from hokm.testing.adapter import Functions
from hokm.testing.plans import Turn
from hokm.testing.questions import FACTS, Question, deals, facts, questions, refusals, texts
from hokm.trump import read_trump


def _same_cards(ours: list[str], theirs: Any) -> bool:
    return sorted(ours) == sorted(map(str, theirs)) or CardSet(ours) == CardSet(theirs)


# They may spell cards, calls and moves in any way that the library reads, and order sets freely.
_SAME: dict[str, Callable[[Any, Any], bool]] = {
    "score": lambda ours, theirs: ours == list(theirs),
    "tricks": lambda ours, theirs: ours == list(theirs),
    "trump": lambda ours, theirs: ours == (theirs and read_trump(theirs)),
    "trick": lambda ours, theirs: ours == texts(read_cards(theirs)),
    "hands": lambda ours, theirs: len(ours) == len(theirs) and all(map(_same_cards, ours, theirs)),
    "legal": lambda ours, theirs: sorted(ours) == sorted(texts(map(parse_move, theirs))),
}


class Difference(Exception):
    """What went differently in our `game`, which is `length` moves long with the one in dispute."""

    def __init__(self, words: str, game: Game, length: int, detail: str = "") -> None:
        self.words, self.game, self.length, self.detail = words, game, length, detail


def compare(theirs: Functions, turns: Sequence[Turn]) -> None:
    """Raise the first `Difference` in these turns."""
    whole = _WholeEngine(theirs, turns) if "new_game" in theirs else None
    for turn in turns:
        for question in questions(turn):
            if question.part in theirs:
                _ask(theirs[question.part], question, turn)
        if whole:
            whole.follow(turn)
    if whole and turns[-1].after.is_over:
        whole.tempt(turns[-1].after)


def _ask(function: Callable[..., Any], question: Question, turn: Turn) -> None:
    part, arguments, ours = question
    game, length = turn.before if part == "legal_cards" else turn.after, turn.after.version
    call = f"{part}({', '.join(map(repr, arguments))})"
    with _blamed(call, game, length):
        # They may sort or empty the lists that they are given.
        answer = function(*[list(each) if type(each) is list else each for each in arguments])
        answer = list(answer) if isinstance(answer, Iterator) else answer
    with _blamed(f"reading the answer to {call}", game, length):
        theirs = _read_answer(question, answer)
        if theirs == ours:
            return
    words = wording.wrong_answer(turn, question, theirs)
    raise Difference(words, game, length, f"{call} returned {answer!r}")


def _read_answer(question: Question, answer: Any) -> Any:
    if question.part == "legal_cards":
        return texts(CardSet(answer))
    if question.part == "trick_winner" and isinstance(answer, str | Card):
        return question.arguments[0].index(str(Card(answer)))
    return answer


class _WholeEngine:
    """Their game, kept in step with ours."""

    def __init__(self, theirs: Functions, turns: Sequence[Turn]) -> None:
        self.theirs, start = theirs, turns[0].before
        with _blamed("new_game", start, 0):
            self.state = theirs["new_game"](start.hakem, deals(turns[-1].after))
        self.facts = facts(start)
        if mismatch := self._mismatch(start):
            raise Difference(wording.wrong_fact(None, *mismatch), start, 0)

    def follow(self, turn: Turn) -> None:
        """Try the illegal moves, then make the legal one."""
        before, seat, move, after = turn
        self.tempt(before)
        try:
            self._apply(seat, move)
        except Exception as error:
            words = wording.refused(before, move)
            raise Difference(words, before, after.version, _named(error)) from error
        self.facts = facts(after)
        if mismatch := self._mismatch(after):
            raise Difference(wording.wrong_fact(turn, *mismatch), after, after.version)

    def tempt(self, game: Game) -> None:
        """Each illegal move must be refused, and leave their game as it was."""
        for refusal in refusals(game):
            try:
                self._apply(refusal.seat, refusal.move)
            except Exception:
                if mismatch := self._mismatch(game):
                    words = wording.changed(refusal, *mismatch)
                    raise Difference(words, game, game.version + 1) from None
            else:
                raise Difference(wording.accepted(game, refusal), game, game.version + 1)

    def _apply(self, seat: int, move: Move) -> None:
        result = self.theirs["apply"](self.state, seat, str(move))
        if result is False:
            raise ValueError("apply returned False")
        if result is not None and result is not True:
            self.state = result

    def _mismatch(self, game: Game) -> tuple[str, Any, Any] | None:
        """The first fact that they show differently, with ours and theirs."""
        if "observe" not in self.theirs:
            return None
        with _blamed("observe", game, game.version):
            shown = self.theirs["observe"](self.state)
        if not (isinstance(shown, Mapping) and shown and shown.keys() <= set(FACTS)):
            wrong = [*shown.keys() - FACTS] if isinstance(shown, Mapping) else shown
            message = f"observe must return a dict with any of {', '.join(FACTS)}"
            raise HokmError("bad_option", f"{message}, not {quote(wrong)}")
        for name, ours in self.facts.items():
            theirs = shown.get(name, ours)
            if type(theirs) is not type(ours) or theirs != ours:
                with _blamed(f"reading {name} from observe", game, game.version):
                    if not (_SAME[name](ours, theirs) if name in _SAME else ours == theirs):
                        return name, ours, theirs
        return None


@contextmanager
def _blamed(what: str, game: Game, length: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise Difference(f"{what} raised {_named(error)}", game, length) from error


def _named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
