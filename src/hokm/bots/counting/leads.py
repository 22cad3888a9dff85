"""Habits for leading to a trick. Each returns its card, or `None` where it has nothing to say."""

from collections.abc import Callable, Iterable

from hokm.bots.counting.situation import Holding, Situation
from hokm.bots.reasons import SelectionReason as Why
from hokm.cards import Card

_GREAT_LENGTH = 5


def cash_out(now: Situation) -> Card | None:
    """With enough sure tricks to win the hand, take them: trumps first."""
    runs = [_run(now, now.trumps)]
    if not _opponents_may_trump(now) or (runs[0] and len(runs[0]) >= now.out(now.trumps)):
        runs += [_run(now, cards) for cards in now.side_suits]
    tricks = sum(map(len, runs))
    if not tricks or not now.would_decide(now.side, tricks):
        return None
    if not _opponents_may_trump(now):
        runs.append(runs.pop(0))  # there is nothing to draw, so trumps can wait
    return next(now.high(run) for run in runs if run)


def lead_for_overruff(now: Situation) -> Card | None:
    """Lead a suit that the next player must ruff ahead of partner."""
    left, right = now.opponents
    for cards in now.side_suits:
        suit = cards[0].suit
        if now.ruffs(now.partner, suit) and now.ruffs(left, suit) and not now.ruffs(right, suit):
            return cards[0]
    return None


def set_up_side_suit(now: Situation) -> Card | None:
    """Drive the top cards out of a long side suit early, to cash the rest of it later."""
    suits = [cards for cards in _safe_suits(now) if len(cards) > 2 and not now.has_top(cards)]
    if now.partner is not None:
        # Four players ruff sooner, so it takes long trumps, and a card to spare in the side suit.
        has_trumps = now.trumps and now.is_long(now.trumps)
        suits = [
            cards for cards in suits if has_trumps and len(cards) > 3 and now.is_long(cards[1:])
        ]
    cards = max(filter(now.is_long, suits), key=len, default=None)
    return _from_length(now, cards) if cards else None


def draw_trumps(now: Situation) -> Card | None:
    """With length in trumps and some against, lead the top one; with a partner, low from five."""
    if not _can_draw_trumps(now):
        return None
    if now.has_top(now.trumps):
        return now.high(now.trumps)
    return now.trumps[0] if now.partner is not None and len(now.trumps) >= _GREAT_LENGTH else None


def return_trump(now: Situation) -> Card | None:
    """Lead trump back to a hakem who led it, while many are out and both opponents follow."""
    if not now.trumps or now.partner != now.view.hakem or now.out(now.trumps) < _GREAT_LENGTH:
        return None
    if now.trump in now.led_by(now.partner) and all(map(now.may_trump, now.opponents)):
        return now.high(now.trumps) if now.has_top(now.trumps) else now.trumps[0]
    return None


def cash_winner(now: Situation) -> Card | None:
    """Cash a top card in a side suit, first where a ruff is nearest."""
    cards = min(filter(now.has_top, _safe_suits(now)), key=now.out, default=None)
    return now.high(cards) if cards else None


def run_long_suit(now: Situation) -> Card | None:
    """Cash a long suit from the top. With a partner to keep in touch with, set it up first."""

    def is_ready(cards: Holding) -> bool:
        if all(now.lacks(seat, cards[0].suit) for seat in now.opponents):
            return True
        set_up = now.partner is None or now.out(cards) < _GREAT_LENGTH
        return set_up and now.has_top(cards) and now.is_long(cards)

    cards = max(filter(is_ready, _safe_suits(now)), key=len, default=None)
    return now.high(cards) if cards else None


def give_a_ruff(now: Situation) -> Card | None:
    """Lead a loser in a suit that partner can ruff and no opponent is known to."""
    ruffed = [cards for cards in _safe_suits(now) if now.ruffs(now.partner, cards[0].suit)]
    return _lowest(now, ruffed)


def return_partners_suit(now: Situation) -> Card | None:
    """Lead the side suit that partner led: low, or without trumps high, so as not to block it."""
    if now.partner is None:
        return None
    safe = _safe_suits(now)
    for suit in now.led_by(now.partner):
        if (cards := now.holdings.get(suit, ())) in safe and not now.lacks(now.partner, suit):
            return cards[0] if now.trump_mask else now.high(cards)
    return None


def lead_singleton(now: Situation) -> Card | None:
    """Lead the last card of a suit, to ruff the next round."""
    singletons = [cards for cards in _safe_suits(now) if len(cards) == 1]
    return _lowest(now, singletons) if now.trumps else None


def continue_suit(now: Situation) -> Card | None:
    """Lead the shortest suit that is open already, since opening another tends to cost a trick."""
    opened = {trick.cards[0].suit for trick in now.view.finished_tricks}
    return _lowest(now, [cards for cards in _safe_suits(now) if cards[0].suit in opened])


def wear_down_trumps(now: Situation) -> Card | None:
    """With length in trumps but not the top one, lead low to drive it out."""
    return now.trumps[0] if _can_draw_trumps(now) and len(now.trumps) > 2 else None


def lead_from_sequence(now: Situation) -> Card | None:
    """Lead from touching cards at the head of a suit, so that the rest become winners."""
    headed = list(filter(now.has_sequence, _safe_suits(now)))
    if now.partner is not None:
        headed = [cards for cards in headed if now.above(cards[-1]) == 1]
    elif len(now.opponents) > 1:
        headed = list(filter(now.is_long, headed))
    return now.high(max(headed, key=len)) if headed else None


def force_a_trump(now: Situation) -> Card | None:
    """With no partner's trick to spoil, lead a loser that an opponent can only ruff."""
    ruffed = [cards for cards in now.side_suits if now.opponent_ruffs(cards[0].suit)]
    return _lowest(now, [cards for cards in ruffed if now.above(cards[0])])


def lead_long_suit(now: Situation) -> Card | None:
    """Lead the longest side suit: low, but high from a sequence or against one opponent."""
    # Each round takes one of ours and more of theirs, so the suit once chosen stays ahead.
    cards = max(_safe_suits(now), key=lambda cards: 2 * len(cards) - now.out(cards), default=None)
    return _from_length(now, cards) if cards else None


def lead_high_trump(now: Situation) -> Card | None:
    """With no safe side suit, lead the top trump."""
    return now.high(now.trumps) if now.trumps and now.has_top(now.trumps) else None


def _from_length(now: Situation, cards: Holding) -> Card:
    solid = now.has_sequence(cards) and now.above(cards[-1]) <= 2
    return now.high(cards) if solid or len(now.opponents) == 1 else cards[0]


def _safe_suits(now: Situation) -> list[Holding]:
    return [cards for cards in now.side_suits if not now.opponent_ruffs(cards[0].suit)]


def _opponents_may_trump(now: Situation) -> bool:
    return any(map(now.may_trump, now.opponents))


def _can_draw_trumps(now: Situation) -> bool:
    return bool(now.trumps) and now.is_long(now.trumps) and _opponents_may_trump(now)


def _run(now: Situation, cards: Holding) -> Holding:
    """The top cards of a holding, or all of it if those exhaust the suit."""
    tops = tuple([card for card in cards if not now.above(card)])
    return cards if tops and len(tops) >= now.out(cards) else tops


def _lowest(now: Situation, suits: Iterable[Holding]) -> Card | None:
    """The lowest card of the shortest of some suits."""
    cards = min(suits, key=lambda cards: (len(cards), now.strength(cards[0])), default=None)
    return cards[0] if cards else None


Habits = dict[Why, Callable[[Situation], Card | None]]

WITH_A_PARTNER: Habits = {
    Why.CASH_OUT: cash_out,
    Why.LEAD_FOR_OVERRUFF: lead_for_overruff,
    Why.SET_UP_SIDE_SUIT: set_up_side_suit,
    Why.DRAW_TRUMPS: draw_trumps,
    Why.RETURN_TRUMP: return_trump,
    Why.CASH_WINNER: cash_winner,
    Why.GIVE_A_RUFF: give_a_ruff,
    Why.RETURN_PARTNERS_SUIT: return_partners_suit,
    Why.LEAD_SINGLETON: lead_singleton,
    Why.CONTINUE_SUIT: continue_suit,
    Why.WEAR_DOWN_TRUMPS: wear_down_trumps,
    Why.LEAD_FROM_SEQUENCE: lead_from_sequence,
    Why.LEAD_LONG_SUIT: lead_long_suit,
    Why.LEAD_HIGH_TRUMP: lead_high_trump,
}
AGAINST_TWO: Habits = {
    Why.CASH_OUT: cash_out,
    Why.DRAW_TRUMPS: draw_trumps,
    Why.RUN_LONG_SUIT: run_long_suit,
    Why.LEAD_FROM_SEQUENCE: lead_from_sequence,
    Why.FORCE_A_TRUMP: force_a_trump,
    Why.SET_UP_SIDE_SUIT: set_up_side_suit,
    Why.WEAR_DOWN_TRUMPS: wear_down_trumps,
    Why.CASH_WINNER: cash_winner,
}
AGAINST_ONE: Habits = {
    Why.CASH_OUT: cash_out,
    Why.LEAD_FROM_SEQUENCE: lead_from_sequence,
    Why.CASH_WINNER: cash_winner,
    Why.LEAD_LONG_SUIT: lead_long_suit,
    Why.FORCE_A_TRUMP: force_a_trump,
}
WITHOUT_TRUMPS: Habits = {
    Why.CASH_OUT: cash_out,
    Why.RUN_LONG_SUIT: run_long_suit,
    Why.RETURN_PARTNERS_SUIT: return_partners_suit,
    Why.LEAD_LONG_SUIT: lead_long_suit,
}
WITH_TRUMPS = {2: AGAINST_ONE, 3: AGAINST_TWO, 4: WITH_A_PARTNER}
"""By the number of players."""
