import pytest

import hokm
from hokm import Rules, engine, legal
from hokm.bots import basic
from tests.tabletop import refused


@pytest.mark.parametrize("players", [2, 3, 4])
def test_play_match_is_the_plain_loop(players):
    game = hokm.new_game(Rules(players), seed=7)
    while not game.is_over:
        move, _reason = basic.choose(game.view(game.turn))
        game = engine.apply(game, game.turn, move)
    assert hokm.play_match(["basic"] * players, Rules(players), seed=7) == game


@pytest.mark.parametrize(("bots", "players"), [(1, 4), (2, 4), (3, 3), (4, 4)])
def test_without_rules_four_play_unless_there_are_three_bots(bots, players):
    assert hokm.play_match([basic.choose] * bots, seed=7).rules == Rules(players)


@pytest.mark.parametrize(
    ("count", "expected"),
    [(1, [{0, 1, 2, 3}]), (2, [{0, 2}, {1, 3}]), (4, [{0}, {1}, {2}, {3}])],
)
def test_bots_are_seated_one_for_all_one_a_side_or_one_a_seat(count, expected):
    asked = [set() for _ in range(count)]

    def bot_that_notes(seats):
        def bot(view):
            assert type(view) is hokm.View
            seats.add(view.seat)
            return str(legal.moves(view)[0]), "any string"

        return bot

    hokm.play_match([bot_that_notes(seats) for seats in asked], Rules(target=1), seed=1)
    assert asked == expected


@pytest.mark.parametrize("count", [0, 3, 5])
def test_any_other_number_of_bots_is_refused(count):
    with refused("bad_rules", "4 seats"):
        hokm.play_match(["basic"] * count, Rules())


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (("keep", "why not"), "wrong_phase"),
        (("trump:saras", ""), "not_allowed"),
        (("nonsense", ""), "bad_move"),
        ("AS", "bad_move"),
        (None, "bad_move"),
    ],
)
def test_the_bot_that_returns_an_illegal_move_is_named(answer, code):
    def cheat(view):
        return answer

    with refused(code, "bot cheat in seat 2"):
        hokm.play_match(["basic", "basic", cheat, "basic"], seed=1, hakem=2)


def test_a_bot_that_returns_a_bare_move_is_told_what_to_return():
    with refused("bad_move", "returned a move alone, Call"):
        hokm.play_match(lambda view: legal.moves(view)[0])


def test_a_bot_that_raises_is_named_with_the_place_in_its_own_code():
    def clumsy(view):
        return hokm.Card("joker"), ""

    with pytest.raises(hokm.HokmError) as caught:
        hokm.play_match(clumsy, hakem=1)
    error, line = caught.value, clumsy.__code__.co_firstlineno + 1
    assert (error.code, error.__cause__.code) == ("bot_failed", "bad_card")
    assert error.message.startswith("bot clumsy in seat 1 raised HokmError")
    assert error.message.endswith(f"(test_match.py, line {line}, in clumsy)")


def test_a_bot_is_asked_only_on_its_turn():
    game = hokm.new_game(hakem=0)
    assert hokm.match.ask(basic.choose, game.view(0)) == basic.choose(game.view(0))
    with refused("not_your_turn"):
        hokm.match.ask(basic.choose, game.view(1))
    with refused("game_over"):
        hokm.match.step(engine.resign(game, 0), basic.choose)
