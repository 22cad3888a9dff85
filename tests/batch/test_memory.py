import numpy as np
import pytest

from hokm import CardSet, Rules, Trick
from hokm.batch import Batch, Views
from hokm.batch.memory import Shown, shown
from hokm.bots.arrays import basic_moves
from hokm.cards import DECK
from hokm.trump import beats
from tests.batch.views import RULE_SETS, views_in_play


def plainly_shown(view):
    """The same sets, card by card, for each seat from the one on turn."""
    players, side_of = view.rules.players, view.rules.side_of
    sets = [{kind: set() for kind in Shown} for _ in range(players)]
    for whole in (*view.finished_tricks, view.trick):
        for place, (seat, card) in enumerate(whole.plays):
            notes = sets[(seat - view.seat) % players]
            trick = Trick(whole.cards[:place], whole.trump, players, whole.leader)
            suit = {each for each in DECK if each.suit is card.suit}
            above = {each for each in suit if beats(each, card, view.trump)}
            notes[Shown.PLAYED].add(card)
            if place == 0:
                notes[Shown.LED].add(card)
                notes[Shown.ABOVE_LEAD] |= above
                continue
            led = {each for each in DECK if each.suit is trick.led}
            winners = {each for each in DECK if beats(each, trick.best, view.trump)}
            if card not in led:
                notes[Shown.OFF_SUIT].add(card)
                notes[Shown.VOID] |= led
            notes[Shown.CHEAPER] |= (suit - above) & (winners if card in winners else suit)
            if card not in winners and side_of(trick.winner) != side_of(seat):
                notes[Shown.DECLINED] |= winners & led if card in led else winners
    return [[CardSet(notes[kind]).mask for kind in Shown] for notes in sets]


@pytest.mark.parametrize("rules", RULE_SETS[:3], ids=repr)
def test_what_each_seat_has_shown_is_what_its_cards_say(rules):
    for view in views_in_play(rules)[::5]:
        assert shown(Views.of(view).tables, np.arange(1))[0].tolist() == plainly_shown(view)


def test_reading_trick_by_trick_gives_what_reading_afresh_does():
    batch = Batch.deal(5, Rules(), seed=1, hakem=[0, 1, 2, 3, 0])
    for move in range(28):
        batch.step(basic_moves(batch.views))
        if move == 13:
            batch = batch.take([4, 3, 3, 1, 0])
        assert shown(batch.tables, np.array([3]))[0].tolist() == plainly_shown(batch.views.view(3))
