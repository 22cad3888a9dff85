"""What the engine refuses and in which order; retries; going back."""

import numpy as np
import pytest
from hypothesis import given, settings

import hokm
from hokm import Rules, engine, legal, testing
from hokm.match import steps
from tests import rulebook
from tests.tabletop import dealt, play, refusal, refused

NEW = dealt("AS 2H", "3H KS", "", "")
LED = play(NEW, "trump:S 2H")
OVER = hokm.play_match(rules=Rules(target=1), seed=1)
DISCARDED = play(hokm.new_game(Rules(2), hakem=0, decks=[rulebook.DECK]), "trump:S discard:2C")
NOT_SEATS = [-1, 4, True, False, 1.0, "0", [0], 10**5000, np.True_, np.float64(1)]


@pytest.mark.parametrize(
    ("game", "seat", "move", "code", "saying"),
    [
        (NEW, 1, "trump:S", "not_your_turn", "seat 0's turn"),
        (NEW, 0, "AS", "wrong_phase", "name trump"),
        (play(NEW, "trump:S"), 0, "trump:H", "wrong_phase", "play a card"),
        (LED, 0, "AS", "not_your_turn", "seat 1's turn"),
        (LED, 1, "AS", "card_not_held", "AS"),
        (LED, 1, "2H", "card_not_held", "2H"),
        (LED, 1, "KS", "must_follow_suit", "hearts"),
        (LED, 1, "bam", "wrong_phase", "play a card"),
        (DISCARDED, 0, "discard:2C", "card_not_held", "2C"),
        (DISCARDED, 0, "3C", "wrong_phase", "discard:2C"),
        (DISCARDED, 1, "discard:7C", "not_your_turn", "seat 0's turn"),
        (OVER, 0, "AS", "game_over", "over"),
        (engine.resign(LED, 2), 1, "3H", "game_over", "over"),
        (LED, 1, "resign:1", "bad_move", "not a card"),
        (LED, 1, hokm.Resignation(0), "bad_move", "not a move"),
        (LED, 1, None, "bad_move", "not a move"),
    ],
)
def test_an_illegal_move_is_told_what_to_do_instead(game, seat, move, code, saying):
    with refused(code, saying):
        engine.apply(game, seat, move)
    with refused(code, saying):
        legal.check(game.view(seat), move)


def test_of_several_faults_the_first_in_the_documented_order_is_named():
    for game, seat, move, at, code in [
        (OVER, 9, "??", 999, "bad_seat"),
        (OVER, 2, "??", 999, "bad_move"),
        (OVER, 2, "keep", 999, "stale_move"),
        (OVER, 2, "keep", OVER.version, "game_over"),
        (LED, 2, "discard:AS", 2, "not_your_turn"),
        (LED, 1, "discard:AS", 2, "wrong_phase"),
        (LED, 1, "AS", 2, "card_not_held"),
    ]:
        with refused(code):
            engine.apply(game, seat, move, at=at)


@pytest.mark.parametrize("seat", NOT_SEATS, ids=range(len(NOT_SEATS)))
def test_a_seat_is_a_whole_number_at_the_table(seat):
    for game in (NEW, LED, OVER):
        for use in (game.view, lambda seat, game=game: engine.resign(game, seat)):
            with refused("bad_seat"):
                use(seat)
        with refused("bad_seat"):
            engine.apply(game, seat, "3H")
    with refused("bad_seat"):
        hokm.new_game(hakem=seat)


def test_a_spectator_cannot_move_even_when_it_is_nobodys_turn():
    with refused("bad_seat"):
        engine.apply(OVER, None, "AS")


def test_numpy_integers_are_good_seats_and_versions():
    assert engine.apply(LED, np.int64(1), "3H", at=np.uint8(2)) == play(LED, "3H")
    assert type(LED.view(np.int32(1)).seat) is type(hokm.new_game(hakem=np.int8(1)).turn) is int


def test_the_engine_takes_a_game_and_rules():
    for not_a_game in (None, LED.view(1)):
        with refused("missing_input"):
            engine.apply(not_a_game, 1, "3H")
        with refused("missing_input"):
            engine.resign(not_a_game, 1)
        with refused("missing_input"):
            engine.rewind(not_a_game, 1)
    with refused("bad_rules"):
        hokm.new_game(4)


def test_a_finished_match_cannot_be_resigned():
    with refused("game_over"):
        engine.resign(OVER, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_move_may_be_sent_again_even_after_the_hand_and_the_match(players):
    start = hokm.new_game(Rules(players, target=2, kot_points=1, hakem_kot_points=1), seed=3)
    made = list(steps(start, "random"))
    end = made[-1].after
    for before, seat, move, _, after in made:
        assert engine.apply(before, seat, move, at=before.version) == after
        assert engine.apply(after, seat, str(move), at=before.version) is after
        assert engine.apply(end, seat, move, at=before.version) is end
        for other_seat, other_move in [((seat + 1) % players, move), (seat, "bam")]:
            with refused("stale_move"):
                engine.apply(end, other_seat, other_move, at=before.version)


def test_a_move_sent_again_is_not_made_again_though_it_is_legal():
    game = play(DISCARDED, "discard:3C discard:4C discard:7C discard:8C keep keep")
    assert engine.apply(game, 0, "keep", at=6) is game
    assert engine.apply(game, 0, "keep", at=8).version == 9


def test_a_move_that_a_resignation_forestalled_is_stale():
    game = engine.resign(LED, 1)
    assert engine.apply(game, 0, "2H", at=1) is game
    with refused("stale_move"):
        engine.apply(game, 1, "3H", at=2)


@pytest.mark.parametrize("at", [0, 1, 3, -1, 10**5000, 2.0, "2", True], ids=range(8))
def test_a_legal_move_at_any_other_version_is_stale(at):
    with refused("stale_move"):
        engine.apply(LED, 1, "3H", at=at)


def test_a_retry_is_no_way_to_guess_a_discard():
    guesses = [f"discard:{card}" for card in rulebook.DECK]
    answers = [refusal(engine.apply, DISCARDED, 1, guess, at=1) for guess in guesses]
    assert answers[0][1] == "stale_move"
    assert answers == [answers[0]] * 52


@settings(max_examples=25)
@given(testing.games(resignations=True))
def test_rewinding_gives_the_game_as_it_was(game):
    earlier = engine.rewind(game, 0)
    for version, move in enumerate(game.moves):
        if version % 7 == 0 or earlier.phase != "play":
            assert engine.rewind(game, version) == earlier
        earlier = engine.game.redo(earlier, move)
    assert earlier == game
    assert engine.rewind(game, game.version) is game


@pytest.mark.parametrize("version", [-1, 3, 1.0, None])
def test_only_a_version_that_was_reached_can_be_rewound_to(version):
    with refused("bad_option"):
        engine.rewind(LED, version)
