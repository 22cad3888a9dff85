"""`vectors`: test cases with their answers, for engines in other languages."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple, TypeAlias

from hokm.errors import HokmError, quote, whole_number
from hokm.rules import Rules
from hokm.shuffle import Seed, key_from
from hokm.state import Game
from hokm.testing.corpus import RULE_SETS, read_rule_sets, scripts, spread
from hokm.testing.plans import Script
from hokm.testing.questions import PARTS, Question, corners, deals, facts, questions, refusals

Vector: TypeAlias = dict[str, Any]
KINDS = (*PARTS, "game")
MAX_COUNT, MAX_GAMES = 100_000, 1000
_HANDS_A_GAME = 10
_CASES_A_GAME = 100
"""A game's line is as long as hundreds of others, so among other kinds there are few of them."""
_CORNERS = {
    "legal_cards": ("no_trump",),
    "trick_winner": ("no_trump", "ruff", "over_ruff"),
    "hand_winner": ("kot", "hakem_kot", "tie"),
    "hand_points": ("kot", "hakem_kot", "tie"),
    "next_hakem": (),
    "match_winner": ("past_target",),
}
"""The corners that bear on each part."""


class _Case(NamedTuple):
    kind: str
    rules: Rules
    corners: tuple[str, ...]
    source: Question | Script


def vectors(
    rules: Rules | Iterable[Rules] | None = None,
    *,
    count: int = 2000,
    seed: Seed | None = 0,
    kinds: str | Iterable[str] = KINDS,
) -> Iterator[Vector]:
    """Up to `count` different cases, each a JSON-ready dict, with the rare corners among the first.

    Each has a `kind`, its `rules`, what is `given`, the `expected` answer and its `corners`.
    """
    rule_sets = RULE_SETS if rules is None else read_rule_sets(rules)
    count = whole_number(count, 1, MAX_COUNT, "bad_option", "the count")
    wanted, random = _read_kinds(kinds), Random(key_from(seed))
    games = min(MAX_GAMES, count if wanted == {"game"} else 1 + count // _CASES_A_GAME)
    cases_a_hand = 30 if "legal_cards" in wanted else 7
    hands = games * _HANDS_A_GAME if wanted == {"game"} else count // cases_a_hand
    cases = list(_cases(scripts(rule_sets, hands, random), wanted))
    random.shuffle(cases)
    cases.sort(key=lambda case: (KINDS.index(case.kind), -len(case.corners)))
    by_kind = attrgetter("kind"), attrgetter("rules.players"), attrgetter("corners", "rules")
    played = spread([case for case in cases if case.kind == "game"], *by_kind)[:games]
    asked = [case for case in cases if case.kind != "game"]
    return map(_vector, spread(asked + played, *by_kind)[:count])


def _read_kinds(kinds: object) -> set[str]:
    given = list(kinds) if isinstance(kinds, Iterable) and not isinstance(kinds, str) else [kinds]
    if unknown := [kind for kind in given or [kinds] if kind not in KINDS]:
        message = f"{quote(unknown[0])} is not a kind; give any of {', '.join(KINDS)}"
        raise HokmError("bad_option", message)
    return set(map(str, given))


def _cases(matches: list[Script], wanted: set[str]) -> Iterator[_Case]:
    seen: set[tuple[Rules, str]] = set()
    for script in matches:
        in_game: set[str] = set()
        for turn in script.turns():
            reached = corners(turn)
            in_game.update(reached)
            for question in questions(turn):
                if question.part in wanted and (key := (script.rules, repr(question))) not in seen:
                    seen.add(key)
                    own = tuple(name for name in reached if name in _CORNERS[question.part])
                    yield _Case(question.part, script.rules, own, question)
        if "game" in wanted:
            yield _Case("game", script.rules, tuple(sorted(in_game)), script)


def _vector(case: _Case) -> Vector:
    if isinstance(case.source, Question):
        given = dict(zip(PARTS[case.kind], case.source.arguments, strict=True))
        expected = case.source.answer
    else:
        turns = list(case.source.turns())
        moves = [{"seat": turn.seat, "move": str(turn.move)} for turn in turns]
        given = {"hakem": case.source.hakem, "deals": deals(turns[-1].after), "moves": moves}
        expected = [_state(game) for game in (turns[0].before, *(turn.after for turn in turns))]
    return {
        "kind": case.kind,
        "corners": list(case.corners),
        "rules": case.rules.as_dict(),
        "given": given,
        "expected": expected,
    }


def _state(game: Game) -> Vector:
    illegal = [
        {"seat": seat, "move": str(move), "code": code} for seat, move, code in refusals(game)
    ]
    return facts(game) | {"illegal": illegal}
