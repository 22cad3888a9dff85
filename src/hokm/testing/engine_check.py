"""`check_engine`: looks for the shortest game on which someone's engine differs from ours."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice, product
from random import Random
from typing import Any, NamedTuple

from hokm.errors import whole_number
from hokm.rules import STANDARD, TRICKS_TO_WIN, Rules
from hokm.shuffle import Seed, key_from
from hokm.testing import wording
from hokm.testing.adapter import ARGUMENTS, Adapter, read_adapter
from hokm.testing.compare import Difference, compare
from hokm.testing.corpus import MAX_HANDS, RULE_SETS, read_rule_sets, scripts
from hokm.testing.plans import Ending, Plan, Script, random_plan
from hokm.testing.reproduce import reproduction

_LONGEST_RUN = 4
_FRESH_HANDS, _FRESH_MOVES = 900, 8000
"""How many new hands are tried for a shorter difference, or if it is long, how many moves."""


class Agreement(NamedTuple):
    """What was checked and found to agree."""

    parts: tuple[str, ...]
    rule_sets: int
    hands: int
    moves: int


def check_engine(
    adapter: object = None,
    rules: Rules | Iterable[Rules] | None = None,
    *,
    hands: int = 200,
    seed: Seed | None = 0,
    **functions: Callable[..., Any],
) -> Agreement:
    """Raise an `AssertionError` that tells the shortest game found on which an engine differs.

    The adapter is an object, module or dict with any of these, which can also be keywords. Cards,
    calls and moves are tokens such as `"TH"`, `"S"` and `"trump:S"`; counts are lists by side.

    - `legal_cards(hand, trick, trump)`: the cards that may be played
    - `trick_winner(trick, trump)`: the winning card, or its place from 0
    - `hand_winner(tricks)` and `match_winner(score)`: a side, or `None` to play on
    - `hand_points(tricks, winner, hakem)` and `next_hakem(winner, hakem)`
    - `new_game(hakem, deals)`, `apply(state, seat, move)` and, if wanted, `observe(state)`

    A function with a last parameter `rules` is given the `Rules`. If one has, all of `RULE_SETS`
    are played; otherwise the standard rules are. `rules` overrides either.
    """
    __tracebackhide__ = True
    theirs = read_adapter(adapter, functions)
    usual = RULE_SETS if theirs.take_rules else (STANDARD,)
    rule_sets = usual if rules is None else read_rule_sets(rules)
    random = Random(key_from(seed))
    matches = scripts(rule_sets, whole_number(hands, 1, MAX_HANDS, "bad_option", "hands"), random)
    search = _Search(theirs, rule_sets)
    search.try_each(sorted(matches, key=lambda script: len(script.plans)))
    if search.shortest is None:
        parts = tuple(name for name in ARGUMENTS if name in theirs.functions)
        played = sum(len(script.plans) for script in matches)
        return Agreement(parts, len(rule_sets), played, search.moves)
    search.try_each(_runs_of_kots(rule_sets, len(search.shortest[0].plans)))
    search.try_each(_single_hands(rule_sets, search.shortest[1].length, random))
    while search.try_each(_simpler(search.shortest[0])):
        pass
    _, difference = search.shortest
    raise AssertionError(_report(difference)) from difference.__cause__


class _Search:
    """Keeps the shortest difference so far; of equally short ones, that under the earlier rules."""

    def __init__(self, theirs: Adapter, rule_sets: Sequence[Rules]) -> None:
        self.theirs, self.order = theirs, rule_sets.index
        self.shortest: tuple[Script, Difference] | None = None
        self.moves = 0

    def try_each(self, candidates: Iterable[Script]) -> bool:
        """Whether any of them showed a better difference. Each is played only while it could."""
        was = self.shortest
        for script in candidates:
            limit = sys.maxsize
            if self.shortest:
                best, known = self.shortest
                limit = known.length - (self.order(script.rules) >= self.order(best.rules))
            turns = list(islice(script.turns(), max(1, limit)))
            self.moves += len(turns)
            try:
                compare(self.theirs.under(script.rules), turns)
            except Difference as difference:
                if difference.length <= limit:
                    played = script.plans[: difference.game.hand_number]
                    self.shortest = script._replace(plans=played), difference
        return self.shortest is not was


def _kots(rules: Rules) -> list[Plan]:
    """The shortest hand for each side."""
    return [Plan(Ending.KOT, side, rules.trumps[0], 0, 0) for side in range(rules.sides)]


def _runs_of_kots(rule_sets: Sequence[Rules], hands: int) -> Iterator[Script]:
    """The quickest ways to a score."""
    for count, rules in product(range(1, min(hands, _LONGEST_RUN) + 1), rule_sets):
        yield from (Script(rules, 0, run) for run in product(_kots(rules), repeat=count))


def _single_hands(rule_sets: Sequence[Rules], length: int, random: Random) -> Iterator[Script]:
    """New hands, in which a difference that came at this length may come sooner."""
    for rules in islice(cycle(rule_sets), min(_FRESH_HANDS, _FRESH_MOVES // max(1, length))):
        plan = random_plan(rules, random)
        if length <= TRICKS_TO_WIN * rules.players:  # its end is not reached, so take a cheap one
            plan = plan._replace(ending=Ending.KOT)
        yield Script(rules, random.randrange(rules.players), (plan,))


def _simpler(script: Script) -> Iterator[Script]:
    """Scripts like this one with fewer or shorter hands."""
    rules, plans = script.rules, script.plans
    for hakem in range(rules.players):
        yield Script(rules, hakem, plans[-1:])
    for place, plan in enumerate(plans):
        shorter = plan._replace(redeals=0), plan._replace(ending=Ending.NEAR_KOT), *_kots(rules)
        for instead in ((), *zip(shorter)):
            if changed := plans[:place] + instead + plans[place + 1 :]:
                yield script._replace(plans=changed)


def _report(difference: Difference) -> str:
    game = difference.game
    return "\n".join(
        [
            difference.words,
            *filter(None, [difference.detail]),
            f"This is move {difference.length} under {game.rules!r}, the earliest found."
            " By the rules, it runs:",
            *(f"  {line}" for line in wording.story(game)),
            "To reproduce, after `import hokm`:",
            f"game = {reproduction(game)}",
        ]
    )
