"""What the networks are shown, in training and in play alike.

The policy is shown a view. The critic is shown every hand, so in play it only judges layouts that
the bot has imagined. Inputs are bytes: 4 for a fact that is true, and counts as they are.
"""

from typing import NamedTuple

import numpy as np

from hokm.batch import memory
from hokm.batch.masks import RANK_BITS, Array
from hokm.batch.memory import Shown
from hokm.bots.network.slots import RANKS, SUITS, Frame
from hokm.bots.network.styles import FLAGS
from hokm.legal import HONOURS
from hokm.moves import Phase
from hokm.rules import DRAWS, TRICKS_TO_WIN
from hokm.trump import TRUMPS, NoTrump

TRUE = 4
CHAIRS = {2: [0, 1, 2, 1], 3: [0, 1, 3, 2], 4: [0, 1, 2, 3]}
"""Who is shown as self, next, partner and previous, counting from the seat on turn. The number
after the last seat stands for an empty chair."""

SUIT_BYTES, TABLE_BYTES = 16, 56
POLICY_INPUTS, CRITIC_INPUTS = (144, TABLE_BYTES), (88, TABLE_BYTES + 4 * FLAGS)
"""How many inputs there are for each suit and for the table."""

_LENGTHS = RANK_BITS.sum(axis=1, keepdims=True)
_WHOLE = np.hstack([TRUE * RANK_BITS, _LENGTHS, TRUE * (_LENGTHS == [0, 1])]).astype(np.uint8)
_TOP = np.hstack([TRUE * RANK_BITS[:, :7], _LENGTHS]).astype(np.uint8)
_HINTS = [Shown.CHEAPER, Shown.DECLINED, Shown.ABOVE_LEAD]
_STEPS = np.arange(1, 10)
_NO_TRUMPS = np.array([TRUMPS.index(call) for call in NoTrump])


class Inputs(NamedTuple):
    suits: Array
    """By suit, row and input."""
    table: Array
    """By row and input. The first two say that suit 0 is trump and that suit 1 was led."""


def for_policy(frame: Frame) -> Inputs:
    """From views alone."""
    views, rows = frame.views, frame.rows
    hand, offered = views.hand.take(rows), views.offered.take(rows)
    unseen = frame.live & ~(hand | offered | frame.best)
    shown = _by_chair(memory.shown(views.tables, rows), 0)
    doubtful = (shown[:, 1:, _HINTS] | shown[:, 1:, Shown.VOID, None]) & unseen[:, None, None]
    sets = np.column_stack([hand, unseen, _focus(frame), doubtful.reshape(len(rows), -1)])
    slots = frame.slots(sets)
    played = shown[..., Shown.PLAYED]
    counted = [played, played & HONOURS, shown[..., Shown.LED], shown[..., Shown.OFF_SUIT]]
    counts = np.bitwise_count(frame.holdings(np.hstack([*counted, shown[..., Shown.VOID]])))
    counts[..., 4:] = np.minimum(2 * counts[..., 4:], 6)
    parts = [_spread(_WHOLE, slots[..., :3]), _spread(_TOP, slots[..., 3:]), counts]
    return Inputs(np.concatenate([*parts, _roles(frame)], axis=2), _table(frame))


def for_critic(frame: Frame, hands: Array, stock: Array, styles: Array) -> Inputs:
    """From the whole batch's `hands` and `stock`, and how each seat plays, by row and seat."""
    rows, tables = frame.rows, frame.views.tables
    players = tables.rules.players
    seats = (
        rows[:, None] * players + (tables.turn.take(rows)[:, None] + np.arange(players)) % players
    )
    # With two players the partner's chair shows the stock.
    sets = np.column_stack([_by_chair(hands.take(seats), stock.take(rows)), _focus(frame)])
    roles = _roles(frame)
    suits = np.concatenate([_spread(_WHOLE, frame.slots(sets)), roles, roles], axis=2)
    flags = TRUE * (_by_chair(styles.take(seats), 0)[..., None] >> np.arange(FLAGS) & 1)
    table = np.hstack([_table(frame), flags.reshape(len(rows), -1).astype(np.uint8)])
    return Inputs(suits, table)


def hidden_truth(inputs: Inputs) -> tuple[Array, Array]:
    """From the critic's inputs, what the policy learns to guess of the other three chairs.

    The first is by suit, row, chair and slot: who holds it. The second is by row, chair and flag.
    """
    hands = inputs.suits[..., SUIT_BYTES : 4 * SUIT_BYTES].reshape(SUITS, -1, 3, SUIT_BYTES)
    styles = inputs.table[:, TABLE_BYTES + FLAGS :].reshape(-1, 3, FLAGS)
    return hands[..., :RANKS] != 0, styles != 0


def unseen_slots(inputs: Inputs) -> Array:
    """From the policy's inputs, by suit, row and slot: whether its card is hidden."""
    unseen: Array = inputs.suits[..., SUIT_BYTES : SUIT_BYTES + RANKS] != 0
    return unseen


def _focus(frame: Frame) -> Array:
    """The card on offer, or the seat's cards that would take the trick."""
    views, rows = frame.views, frame.rows
    if views.tables.place == 0:
        return views.offered.take(rows)
    winners: Array = views.legal.take(rows) & views.tables.beaters.take(rows)
    return winners


def _by_chair(by_seat: Array, empty: Array | int) -> Array:
    players = by_seat.shape[1]
    if players == 4:
        return by_seat
    chairs = by_seat.take(CHAIRS[players], axis=1, mode="clip")
    chairs[:, 2] = empty
    return chairs


def _spread(table: Array, slots: Array) -> Array:
    return table.take(slots, axis=0).reshape(*slots.shape[:2], -1)


def _roles(frame: Frame) -> Array:
    """By suit and row: whether it is trump, was led, holds the trick, or can be played."""
    views, rows = frame.views, frame.rows
    tables = views.tables
    sets = [tables.trumps.take(rows), tables.led.take(rows), frame.best, views.legal.take(rows)]
    roles: Array = (frame.holdings(np.column_stack(sets)) != 0) * np.uint8(TRUE)
    return roles


def _table(frame: Frame) -> Array:
    rows, tables = frame.rows, frame.views.tables
    rules, place, turn = tables.rules, tables.place, tables.turn.take(rows)
    players, sides = rules.players, rules.sides
    trumps, led = tables.trumps.take(rows), tables.led.take(rows)
    tricks = tables.outcomes.tricks.take(tables.progress.take(rows), axis=0)
    tricks = np.take_along_axis(tricks, (turn[:, None] + np.arange(sides)) % sides, axis=1)
    finished = len(tables.plays) // players

    facts = np.zeros((len(rows), TABLE_BYTES), np.uint8)
    facts[:, 0], facts[:, 1] = trumps != 0, led & ~trumps != 0
    facts[:, 2:5] = tables.calls.take(rows)[:, None] == _NO_TRUMPS
    facts[:, 5:9] = (tables.hakem.take(rows) - turn)[:, None] % players == CHAIRS[players]
    if place:
        facts[:, 9:12] = (tables.holder.take(rows)[:, None] - place) % players == CHAIRS[players][
            1:
        ]
        facts[:, 12 + players - 1 - place] = True
    facts[:, 15:19] = [tables.phase is phase for phase in list(Phase)[:4]]
    facts[:, 19] = rules.first_to_seven and sides == 3
    facts[:, 20 : 20 + sides] = (tricks == finished) & (finished < TRICKS_TO_WIN)  # a kot is on
    facts[:, 23 : 23 + sides * len(_STEPS)] = (tricks[..., None] >= _STEPS).reshape(len(rows), -1)
    facts *= TRUE
    facts[:, 50] = rules.hand_size - finished
    if rules.has_stock:
        facts[:, 51] = (DRAWS - len(tables.kept) + 1) // 2
        facts[:, 52] = TRUE * rules.see_discard
        if tables.kept:
            kept = np.array(tables.kept).take(rows, axis=1)
            by_hakem = turn == tables.hakem.take(rows)
            facts[:, 53] = np.where(by_hakem, kept[1::2].sum(axis=0), kept[::2].sum(axis=0))
    return facts
