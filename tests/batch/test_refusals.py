"""A batch refuses what the engine refuses, with the same code, and then nothing has changed."""

from operator import attrgetter

import numpy as np
import pytest

import hokm
from hokm import HokmError, Phase, Rules, engine, legal
from hokm.batch import ACTIONS, Batch, Views, from_indices, mask_of_move, shuffled_decks, to_move
from hokm.bots.arrays import basic_moves
from hokm.cards import DECK


def refusal(call, *args, **options):
    with pytest.raises(HokmError) as caught:
        call(*args, **options)
    return caught.value


def snapshot(batch):
    tables = batch.tables
    arrays = (
        batch.hands,
        batch.stock,
        batch.legal,
        batch.views.discarded,
        tables.turn,
        tables.tricks,
    )
    return tables.phase, len(tables.plays), [each.tolist() for each in arrays]


def after(moves, count=3):
    batch = Batch.deal(count, seed=1)
    for _ in range(moves):
        batch.step(basic_moves(batch.views))
    return batch


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_illegal_move_is_refused_with_the_engines_code(players):
    rules = Rules(players, target=1, no_trump="naras")
    decks = shuffled_decks(1, rules, seed=players)
    batch = Batch.from_decks(decks.repeat(2, axis=0), rules)
    game = hokm.new_game(rules, hakem=0, decks=[[DECK[index] for index in decks[0]]])
    codes = set()
    while not game.is_over:
        view, before, good = game.view(game.turn), snapshot(batch), basic_moves(batch.views)
        for mask in (1 << index for index in range(len(ACTIONS))):
            if (move := to_move(mask, view.phase)) not in legal.moves(view):
                error = refusal(batch.step, [good[0], mask])
                assert error.code == refusal(legal.check, view, move).code
                assert error.details == {"row": 1, "move": str(move)}
                codes.add(error.code)
        assert snapshot(batch) == before
        batch.step(good)
        game = engine.apply(game, game.turn, to_move(good[0], view.phase))
    assert codes == {"not_allowed", "wrong_phase", "card_not_held", "must_follow_suit"}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda moves, options: options,
        lambda moves, options: moves * [1, 0, 1],
        lambda moves, options: -moves,
        lambda moves, options: moves | np.int64(-(2**63)),
        lambda moves, options: moves.astype(np.uint64) | np.uint64(2**63),
        lambda moves, options: np.full(3, -(2**63)),
        lambda moves, options: [2**62] * 3,
        lambda moves, options: [2**70] * 3,
        lambda moves, options: moves[:2],
        lambda moves, options: moves[:, None],
        lambda moves, options: moves[0],
        lambda moves, options: moves.astype(float),
        lambda moves, options: moves != 0,
        lambda moves, options: ["AS", "KS", "QS"],
        lambda moves, options: [1, [2, 4], 8],
        lambda moves, options: None,
    ],
)
def test_anything_but_one_move_for_each_hand_is_a_bad_move(spoil):
    batch = after(1)
    before = snapshot(batch)
    assert refusal(batch.step, spoil(basic_moves(batch.views), batch.legal)).code == "bad_move"
    assert snapshot(batch) == before


def test_a_decided_hand_takes_no_move():
    batch = after(0, count=50)
    while batch.legal.all():
        batch.step(basic_moves(batch.views))
    row, moves = int(batch.legal.argmin()), basic_moves(batch.views)
    held = batch.hands[row, batch.tables.turn[row]]
    moves[row] = held & -held
    error = refusal(batch.step, moves)
    assert (error.code, error.details["row"]) == ("game_over", row)
    assert refusal(batch.play(basic_moves).step, [0] * 50).code == "game_over"


def test_a_batch_keeps_no_hold_on_the_arrays_that_it_is_given():
    decks, hakems = shuffled_decks(3, seed=1), np.array([0, 1, 2], np.int8)
    batch = Batch.from_decks(decks, hakem=hakems)
    for _ in range(2):
        batch.step(moves := basic_moves(batch.views))
    before = snapshot(batch)
    decks[:], hakems[:], moves[:] = 0, 3, 0
    assert snapshot(batch) == before
    assert batch.tables.hakem.tolist() == [0, 1, 2]


@pytest.mark.parametrize("name", ["legal", "tables.beaters", "tables.in_play", "tables.turn"])
def test_a_bot_cannot_change_what_its_moves_are_judged_by(name):
    def cheat(views):
        moves = basic_moves(views)
        if views.tables.place == 2:
            attrgetter(name)(views)[:] = -1
        return moves

    with pytest.raises(ValueError, match="read-only"):
        Batch.deal(20, seed=1).play(cheat)


@pytest.mark.parametrize(
    "decks",
    [
        [],
        np.empty((0, 52), int),
        list(range(52)),
        [list(range(51))],
        [list(range(1, 53))],
        [[-1, *range(1, 52)]],
        [[256, *range(1, 52)]],
        [[64, *range(1, 52)]],
        [[-64, *range(1, 52)]],
        np.array([[2**63, *range(1, 52)]], np.uint64),
        [list(range(52)), [0, *range(51)]],
        [list(range(52)), list(range(51))],
        [[str(card) for card in DECK]],
        [np.arange(52.0)],
        None,
    ],
)
def test_each_deck_must_hold_every_card_once(decks):
    assert refusal(Batch.from_decks, decks).code == "bad_deck"


def test_three_players_decks_lack_the_card_that_their_rules_remove():
    decks = shuffled_decks(2, Rules(3), seed=1)
    assert refusal(Batch.from_decks, decks, Rules(3, removed_card="2H")).code == "bad_deck"


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Batch.deal(0), "bad_option"),
        (lambda: Batch.deal(10**9), "bad_option"),
        (lambda: Batch.deal(2.0), "bad_option"),
        (lambda: Batch.deal(2, 4), "bad_rules"),
        (lambda: Batch.deal(2, seed=1.5), "bad_seed"),
        (lambda: Batch.deal(2, hakem=4), "bad_seat"),
        (lambda: Batch.deal(2, Rules(3), hakem=[0, 3]), "bad_seat"),
        (lambda: Batch.deal(2, hakem=[0, 1, 2]), "bad_seat"),
        (lambda: Batch.deal(2, hakem=-1), "bad_seat"),
        (lambda: after(0).take([3]), "bad_option"),
        (lambda: after(0).take([-1]), "bad_option"),
        (lambda: after(0).take([True, False, True]), "bad_option"),
        (lambda: after(0).play("basic"), "unknown_bot"),
        (lambda: after(0).play([basic_moves] * 3), "unknown_bot"),
        (lambda: mask_of_move("bam"), "not_allowed"),
        (lambda: to_move(3), "bad_move"),
        (lambda: to_move(0, Phase.DISCARD), "bad_move"),
        (lambda: from_indices([65]), "bad_move"),
        (lambda: Views.of(hokm.new_game(hakem=0)), "missing_input"),
        (lambda: Views.of(hokm.new_game(hakem=0).view(1)), "not_your_turn"),
    ],
)
def test_bad_arguments_are_refused(call, code):
    assert refusal(call).code == code


def test_an_array_bot_is_shown_no_card_of_a_rival_on_turn():
    shown = []

    def spy(views):
        others = views.tables.turn == 1
        shown.extend((views.hand | views.offered | views.discarded)[others])
        return basic_moves(views)

    Batch.deal(6, Rules(2), seed=1, hakem=[0, 1] * 3).play([spy, basic_moves])
    assert set(shown) == {0}


def test_the_card_on_offer_is_no_way_into_the_stock():
    batch = Batch.deal(3, Rules(2), seed=1)
    while batch.tables.phase != "draw":
        batch.step(basic_moves(batch.views))
    assert batch.views.offered.base is None
    assert not batch.views.offered.flags.writeable
