"""What a seat can deduce from its view: the cards still out, the voids, the layouts that fit.

All of it follows from the rules alone. Nothing is inferred from how well anyone has played.
"""

import random
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb
from typing import NamedTuple

from hokm.cards import NO_CARDS, CardSet, Suit, cards_in, mask_of
from hokm.errors import expect, whole_number
from hokm.rules import HAKEM_DISCARDS, side_of
from hokm.shuffle import Seed, key_from
from hokm.state import View
from hokm.trump import BEATERS

__all__ = [
    "Splits",
    "layouts",
    "possible",
    "splits",
    "sure_winners",
    "top_cards",
    "unseen",
    "voids",
]

Share = tuple[int, ...]
"""How many cards go to each holder: every seat in order, then the pile that nobody holds."""


class Splits(NamedTuple):
    """Every way to share out the unseen cards by number, each with its exact weight.

    Suits that the same holders may hold form one pool, which keeps the list short: until someone
    shows a void there is one pool and one split. To draw a layout uniformly, pick split `i` with
    chance `weights[i] / total`, shuffle each pool `p`, and give `shares[i][p][h]` of its cards to
    holder `h`. The holders are the seats in order, then the pile of cards that nobody holds. The
    view's own seat gets none, since it sees its cards.
    """

    pools: tuple[CardSet, ...]
    """The unseen cards, each in one pool."""
    shares: tuple[tuple[Share, ...], ...]
    """By split, by pool, by holder: a number of cards."""
    weights: tuple[int, ...]
    """By split, how many layouts have it. These can exceed 64 bits."""

    @property
    def total(self) -> int:
        """How many layouts fit the view."""
        return sum(self.weights)


def unseen(view: View) -> CardSet:
    """The cards still out: those of the deck that the seat has not held, seen played or passed."""
    expect(view, View, "the view")
    return CardSet._make(unseen_mask(view))


def unseen_mask(view: View) -> int:
    """The mask of `unseen`, for a bot in a hurry."""
    seen = view.held | view.discarded.mask | (view.offered.bit if view.offered else 0)
    return view.rules.cards.mask & view.table.unplayed & ~seen


def voids(view: View) -> tuple[frozenset[Suit], ...]:
    """By seat, the suits that it has failed to follow in this hand."""
    expect(view, View, "the view")
    return tuple(frozenset(s for s in Suit if s.mask & mask) for mask in void_masks(view))


def void_masks(view: View) -> list[int]:
    """By seat, the mask of every card of its `voids`."""
    players = view.rules.players
    masks = [0] * players
    for trick in (*view.finished_tricks, view.trick):
        seat = trick.leader
        for card in trick.cards:
            if card.suit is not trick.cards[0].suit:
                masks[seat % players] |= trick.cards[0].suit.mask
            seat += 1
    return masks


def discards_seen(view: View, seat: int | None) -> int:
    """With two players, how many discards a seat has seen go. Everyone knows the number."""
    if seat is None:
        return 0
    made, is_hakem = view.table.standing.discards, seat == view.hakem
    by_hakem, turns = min(made, HAKEM_DISCARDS), view.kept[not is_hakem :: 2]
    at_stock = len(turns) if view.rules.see_discard else turns.count(False)
    return (by_hakem if is_hakem else made - by_hakem) + at_stock


def top_cards(view: View) -> CardSet:
    """The seat's cards that no unseen card of the same suit beats. They may still be ruffed."""
    out = unseen(view).mask
    if view.trump is None:
        return NO_CARDS
    beaters = BEATERS[view.trump]
    tops = (card for card in view.hand if not beaters[card.index] & out & card.suit.mask)
    return CardSet._make(mask_of(tops))


def possible(view: View) -> tuple[CardSet, ...]:
    """By seat, the cards that it holds in at least one layout that fits.

    This goes beyond `voids`: a seat that must hold all the unseen hearts may have room for no more.
    """
    pools, shares, _ = splits(view)
    masks = _own_cards(view)
    for split in shares:
        for pool, share in zip(pools, split, strict=True):
            for seat in range(len(masks)):
                masks[seat] |= pool.mask if share[seat] else 0
    return tuple(map(CardSet._make, masks))


def sure_winners(view: View) -> CardSet:
    """The seat's cards that, led from here, no opponent could beat in any layout that fits."""
    may_hold, trump, players = possible(view), view.trump, view.rules.players
    if trump is None or view.seat is None:
        return NO_CARDS
    beaters, sure = BEATERS[trump], view.held
    for seat in range(players):
        if side_of(seat, players) == side_of(view.seat, players):
            continue
        for card in cards_in(sure):
            if beaters[card.index] & may_hold[seat].mask & card.suit.mask:
                sure ^= card.bit
        for suit in Suit:
            if sure & suit.mask and isinstance(trump, Suit):
                # It can ruff if some layout gives it none of the suit, yet not none of both.
                lacking = _splits(view, seat, suit.mask).total
                if lacking > _splits(view, seat, suit.mask | trump.mask).total:
                    sure &= ~suit.mask
    return CardSet._make(sure)


def splits(view: View) -> Splits:
    """How many of which cards each holder can have: what a sampler of layouts starts from.

    The pile is the two-player stock with the discards that this seat did not see, or before trump
    is named, the cards not yet dealt. Only the pile's contents count in a weight, not their order.
    """
    expect(view, View, "the view")
    return _splits(view)


def layouts(view: View, count: int, *, seed: Seed | None = None) -> Iterator[tuple[CardSet, ...]]:
    """`count` layouts, each a hand by seat, drawn uniformly from all that fit the view.

    No draw is ever rejected, so tight voids cost nothing. A seed makes the draws repeat.
    """
    pools, shares, weights = splits(view)
    count = whole_number(count, 0, sys.maxsize, "bad_option", "the number of layouts")
    chance = random.Random(key_from(seed))
    bounds = list(accumulate(weights))
    piles = [[card.bit for card in pool] for pool in pools]

    def layout() -> tuple[CardSet, ...]:
        split = shares[bisect_right(bounds, chance.randrange(bounds[-1]))]
        hands = _own_cards(view)
        for pile, share in zip(piles, split, strict=True):
            chance.shuffle(pile)
            dealt = 0
            for seat in range(len(hands)):
                hands[seat] |= sum(pile[dealt : dealt + share[seat]])
                dealt += share[seat]
        return tuple(map(CardSet._make, hands))

    return (layout() for _ in range(count))


def _own_cards(view: View) -> list[int]:
    return [view.held if seat == view.seat else 0 for seat in range(view.rules.players)]


def _splits(view: View, supposed_seat: int = 0, supposed_void: int = 0) -> Splits:
    out, void = unseen_mask(view), [*void_masks(view), 0]
    void[supposed_seat] |= supposed_void
    room = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
    room.append(out.bit_count() - sum(room))
    by_holders: dict[tuple[int, ...], int] = {}
    for suit in Suit:
        if out & suit.mask:
            holders = tuple(h for h, size in enumerate(room) if size and not void[h] & suit.mask)
            by_holders[holders] = by_holders.get(holders, 0) | out & suit.mask
    # The freest pool goes last, where it can only fill the room that is left.
    order = sorted(by_holders, key=len)
    found: list[tuple[tuple[Share, ...], int, Share]] = [((), 1, tuple(room))]
    for holders in order:
        size = by_holders[holders].bit_count()
        found = [
            ((*split, share), weight * ways, tuple(map(int.__sub__, left, share)))
            for split, weight, left in found
            for share, ways in _shares(size, holders, left)
        ]
    return Splits(
        pools=tuple(CardSet._make(by_holders[holders]) for holders in order),
        shares=tuple(split for split, _, _ in found),
        weights=tuple(weight for _, weight, _ in found),
    )


def _shares(size: int, holders: Sequence[int], room: Share) -> list[tuple[Share, int]]:
    """Each way to give these holders `size` cards by number, and in how many ways by card."""
    limits = [room[holder] if holder in holders else 0 for holder in range(len(room))]
    found: list[tuple[Share, int, int]] = [((), 1, size)]
    later = sum(limits)
    for limit in limits:
        later -= limit
        found = [
            ((*share, taken), ways * comb(left, taken), left - taken)
            for share, ways, left in found
            for taken in range(max(0, left - later), min(limit, left) + 1)
        ]
    return [(share, ways) for share, ways, _ in found]
