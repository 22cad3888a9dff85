"""A batch and the engine, given the same decks and moves, agree on everything after every move."""

import random

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import hokm
from hokm import CardSet, NoTrump, Phase, Rules, engine, legal
from hokm.batch import ACTIONS, Batch, Views, mask_of_move, to_bools, to_indices, to_move
from hokm.bots import basic
from hokm.bots.arrays import basic_moves
from hokm.cards import DECK
from hokm.rules import dealing_order
from hokm.trump import TRUMPS

EVERY_CALL = tuple(NoTrump)
POINTS = st.integers(1, 99)
RULES = st.builds(
    Rules,
    players=st.sampled_from([2, 3, 4]),
    kot_points=POINTS,
    hakem_kot_points=POINTS,
    no_trump=st.sets(st.sampled_from(NoTrump)),
    removed_card=st.sampled_from(["2C", "2D", "2H", "2S"]),
    first_to_seven=st.booleans(),
    see_discard=st.booleans(),
)


def deck_for(rules, chance):
    """A shuffled deck, or one that gives a seat most of the high cards, which brings kots."""
    deck = chance.sample(list(rules.cards), len(rules.cards))
    if chance.random() < 0.5:
        seats = dealing_order(rules.packets, rules.players, 0) + (0, 0, 1, 1) * 11  # then the stock
        lucky = chance.randrange(rules.players)
        places = sorted(range(len(deck)), key=lambda place: seats[place] != lucky)
        deck.sort(key=lambda card: -card.rank + chance.random() * 4)
        deck = [card for _, card in sorted(zip(places, deck, strict=True))]
    return deck


def assert_same_view(views, row, view):
    tables, trick = views.tables, view.trick
    assert tables.phase is view.phase
    assert (tables.turn[row], tables.hakem[row]) == (view.turn, view.hakem)
    assert CardSet.from_mask(views.hand[row]) == view.hand
    assert CardSet.from_mask(views.discarded[row]) == view.discarded
    assert views.offered[row] == (view.offered.bit if view.offered else 0)
    assert views.legal[row] == sum(map(mask_of_move, legal.moves(view)))
    assert [cards[row] for cards in tables.plays] == [card.bit for _, card in view.plays]
    assert [kept[row] for kept in tables.kept] == list(view.kept)
    assert tables.in_play[row] == hokm.cards.ALL_CARDS.mask - view.played.mask
    assert tuple(tables.tricks[row]) == view.tricks
    assert (tables.winner[row], tables.points[row], tables.kot[row]) == (-1, 0, False)
    assert tables.trumps[row] == sum(card.bit for card in DECK if card.suit == view.trump)
    if view.trump is not None:
        assert TRUMPS[tables.calls[row]] is view.trump
    leaders = [each.leader for each in (*view.finished_tricks, trick)]
    assert [seats[row] for seats in tables.leaders] == leaders
    assert tables.place == len(trick.cards)
    assert tables.led[row] == (trick.cards[0].suit.mask if trick.cards else 0)
    assert tables.beaters[row] == trick.beaters
    side_of, holds = view.rules.side_of, np.broadcast_to(tables.partner_holds, len(views))
    assert holds[row] == (bool(trick.cards) and side_of(trick.winner) == side_of(view.seat))
    if trick.cards:
        assert (trick.leader + tables.holder[row]) % view.rules.players == trick.winner


def assert_agree(batch, games):
    tables, hands, stock, chosen = batch.tables, batch.hands, batch.stock, basic_moves(batch.views)
    assert batch.is_over == all(game.is_over for game in games)
    for row, game in enumerate(games):
        if game.trump is not None:
            assert hands[row].tolist() == [hand.mask for hand in game.hands]
        assert stock[row] == CardSet(game.stock).mask
        if game.is_over:
            result = game.last_hand
            assert (batch.legal[row], chosen[row]) == (0, 0)
            assert (tables.winner[row], tables.points[row]) == (result.winner, result.points)
            assert (tables.kot[row], tuple(tables.tricks[row])) == (result.kot, result.tricks)
            continue
        view = game.view(game.turn)
        assert_same_view(batch.views, row, view)
        assert to_move(chosen[row], view.phase) == basic.choose(view)[0]
        if game.version % len(games) == row:
            alone = Views.of(view)
            assert_same_view(alone, 0, view)
            assert basic_moves(alone)[0] == chosen[row]


def play_in_step(rules, seed, count):
    """The finished games. Each mixes random moves with basic's in its own measure."""
    rules, chance = (
        rules.replace(target=1),
        random.Random(seed),
    )  # so the last hand stays to be seen
    decks = [deck_for(rules, chance) for _ in range(count)]
    hakems = [chance.randrange(rules.players) for _ in decks]
    games = [hokm.new_game(rules, hakem=h, decks=[d]) for h, d in zip(hakems, decks, strict=True)]
    batch = Batch.from_decks([[card.index for card in deck] for deck in decks], rules, hakems)
    assert_agree(batch, games)
    while not batch.is_over:
        masks = [0] * count
        for row, game in enumerate(games):
            if not game.is_over:
                view = game.view(game.turn)
                wild = view.trump is None or chance.random() * count <= row + 1
                move = chance.choice(legal.moves(view)) if wild else basic.choose(view)[0]
                games[row], masks[row] = engine.apply(game, game.turn, move), mask_of_move(move)
        batch.step(masks)
        if chance.random() < 0.1:
            rows = chance.sample(range(count), count)
            batch, games = batch.take(rows), [games[row] for row in rows]
        assert_agree(batch, games)
    return games


@settings(max_examples=30)
@given(RULES, st.integers(0, 2**32), st.integers(1, 4))
@example(Rules(2, see_discard=False), 0, 3)
@example(Rules(3, first_to_seven=True, removed_card="2S"), 0, 3)
def test_the_engines_agree_under_any_house_rules(rules, seed, count):
    play_in_step(rules, seed, count)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_engines_agree_on_every_call_and_on_kots(players):
    games = play_in_step(Rules(players, no_trump=EVERY_CALL, hakem_kot_points=5), 1, 50)
    assert {game.trump for game in games} == set(TRUMPS)
    assert {game.last_hand.kot for game in games} == {False, True}


@pytest.mark.full
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_engines_agree_on_every_way_to_end(players):
    games = play_in_step(Rules(players, no_trump=EVERY_CALL), 2, 1500)
    results = [game.last_hand for game in games]
    assert {result.points for result in results} == {1, 2, 3}
    assert any(r.tricks[r.winner] < max(r.tricks) for r in results) == (players == 3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_play_gives_each_seat_to_its_own_bot(players):
    def highest(views):
        bools = to_bools(views.legal)
        return (1 << len(ACTIONS) - 1 - bools[:, ::-1].argmax(axis=1)) * bools.any(axis=1)

    def last(view):
        return legal.moves(view)[-1], ""

    rules, chance = Rules(players, target=1), random.Random(players)
    decks = [deck_for(rules, chance) for _ in range(20)]
    batch = Batch.from_decks([[card.index for card in deck] for deck in decks], rules, hakem=1)
    batch.play([basic_moves] * (players - 1) + [highest])
    for row, deck in enumerate(decks):
        game = hokm.play_match(["basic"] * (players - 1) + [last], rules, hakem=1, decks=[deck])
        played = [DECK[to_indices(cards)[row]] for cards in batch.tables.plays if cards[row]]
        assert played == [card for _, card in game.plays]


def test_every_move_has_one_bit_and_comes_back_from_it():
    for index, move in enumerate(ACTIONS):
        assert mask_of_move(move) == 1 << index
        assert to_move(1 << index) == move
    assert str(to_move(mask_of_move("discard:QH"), Phase.DISCARD)) == "discard:QH"
