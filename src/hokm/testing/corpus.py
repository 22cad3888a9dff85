"""The seeded matches that the checks and the test vectors are drawn from."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, product, zip_longest
from random import Random
from typing import TypeVar

from hokm.errors import HokmError
from hokm.rules import Rules, read_rules
from hokm.testing.plans import Script, endings, leading_to, past_the_target, random_plan
from hokm.trump import NoTrump

MAX_HANDS = 100_000
_Item = TypeVar("_Item")
_HOUSE = Rules(target=5, no_trump=NoTrump, redeal=True, bam=True)

RULE_SETS = (
    Rules(4),
    Rules(3),
    Rules(2),
    _HOUSE,
    _HOUSE.replace(players=3, removed_card="2H"),
    _HOUSE.replace(players=2, see_discard=False),
    Rules(4, target=3, kot_points=1, hakem_kot_points=1, no_trump="naras"),
    Rules(3, target=4, first_to_seven=True, removed_card="2S"),
    Rules(2, target=6, kot_points=3, hakem_kot_points=5, redeal=True),
)
"""Every number of players with every house rule on and off."""


def read_rule_sets(rules: Rules | Iterable[Rules]) -> tuple[Rules, ...]:
    """One `Rules` or several."""
    several = rules if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules]
    if rule_sets := tuple(map(read_rules, several)):
        return rule_sets
    raise HokmError("bad_rules", "rules is empty, so nothing would be checked; give Rules()")


def scripts(rule_sets: Sequence[Rules], hands: int, random: Random) -> list[Script]:
    """Each rule set's corners, then whole matches until there are at least so many hands."""
    found = [script for rules in rule_sets for script in _corners(rules, random)]
    hands -= sum(len(script.plans) for script in found)
    while hands > 0:
        for rules in rule_sets:
            earlier = [random_plan(rules, random) for _ in range(random.randint(1, 10))]
            plans = leading_to(rules, earlier, random_plan(rules, random), wins=True)
            found.append(Script(rules, random.randrange(rules.players), plans))
            hands -= len(plans)
    return found


def _corners(rules: Rules, random: Random) -> Iterator[Script]:
    """Each ending for each side, and a match that a kot wins from one point short."""
    for hakem, (ending, side) in enumerate(product(endings(rules), range(rules.sides))):
        plan = random_plan(rules, random)._replace(ending=ending, side=side)
        trump = rules.trumps[hakem % len(rules.trumps)]
        yield Script(rules, hakem % rules.players, (plan._replace(trump=trump),))
    yield Script(rules, 0, past_the_target(rules, random_plan(rules, random)))


def spread(items: Iterable[_Item], *kinds: Callable[[_Item], Hashable]) -> list[_Item]:
    """The items, ordered so that the first few hold as many kinds as they can.

    Groups by the first function take turns, groups by the second within each of those, and so on.
    """
    if not kinds:
        return list(items)
    groups: dict[Hashable, list[_Item]] = {}
    for item in items:
        groups.setdefault(kinds[0](item), []).append(item)
    rounds = zip_longest(*(spread(group, *kinds[1:]) for group in groups.values()))
    return [item for item in chain.from_iterable(rounds) if item is not None]
