"""A `Plan` says how a hand is to go, and a `Script` is a match made of plans."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple

from hokm import engine
from hokm.cards import Card, Suit
from hokm.moves import Choice, Move
from hokm.rules import MAX_REDEALS, TRICKS_TO_WIN, Rules, is_kot
from hokm.state import Game
from hokm.testing.staging import StagedDeal, stage_play, stage_redeal
from hokm.trump import Trump

_TIES = ((5, 6, 6), (5, 6, 6), (5, 6, 6), (3, 7, 7), (1, 8, 8))


class Ending(Enum):
    """How the tricks of a hand fall for the side that a plan favours."""

    KOT = auto()
    ORDINARY = auto()
    NEAR_KOT = auto()
    """It takes all but one of the first seven tricks."""
    LAST_TRICK = auto()
    """It wins 7-6, or with three players, as the lowest when the top two tie."""
    BAM_LOST = auto()
    BAM_WON = auto()


KOTS = (Ending.KOT, Ending.BAM_LOST, Ending.BAM_WON)


class Plan(NamedTuple):
    """One hand. The seed settles all that the other fields leave open."""

    ending: Ending
    side: int
    """The favoured side, counted from the hakem's."""
    trump: Trump
    redeals: int
    seed: int


class Turn(NamedTuple):
    """One move, with the game on either side of it."""

    before: Game
    seat: int
    move: Move
    after: Game


class Script(NamedTuple):
    """A match, or the first hands of one."""

    rules: Rules
    hakem: int
    plans: tuple[Plan, ...]

    @property
    def deals(self) -> list[StagedDeal]:
        return [deal for plan in self.plans for deal in stage(self.rules, plan)]

    def turns(self) -> Iterator[Turn]:
        """Each move through the engine, until the plans run out or the match is won."""
        deals = self.deals
        decks = [deal.deck for deal in deals]
        game = engine.new_game(self.rules, seed=0, hakem=self.hakem, decks=decks)
        for move in (move for deal in deals for move in deal.moves):
            if game.turn is None:
                return
            turn = Turn(game, game.turn, move, engine.apply(game, game.turn, move))
            yield turn
            game = turn.after


def endings(rules: Rules) -> tuple[Ending, ...]:
    """The endings that these rules have, the shortest first."""
    return tuple(ending for ending in Ending if rules.bam or ending not in KOTS[1:])


def random_plan(rules: Rules, random: Random) -> Plan:
    """Any hand, with the rare endings far likelier than at a real table."""
    return Plan(
        ending=random.choice((Ending.ORDINARY, Ending.ORDINARY, *endings(rules))),
        side=random.randrange(rules.sides),
        trump=random.choice(rules.trumps),
        redeals=random.randint(0, MAX_REDEALS) if rules.redeal else 0,
        seed=random.getrandbits(32),
    )


@lru_cache(maxsize=1024)
def stage(rules: Rules, plan: Plan) -> tuple[StagedDeal, ...]:
    """The deals of a hand: its redeals, then the one that is played."""
    random = Random(plan.seed)
    takers = _takers(rules, plan)
    # After two redeals, a third weak hand is the one that an engine must refuse to deal again.
    weak_five = plan.redeals == MAX_REDEALS or (rules.redeal and random.random() < 0.25)
    deck, moves = stage_play(rules, plan.trump, takers, random, weak_five)
    if rules.bam and is_kot(_counts(rules, takers[:TRICKS_TO_WIN])):
        at = len(moves) - rules.players * (len(takers) - TRICKS_TO_WIN)
        moves = (*moves[:at], Choice.BAM if moves[at:] else Choice.STOP, *moves[at:])
    return (*(stage_redeal(rules, random) for _ in range(plan.redeals)), StagedDeal(deck, moves))


def leading_to(rules: Rules, earlier: Iterable[Plan], last: Plan, wins: bool) -> tuple[Plan, ...]:
    """Plans that end with `last`, without the earlier ones that would end the match before it.

    If it `wins` the match, hands like it are put in until it does.
    """
    plans: list[Plan] = []
    score, hakem = [0] * rules.sides, 0

    def add_unless_it_wins(plan: Plan) -> bool:
        nonlocal hakem
        takers = _takers(rules, plan)
        kot = is_kot(_counts(rules, takers[:TRICKS_TO_WIN]))
        from_hakem = takers[0] if kot else rules.hand_winner(_counts(rules, takers))
        assert from_hakem is not None
        winner = (hakem + from_hakem) % rules.sides
        points = rules.hand_points(winner, hakem, kot)
        if plan.ending is Ending.BAM_WON or score[winner] + points >= rules.target:
            return False
        plans.append(plan)
        score[winner] += points
        hakem = rules.next_hakem(winner, hakem)
        return True

    for plan in earlier:
        add_unless_it_wins(plan)
    while wins and add_unless_it_wins(last):
        last = last._replace(seed=last.seed ^ len(plans) % 4)  # a few deals, so the cache serves
    return (*plans, last)


def past_the_target(rules: Rules, last: Plan) -> tuple[Plan, ...]:
    """Single points up to match point, and then a kot with the call and seed of `last`."""
    last = last._replace(side=0)
    points = [last._replace(ending=Ending.NEAR_KOT, seed=seed % 4) for seed in range(rules.target)]
    return leading_to(rules, points, last._replace(ending=Ending.KOT), wins=True)


def is_over_ruffed(cards: Sequence[Card], trump: Trump | None) -> bool:
    """Whether a trick was ruffed and then ruffed higher."""
    ruffs = [card for card in cards if card.suit is trump and card.suit is not cards[0].suit]
    return len(ruffs) > 1 and max(ruffs) is not ruffs[0]


def with_over_ruff(rules: Rules, plan: Plan) -> tuple[Plan, int]:
    """A plan like this one, and how many cards lead up to its over-ruff: 0 if none was found."""
    if rules.players > 2 and isinstance(plan.trump, Suit):
        for other in (plan._replace(seed=plan.seed + step) for step in range(10)):
            cards = [move for move in stage(rules, other)[-1].moves if isinstance(move, Card)]
            for count in range(1, len(cards)):
                lead = (count - 1) // rules.players * rules.players
                if is_over_ruffed(cards[lead:count], plan.trump):
                    return other, count
    return plan, 0


def _takers(rules: Rules, plan: Plan) -> list[int]:
    """The side that takes each trick, up to the one that ends the hand."""
    random, side, size = Random(f"takers {plan.seed}"), plan.side, rules.hand_size
    others = [other for other in range(rules.sides) if other != side]
    if plan.ending is Ending.BAM_WON:
        return [side] * size
    if plan.ending is Ending.BAM_LOST:
        run = random.choice((TRICKS_TO_WIN, size - 1, random.randrange(TRICKS_TO_WIN, size)))
        return [side] * run + [random.choice(others)]
    if plan.ending is Ending.LAST_TRICK:
        counts = random.choice(_TIES) if rules.sides == 3 else (7, 6)
        takers = random.sample((side, *others), size, counts=counts)
    else:
        takers = random.choices((side, side, *others), k=size)
    if plan.ending in (Ending.KOT, Ending.NEAR_KOT):
        takers[:TRICKS_TO_WIN] = [side] * TRICKS_TO_WIN
    if plan.ending is Ending.NEAR_KOT:
        takers[random.randrange(TRICKS_TO_WIN)] = random.choice(others)
    so_far = (takers[:count] for count in range(TRICKS_TO_WIN, size + 1))
    return next(part for part in so_far if rules.hand_winner(_counts(rules, part)) is not None)


def _counts(rules: Rules, takers: list[int]) -> list[int]:
    return [takers.count(side) for side in range(rules.sides)]
