"""From one view to many hands: layouts of the hidden cards, as arrays."""

from typing import NamedTuple

import numpy as np

from hokm import knowledge
from hokm.batch.masks import Array
from hokm.moves import Phase
from hokm.rules import DRAWS, FIRST_PACKET, dealing_order
from hokm.state import View


class Hidden(NamedTuple):
    """What a batch holds beside its views."""

    holdings: Array
    """By row and seat."""
    discarded: Array
    """By row and seat."""
    stock: Array
    """By place from the top, and row."""

    @classmethod
    def joined(cls, parts: "list[Hidden]") -> "Hidden":
        holdings, discarded, stocks = zip(*parts, strict=True)
        return cls(np.concatenate(holdings), np.concatenate(discarded), np.hstack(stocks))

    def take(self, rows: Array) -> "Hidden":
        return Hidden(*(each.take(rows, axis) for each, axis in zip(self, (0, 0, 1), strict=True)))


class Layouts:
    """Draws layouts that fit a view. A layout says who has each of `cards`, the unseen ones.

    A holder is a seat, or the number after the last seat for the pile that nobody holds.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        pools, shares, weights = knowledge.splits(view)
        self.cards = np.array([card.index for pool in pools for card in pool], np.int64)
        self._pools = np.repeat(np.arange(len(pools)), [len(pool) for pool in pools])
        self._shares = np.array(shares, np.int64).reshape(len(shares), -1)
        self._bounds = np.cumsum(np.array(weights, float))

    def uniform(self, count: int, rng: np.random.Generator) -> Array:
        """A row of holders for each layout, every one that fits being equally likely."""
        splits = np.searchsorted(self._bounds, rng.random(count) * self._bounds[-1], side="right")
        shares = self._shares.take(splits, axis=0, mode="clip").ravel()
        in_order = np.repeat(np.arange(len(shares)) % (self.view.rules.players + 1), shares)
        shuffles = np.argsort(rng.random((count, len(self.cards))) + self._pools)
        return np.take_along_axis(in_order.reshape(shuffles.shape), shuffles, axis=1)

    def hidden(self, holders: Array, rng: np.random.Generator) -> Hidden:
        """The cards for a batch with these layouts. The pile is dealt out in a random order."""
        view, rules, count = self.view, self.view.rules, len(holders)
        bits, seat = 1 << self.cards, rules.read_seat(view.seat)
        holdings = np.stack([(holders == each) @ bits for each in range(rules.players)], axis=1)
        holdings[:, seat] = view.held
        discarded = np.zeros_like(holdings)
        discarded[:, seat] = view.discarded.mask
        pile = np.broadcast_to(bits, holders.shape)[holders == rules.players].reshape(count, -1)
        pile = rng.permuted(pile, axis=1).T
        if view.phase is Phase.TRUMP:
            order = dealing_order(rules.packets, rules.players, view.hakem)[FIRST_PACKET:]
            for cards, receiver in zip(pile, order, strict=False):
                holdings[:, receiver] |= cards
            pile = pile[len(order) :]
        if not rules.has_stock:
            return Hidden(holdings, discarded, pile)
        if view.offered:
            pile = np.vstack([np.full(count, view.offered.bit), pile])
        stock, gone = np.split(pile, [2 * (DRAWS - len(view.kept))])
        discarded[:, 1 - seat] = gone[: knowledge.discards_seen(view, 1 - seat)].sum(axis=0)
        return Hidden(holdings, discarded, stock)
