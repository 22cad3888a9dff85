"""A crowd of simple players: the basic bot with habits, good and bad, mixed at random.

The network trains beside and against them, and learns to guess their habits from their play, so
that it does not assume that everyone plays as it does.
"""

from enum import IntFlag, auto

import numpy as np

from hokm.batch import Views
from hokm.batch.masks import Array, any_one, beaters_of, preferring, strongest
from hokm.bots.arrays import basic_moves, cheapest
from hokm.cards import Suit
from hokm.moves import Phase


class Style(IntFlag):
    """How a seat plays. No flag at all is the network itself."""

    SIMPLE = auto()
    """The basic bot, changed by the habits below."""
    CASH_WINNERS = auto()
    DRAW_TRUMPS = auto()
    LEAD_SIDE_SUIT = auto()
    LEAD_LONG = auto()
    LEAD_SHORT = auto()
    LEAD_HIGH = auto()
    SECOND_LOW = auto()
    THIRD_HIGH = auto()
    TAKE_WITH_TOP = auto()
    COVER_PARTNER = auto()
    SHED_SHORT_SUIT = auto()
    CARELESS = auto()
    """One card in five is any legal one."""
    EARLIER = auto()
    """The network as it was earlier in training."""


FLAGS = len(Style)
_SUIT_MASKS = np.array([suit.mask for suit in Suit])[:, None]
_FOLLOWING = (Style.SECOND_LOW, Style.THIRD_HIGH, Style.TAKE_WITH_TOP, Style.COVER_PARTNER)
_LEADING = Style(sum(flag for flag in Style if Style.CASH_WINNERS <= flag <= Style.LEAD_HIGH))
_YARDSTICK_LEAD = Style.LEAD_LONG | Style.LEAD_HIGH


def random_styles(rng: np.random.Generator, count: int) -> Array:
    """Simple players of every level of skill."""
    skill = rng.random(count) ** 1.5
    chances: dict[Style, Array | float] = dict.fromkeys((*_FOLLOWING, Style.SHED_SHORT_SUIT), skill)
    chances |= {Style.CASH_WINNERS: 0.3 + skill / 2, Style.DRAW_TRUMPS: 0.3}
    chances |= {Style.LEAD_SIDE_SUIT: 0.6, Style.LEAD_HIGH: 0.5, Style.CARELESS: 0.15}
    styles = rng.choice([0, Style.LEAD_LONG, Style.LEAD_SHORT], count, p=[0.3, 0.5, 0.2])
    for flag, chance in chances.items():
        styles |= flag * (rng.random(count) < chance)
    return without_yardstick(styles | Style.SIMPLE)


def without_yardstick(styles: Array) -> Array:
    """These styles, with none that leads as `greedy` does, as that bot is kept for measuring."""
    changed: Array = styles ^ int(Style.LEAD_HIGH) * (styles & int(_LEADING) == _YARDSTICK_LEAD)
    return changed


def simple_moves(views: Views, styles: Array) -> Array:
    """What a simple player of each style does in each view."""
    tables = views.tables
    if tables.phase is not Phase.PLAY:
        forced = np.bitwise_count(views.legal) == 1
        return np.where(forced, views.legal, basic_moves(views))
    habits = {flag: styles & int(flag) != 0 for flag in Style}
    out = strongest(tables.in_play & ~(views.hand | views.discarded) & _SUIT_MASKS, tables.calls)
    top_cards = (beaters_of(out, tables.calls) & _SUIT_MASKS).sum(axis=0)
    moves = (_follow if tables.place else _lead)(views, habits, top_cards)
    # The hand itself serves as the dice, so that a view always gets the same move.
    dice = (views.hand % 9973 + len(tables.plays) * 1009) % 997 / 997
    careless = np.flatnonzero(habits[Style.CARELESS] & (dice < 0.2))
    moves[careless] = any_one(views.legal.take(careless), 5 * dice.take(careless))
    return moves


def _lead(views: Views, habits: dict[Style, Array], top_cards: Array) -> Array:
    hand, trumps, calls = views.legal, views.tables.trumps, views.tables.calls
    cards = preferring(hand, ~trumps * habits[Style.LEAD_SIDE_SUIT])
    cards = preferring(cards, _extreme_suit(cards, longest=True) * habits[Style.LEAD_LONG])
    cards = preferring(cards, _extreme_suit(cards, longest=False) * habits[Style.LEAD_SHORT])
    usual = np.where(
        habits[Style.LEAD_HIGH], strongest(cards, calls), cheapest(cards, trumps, calls)
    )
    wanted = trumps * habits[Style.DRAW_TRUMPS] | ~trumps * habits[Style.CASH_WINNERS]
    winners = hand & top_cards & wanted
    return np.where(winners, strongest(preferring(winners, trumps), calls), usual)


def _follow(views: Views, habits: dict[Style, Array], top_cards: Array) -> Array:
    tables, options = views.tables, views.legal
    trumps, calls, to_come = tables.trumps, tables.calls, tables.rules.players - 1 - tables.place
    shed = _extreme_suit(options & ~trumps, longest=False) * habits[Style.SHED_SHORT_SUIT]
    losing = preferring(options, shed)
    winners, partner = options & tables.beaters, np.bool_(tables.partner_holds)
    cards = np.where((winners != 0) & ~partner, winners, losing)
    if to_come:
        following = winners & tables.led
        if tables.place == 1:
            cards = np.where(habits[Style.SECOND_LOW] & (following != 0), losing, cards)
        else:
            high = habits[Style.THIRD_HIGH] & (following != 0) & ~partner
            cards = np.where(high, strongest(following, calls), cards)
        unsure = tables.beaters & tables.led & tables.in_play & ~views.hand != 0
        takes = np.where(partner, habits[Style.COVER_PARTNER] & unsure, habits[Style.TAKE_WITH_TOP])
        tops = following & top_cards * takes
        cards = np.where(tops, tops, cards)
    return cheapest(cards, trumps, calls)


def _extreme_suit(cards: Array, *, longest: bool) -> Array:
    """The longest or shortest suits among these cards, all of them if level."""
    lengths = np.bitwise_count(cards & _SUIT_MASKS)
    lengths = lengths if longest else -lengths  # unsigned, so a void stays least
    suits: Array = (_SUIT_MASKS * (lengths == lengths.max(axis=0))).sum(axis=0)
    return suits
