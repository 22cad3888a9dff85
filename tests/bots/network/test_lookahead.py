import numpy as np
import pytest

from hokm import knowledge
from hokm.bots.network.lookahead import Imagination
from hokm.bots.network.styles import FLAGS, Style
from tests.batch.views import RULE_SETS, views_in_play

NO_STYLES = np.zeros((3, FLAGS))


@pytest.mark.parametrize("rules", RULE_SETS[:3], ids=repr)
def test_whatever_is_guessed_every_layout_fits_the_view(rules):
    rng = np.random.default_rng(1)
    for view in views_in_play(rules)[1::9]:
        if view.trump is None:
            continue
        guess = rng.random((52, 3)).round()
        hands = Imagination(view, guess, NO_STYLES, rng).hidden(20).holdings
        assert (np.bitwise_count(hands) == view.hand_sizes).all()
        for seat, possible in enumerate(knowledge.possible(view)):
            assert not (hands[:, seat] & ~possible.mask).any()


def test_a_card_goes_mostly_to_the_seat_that_is_guessed_to_hold_it():
    view = views_in_play(RULE_SETS[0])[1]
    card, guess = min(knowledge.unseen(view)), np.full((52, 3), 1 / 3)
    guess[card.index] = 0.05, 0.05, 0.9
    hands = Imagination(view, guess, NO_STYLES, np.random.default_rng(1)).hidden(2000).holdings
    assert 0.85 < (hands[:, view.seat - 1] & card.bit != 0).mean() < 0.95


def test_habits_go_to_the_seat_that_is_guessed_to_be_simple_and_never_to_the_bot():
    view, guess = views_in_play(RULE_SETS[0])[1], np.zeros((3, FLAGS))
    guess[0, 0] = guess[:, 1] = 1
    styles = Imagination(view, np.ones((52, 3)), guess, np.random.default_rng(1)).styles(5)
    assert (
        np.roll(styles, -view.seat, 1).tolist()
        == [[0, Style.SIMPLE | Style.CASH_WINNERS, 0, 0]] * 5
    )
