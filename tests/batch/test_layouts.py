from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import hokm
from hokm import CardSet, Phase, Rules, knowledge, legal
from hokm.batch import Batch, Views, mask_of_move
from hokm.bots.arrays import basic_moves
from tests.batch.views import RULE_SETS, games_in_play, views_in_play
from tests.tabletop import refused


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_every_layout_fits_the_view_and_can_be_played_out(rules):
    for view in views_in_play(rules)[::7]:
        batch = Batch.from_view(view, 6, seed=1)
        assert set(batch.legal) == {sum(map(mask_of_move, legal.moves(view)))}
        for row, stock in zip(batch.hands, batch.stock, strict=True):
            hands = [CardSet.from_mask(mask) for mask in row]
            cards = [card for hand in (*hands, CardSet.from_mask(stock)) for card in hand]
            assert len(cards) == len(set(cards))
            assert not set(cards) & (view.played | view.discarded)
            assert view.hand <= hands[view.seat]
            if view.phase is not Phase.TRUMP:
                assert tuple(map(len, hands)) == view.hand_sizes
            for hand, voids in zip(hands, knowledge.voids(view), strict=True):
                assert not {card.suit for card in hand} & voids
        assert (batch.play(basic_moves).tables.winner >= 0).all()


def test_layouts_are_uniform_over_those_that_fit():
    view = next(
        view
        for seed in range(20)
        for view in views_in_play(Rules(target=3), seed)
        if view.hand_sizes == (2, 2, 2, 2) and 20 < knowledge.splits(view).total < 90
    )
    others, voids = [seat for seat in range(4) if seat != view.seat], knowledge.voids(view)
    unseen, fitting = set(knowledge.unseen(view)), set()
    for one in combinations(unseen, 2):
        for two in combinations(unseen - set(one), 2):
            hands = [CardSet(hand) for hand in (one, two, unseen - {*one, *two})]
            if not any(c.suit in voids[s] for s, h in zip(others, hands, strict=True) for c in h):
                fitting.add(tuple(hand.mask for hand in hands))
    drawn = Counter(map(tuple, Batch.from_view(view, 400 * len(fitting), seed=2).hands[:, others]))
    assert set(drawn) == fitting
    assert 320 < min(drawn.values()) <= max(drawn.values()) < 480  # four standard deviations


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_a_view_survives_becoming_arrays(rules):
    for view in views_in_play(rules):
        if view.hand_number == 1:
            assert Views.of(view).view(0) == view


@pytest.mark.parametrize("rules", RULE_SETS[2:], ids=repr)
def test_the_other_player_has_seen_as_many_discards_as_in_the_real_game(rules):
    for game in games_in_play(rules)[1:26]:
        batch = Batch.from_view(game.view(game.turn), 1, seed=3)
        batch.step(mask_of_move(legal.moves(game.view(game.turn))[0]) * np.ones(1, int))
        other = int(batch.tables.turn[0])
        if other != game.turn:
            assert int(batch.views.discarded[0]).bit_count() == len(game.view(other).discarded)


def test_a_seed_repeats_the_layouts():
    view = views_in_play(Rules())[9]
    one, same, other = (Batch.from_view(view, 5, seed=seed).hands for seed in (1, 1, 2))
    assert (one == same).all()
    assert (one != other).any()


def test_only_the_seat_on_turn_has_a_position_to_start_from():
    game = hokm.new_game(seed=1, hakem=0)
    with refused("not_your_turn"):
        Batch.from_view(game.view(1), 5)
    with refused("missing_input"):
        Batch.from_view(game, 5)
    with refused("bad_option"):
        Batch.from_view(game.view(0), 0)
