"""The yardstick that DeepHokm reports against. Never train on it, tune to it or search with it.

It plays as `basic` does, except that it leads the highest card of its longest suit; of equally
long suits, the first of clubs, diamonds, hearts and spades.
"""

import numpy as np

from hokm import Phase, Rules, SelectionReason, Suit, legal
from hokm.batch import Views, to_move
from hokm.batch.masks import by_suit, strongest
from hokm.bots import basic
from hokm.bots.arrays import basic_moves
from hokm.engine import flow

_SUITS = np.array([suit.mask for suit in Suit])


def moves(views):
    tables = views.tables
    if tables.phase is not Phase.PLAY or tables.place:
        return basic_moves(views)
    longest = np.bitwise_count(by_suit(views.legal)).argmax(axis=0)
    return strongest(views.legal & _SUITS.take(longest), tables.calls)


def choose(view):
    if view.phase is not Phase.PLAY or view.trick.cards:
        return basic.choose(view)
    legal.check_turn(view)
    # A batch has no bam, and a lead depends on nothing but the hand and the call.
    fresh = flow.after_call(flow.first_table(Rules(), view.seat), view.trump)
    return to_move(moves(Views.of(view._replace(table=fresh)))[0]), SelectionReason.LEAD


choose.array_form = moves
