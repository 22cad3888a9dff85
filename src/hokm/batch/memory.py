"""What each seat's cards so far have shown, for bots that draw conclusions from them."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from hokm.batch.masks import EVERY_CARD, SUIT_OF, Array, beaters_of, to_indices
from hokm.batch.tables import Tables, holder_after, partner_holds


class Shown(IntEnum):
    """Sets of cards that are remembered for each seat. The last three are hints, not proof."""

    PLAYED = 0
    LED = 1
    OFF_SUIT = 2
    """Those that it played when it could not follow."""
    VOID = 3
    """The suits that it failed to follow."""
    CHEAPER = 4
    """Lower cards that would have done what one that it followed with did."""
    DECLINED = 5
    """Cards that would have won a trick that it left to an opponent."""
    ABOVE_LEAD = 6
    """Higher cards than one that it led, in the same suit."""


def shown(tables: Tables, rows: Array) -> Array:
    """Masks by row, by seat counting from the one on turn, and by `Shown`."""
    players, place = tables.rules.players, tables.place
    seats = (tables.turn.take(rows)[:, None] + np.arange(players)) % players
    finished = _finished_tricks(tables).reshape(-1, len(Shown))
    known: Array = finished.take(rows[:, None] * players + seats, axis=0)
    if place:
        trick = [cards.take(rows) for cards in tables.plays[-place:]]
        known[:, -place:] |= _read_trick(trick, tables.calls.take(rows), players)
    return known


def _finished_tricks(tables: Tables) -> Array:
    """By table, seat and `Shown`. Each trick is read once, and any new ones side by side."""
    players = tables.rules.players
    read, known = tables.recalled or (0, np.zeros((len(tables), players, len(Shown)), np.int64))
    finished = len(tables.plays) // players
    if read < finished:
        plays = np.array(tables.plays[read * players : finished * players])
        tricks = [plays[place::players] for place in range(players)]
        by_place = _read_trick(tricks, tables.calls, players).reshape(-1, len(Shown))
        leaders = np.array(tables.leaders[read:finished])[..., None]
        starts = players * np.arange(leaders.size).reshape(leaders.shape)
        by_seat = by_place.take(starts + (np.arange(players) - leaders) % players, axis=0)
        known = known | np.bitwise_or.reduce(by_seat)
        tables.recalled = finished, known
    return known


def _read_trick(trick: Sequence[Array], calls: Array, players: int) -> Array:
    """What the cards of a trick showed, with two new last axes: place and `Shown`."""
    lead = trick[0]
    found = np.zeros((len(trick), len(Shown), *lead.shape), np.int64)
    found[:, Shown.PLAYED] = trick
    suits = SUIT_OF.take(to_indices(found[:, Shown.PLAYED]))
    stronger = beaters_of(found[:, Shown.PLAYED], calls)
    led, beaters, holder = suits[0], stronger[0], np.zeros(lead.shape, np.int8)
    found[0, Shown.LED], found[0, Shown.ABOVE_LEAD] = lead, beaters & led
    for place, card in enumerate(trick[1:], 1):
        winning = card & beaters
        wins, void = winning != 0, card & led == 0
        left_to_opponent = ~(wins | partner_holds(holder, place, players))
        found[place, Shown.OFF_SUIT], found[place, Shown.VOID] = card * void, led * void
        found[place, Shown.CHEAPER] = suits[place] & ~stronger[place] & (beaters | wins - 1)
        found[place, Shown.DECLINED] = beaters & (led | EVERY_CARD * void) & -1 * left_to_opponent
        beaters = beaters & (stronger[place] | wins - 1)
        holder = holder_after(holder, winning, place)
    return np.moveaxis(found, (0, 1), (-2, -1))
