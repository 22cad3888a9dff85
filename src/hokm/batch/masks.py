"""Cards and moves as bits of 64-bit integers, and the engine's rules as lookup tables on them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hokm.cards import ALL_CARDS, DECK, Rank, Suit
from hokm.errors import HokmError
from hokm.moves import CALLS, DISCARDS, Choice, Discard, Move, Phase, parse_move
from hokm.trump import BEATERS, TRUMPS, strength

Array: TypeAlias = NDArray[Any]

ACTIONS: tuple[Move, ...] = (*DECK, *CALLS.values(), Choice.KEEP, Choice.PASS)
"""The move that each bit stands for. A card's bit both plays it and discards it."""

FIRST_CALL = len(DECK)
KEEP, PASS = 1 << ACTIONS.index(Choice.KEEP), 1 << ACTIONS.index(Choice.PASS)
EVERY_CARD = ALL_CARDS.mask
HOLDINGS = 1 << len(Rank)
"""How many holdings there are in one suit."""
SUIT_SHIFTS = len(Rank) * np.arange(len(Suit))
EACH_SUIT = sum(1 << int(shift) for shift in SUIT_SHIFTS)
"""Multiplying a holding by this repeats it in all four suits."""
NONE = 64
"""The index of a mask with no bit set."""
_STRIDE = NONE + 1

SUIT_OF = np.zeros(_STRIDE, np.int64)
"""By card index, the mask of its suit."""
SUIT_OF[: len(DECK)] = [card.suit.mask for card in DECK]

TRUMP_CARDS = np.array([trump.mask if isinstance(trump, Suit) else 0 for trump in TRUMPS])
"""By call, the mask of the trumps."""

STRENGTHS = np.array([[strength(rank, trump) for rank in Rank] for trump in TRUMPS])
"""By call and rank, from 0 for the weakest to 12."""

_FIRST_REVERSED = int((np.diff(STRENGTHS) < 0).any(axis=1).argmax())
"""Under the calls before this one, a higher bit of a suit is always a stronger card."""

RANK_BITS = np.arange(HOLDINGS)[:, None] >> np.arange(len(Rank)) & 1
"""By holding, a 0 or 1 for each rank."""

_BEATERS = np.full((len(TRUMPS), _STRIDE), EVERY_CARD)
_BEATERS[:, : len(DECK)] = [BEATERS[trump] for trump in TRUMPS]


def _extreme_ranks(order: Array) -> Array:
    """By call and holding, the rank that comes last in `order`, repeated in all four suits."""
    table = np.zeros((len(TRUMPS), HOLDINGS), np.int64)
    for call, ranks in enumerate(order):
        for rank in ranks:
            table[call].reshape(-1, 2, 1 << rank)[:, 1] = EACH_SUIT << rank
    return table.ravel()


_WEAKEST, _STRONGEST = _extreme_ranks(np.argsort(-STRENGTHS)), _extreme_ranks(np.argsort(STRENGTHS))


def to_indices(masks: ArrayLike) -> Array:
    """Which bit each one-bit mask has set: its place in `ACTIONS`, or 64 for none."""
    indices: Array = np.bitwise_count((np.asarray(masks, np.int64) - 1).view(np.uint64))
    return indices


def from_indices(indices: ArrayLike) -> Array:
    """One-bit masks for places in `ACTIONS`. 64 gives no move."""
    given = np.asarray(indices)
    if given.dtype.kind not in "iu" or ((given < 0) | (given > NONE)).any():
        raise HokmError("bad_move", f"indices must be whole numbers from 0 to {NONE}")
    masks: Array = np.int64(1) << given.astype(np.int64)
    return masks


def to_bools(masks: ArrayLike) -> Array:
    """For each mask, a row with one truth value for each of `ACTIONS`."""
    bools: Array = np.asarray(masks, np.int64)[..., None] >> np.arange(len(ACTIONS)) & 1 == 1
    return bools


def to_move(mask: int, phase: Phase | str = Phase.PLAY) -> Move:
    """The engine's move for a one-bit mask."""
    mask = int(mask)
    if mask.bit_count() != 1 or not 0 < mask <= PASS:
        raise HokmError("bad_move", f"{mask:#x} is not the mask of one move")
    index = mask.bit_length() - 1
    discarding = phase == Phase.DISCARD and index < FIRST_CALL
    return DISCARDS[DECK[index]] if discarding else ACTIONS[index]


def mask_of_move(move: Move | str) -> int:
    """The one-bit mask for one of the engine's moves."""
    move = parse_move(move)
    action = move.card if isinstance(move, Discard) else move
    if action not in ACTIONS:
        raise HokmError("not_allowed", f"a batch has no {move}; play it with hokm.engine")
    return 1 << ACTIONS.index(action)


def beaters_of(cards: Array, calls: Array) -> Array:
    """The cards that beat each of these. Every card beats no card."""
    beaters: Array = _BEATERS.take(calls * _STRIDE + to_indices(cards))
    return beaters


def first(masks: Array) -> Array:
    """The lowest bit of each mask."""
    lowest = -masks
    lowest &= masks
    return lowest


def preferring(masks: Array, wanted: Array | int) -> Array:
    """The wanted cards of each mask, or all of its cards if it has none of those."""
    kept = masks & wanted
    kept -= 1
    kept >>= 63  # every bit where there were none, and no bit elsewhere
    kept |= wanted
    kept &= masks
    return kept


def weakest(masks: Array, calls: Array) -> Array:
    """The card of weakest rank in each mask, the earliest suit if several."""
    ranks = _ranks(masks)
    if calls.max(initial=0) < _FIRST_REVERSED:  # the lowest bit, without the lookup
        cards = first(ranks)
        cards *= EACH_SUIT
    else:
        cards = _WEAKEST.take(calls * HOLDINGS + ranks)
    cards &= masks
    return first(cards)


def strongest(masks: Array, calls: Array) -> Array:
    """The card of strongest rank in each mask, the earliest suit if several."""
    return first(masks & _STRONGEST.take(calls * HOLDINGS + _ranks(masks)))


def by_suit(masks: Array) -> Array:
    """Each mask's four holdings, along a new first axis."""
    holdings: Array = masks >> SUIT_SHIFTS.reshape(-1, *[1] * masks.ndim) & HOLDINGS - 1
    return holdings


def any_one(masks: Array, fractions: Array) -> Array:
    """One bit of each mask, so far along its set bits as a fraction from 0 to 1 says."""
    skips = (fractions * np.bitwise_count(masks)).astype(np.int64)
    for skipped in range(skips.max(initial=0)):
        masks = masks & masks - (skips > skipped)
    return first(masks)


def _ranks(masks: Array) -> Array:
    folded = masks >> 2 * len(Rank)
    folded |= masks
    folded |= folded >> len(Rank)
    folded &= HOLDINGS - 1
    return folded
