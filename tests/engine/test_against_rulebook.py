"""The engine and the plain rulebook play the same matches, under any rules."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hokm
from hokm import Rules, engine, legal, testing
from tests import rulebook
from tests.tabletop import in_step, last_of, refusal, seen, texts

TOKENS = [
    *rulebook.DECK,
    *(f"discard:{card}" for card in rulebook.DECK),
    *(f"trump:{call}" for call in [*rulebook.SUITS, *rulebook.NO_TRUMP]),
    *("redeal", "keep", "pass", "bam", "stop"),
]


def assert_agree(game, book, seats):
    for seat in seats:
        view = game.view(seat)
        assert seen(view) == book.sees(seat)
        assert texts(legal.moves(view)) == book.legal_moves(seat)


@settings(max_examples=120)
@given(testing.games(resignations=True))
def test_every_seat_sees_and_may_play_what_the_rulebook_says(end):
    for game, book in in_step(end):
        assert_agree(game, book, [game.turn, game.version % book.players])
    assert_agree(game, book, [None, *range(book.players)])


@pytest.mark.parametrize("players", [2, 3, 4])
@settings(max_examples=30)
@given(st.data())
def test_matches_with_every_house_rule_are_scored_as_the_rulebook_does(players, data):
    rules = testing.rules(players=players, no_trump=rulebook.NO_TRUMP, redeal=True, bam=True)
    for game, book in in_step(data.draw(testing.games(rules, phase="over"))):
        if game.phase != "play":
            assert_agree(game, book, [game.turn])


@settings(max_examples=150)
@given(testing.games(resignations=True))
def test_a_move_is_accepted_exactly_when_it_is_listed_and_nothing_is_changed(end):
    game, book = last_of(end)
    before = pickle.dumps(game)
    for seat in range(book.players):
        view = game.view(seat)
        listed = texts(legal.moves(view))
        for token in TOKENS:
            error = refusal(engine.apply, game, seat, token)
            assert (error is None) == (token in listed)
            assert (error and error[1]) == book.refusal(seat, token)
            assert refusal(legal.check, view, token) == error
    assert pickle.dumps(game) == before


@settings(max_examples=100)
@given(testing.games())
def test_cards_are_conserved(end):
    for game, book in in_step(end):
        if game.trump is not None and len(game.decks) == len(end.decks):
            played = [card for _, card in game.plays]
            cards = texts([*game.stock, *played, *(card for hand in game.hands for card in hand)])
            assert rulebook.in_order(cards + book.discards) == rulebook.deck_for(book.rules)
    assert set(end.played) == {card for _, card in end.plays}


@settings(max_examples=40)
@given(testing.rules(), st.integers(0, 2**32))
def test_every_match_of_random_moves_ends_with_the_rulebooks_score(rules, seed):
    random, game = Random(seed), hokm.new_game(rules, seed=seed)
    book = rulebook.Match(rules.as_dict(), lambda deal: game.decks[deal], game.hakem)
    while not game.is_over:
        assert game.hand_number <= rules.sides * (rules.target - 1) + 1
        seat, move = book.turn, random.choice(book.legal_moves(book.turn))
        game = engine.apply(game, seat, move)
        book.apply(seat, move)
        assert (game.hakem, list(game.score), game.winner) == (book.hakem, book.score, book.winner)
    assert [points >= rules.target for points in game.score].count(True) == 1
    assert game.score[game.winner] >= rules.target


def test_the_lists_that_are_passed_in_are_neither_changed_nor_kept():
    decks, calls = [list(rulebook.DECK)], ["saras"]
    game = hokm.new_game(Rules(no_trump=calls), seed=1, decks=decks)
    assert (decks, calls) == ([rulebook.DECK], ["saras"])
    decks[0].reverse()
    calls.clear()
    assert game == hokm.new_game(Rules(no_trump=["saras"]), seed=1, decks=[rulebook.DECK])
