from collections import Counter

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import Phase as Stage
from hypothesis import strategies as st

import hokm
from hokm import CardSet, HokmError, NoTrump, Phase, Rules, Trick, legal, testing
from hokm.testing.reproduce import typed_in
from tests import rulebook

NAMES = ("cards", "hands", "tricks", "rules", "games", "views")
DEFAULT = settings(settings.get_profile("default"), database=None, deadline=None)
UNTIMED = settings(DEFAULT, suppress_health_check=[HealthCheck.too_slow])


def drawn(strategy, count, profile=UNTIMED):
    examples = []

    @seed(1)
    @settings(profile, max_examples=count)
    @given(strategy)
    def collect(example):
        examples.append(example)

    collect()
    return examples


def shrunk(strategy, is_faulty):
    """The last failing example, and what Hypothesis prints about it."""
    failures = []

    @seed(1)
    @settings(UNTIMED, max_examples=500, phases=[Stage.generate, Stage.shrink])
    @given(strategy)
    def prop(example):
        if is_faulty(example):
            failures.append(example)
            raise AssertionError

    with pytest.raises(AssertionError) as caught:
        prop()
    return failures[-1], [note for note in caught.value.__notes__ if "game_from" in note]


def has_over_ruff(trick):
    ruffs = [card for card in trick if card.suit is trick.trump and card.suit is not trick.led]
    return len(ruffs) > 1 and max(ruffs) is not ruffs[0]


@pytest.fixture(scope="module")
def many_games():
    return drawn(testing.games(), 1000)


def test_every_game_drawn_can_be_played_by_the_rulebook(many_games):
    for game in many_games[::3]:
        hakem = hokm.engine.rewind(game, 0).hakem
        match = rulebook.Match(game.rules.as_dict(), game.decks, hakem)
        for move in game.moves:
            match.apply(match.turn, str(move))
        assert (match.phase, match.turn, tuple(match.score)) == (game.phase, game.turn, game.score)


def test_the_rare_corners_come_up_often(many_games):
    reached = Counter()
    for game in many_games:
        tricks = sorted(game.last_hand.tricks) if game.last_hand else []
        reached["kot"] += bool(game.last_hand and game.last_hand.kot)
        reached["6-6-5"] += tricks == [5, 6, 6]
        reached["past the target"] += max(game.score) > game.rules.target
        reached["bam"] += game.bam or game.phase is Phase.BAM
        reached["second redeal"] += game.redeals == 2
        reached["over-ruff"] += any(map(has_over_ruff, (*game.finished_tricks, game.trick)))
        reached["no trump"] += isinstance(game.trump, NoTrump)
    assert min(reached.values()) >= 0.02 * len(many_games), reached
    assert {game.phase for game in many_games} == set(Phase)


def test_a_reproduction_rebuilds_an_equal_game(many_games):
    for game in [*many_games[::10], *drawn(testing.games(phase="over", resignations=True), 10)]:
        assert eval(testing.reproduction(game), {"hokm": hokm}) == game


def test_a_reproduction_of_a_game_with_a_secret_seed_has_the_same_views():
    game = hokm.play_match("random", Rules(3, target=2))
    again = eval(testing.reproduction(game), {"hokm": hokm})
    assert [again.view(seat) for seat in range(3)] == [game.view(seat) for seat in range(3)]


def test_a_pasted_game_names_the_move_that_is_wrong():
    with pytest.raises(HokmError, match="move 2: trump:H cannot be played now"):
        testing.game_from(moves="trump:S trump:H")


@settings(max_examples=40)
@given(testing.views())
def test_a_view_typed_in_shows_the_same_hand_of_the_match(view):
    typed, code = typed_in(view)
    assert eval(code, {"hokm": hokm}) == typed
    for name in ("seat", "hand", "phase", "plays", "score", "offered", "discarded", "kept", "bam"):
        assert getattr(typed, name) == getattr(view, name)


@pytest.mark.parametrize("phase", Phase)
def test_games_and_views_are_in_the_phase_asked_for(phase):
    assert {game.phase for game in drawn(testing.games(phase=phase), 6)} == {phase}
    for view in drawn(testing.views(phase=str(phase)), 6):
        assert view.phase is phase
        assert bool(legal.moves(view)) == (phase is not Phase.OVER)


@pytest.mark.parametrize("phase", Phase)
def test_hands_have_the_sizes_that_two_players_hold_in_that_phase(phase):
    sizes = {"trump": [5], "discard": [3, 4, 5], "draw": range(2, 13), "play": range(1, 14)}
    sizes |= {"bam": [6], "over": range(7)}
    hands = drawn(testing.hands(Rules(2, bam=True), phase), 40)
    assert set(map(len, hands)) <= set(sizes[phase])


def test_the_rules_given_are_kept():
    three = Rules(3, removed_card="2S")
    assert set(drawn(testing.cards(three), 100)) == set(CardSet(rulebook.DECK) - ["2S"])
    assert all("2S" not in hand for hand in drawn(testing.hands(three), 30))
    assert {view.rules for view in drawn(testing.views(three), 10)} == {three}
    for game in drawn(testing.games(testing.rules(players=3, target=2), "bam"), 10):
        assert (game.rules.players, game.rules.target, game.phase) == (3, 2, "bam")
    for trick in drawn(testing.tricks(three), 30):
        assert (trick.players, trick.is_complete) == (3, False)
        assert "2S" not in CardSet(trick)


def test_complete_tricks_are_often_over_ruffed():
    tricks = drawn(testing.tricks(Rules(), complete=True), 100)
    assert all(trick.is_complete for trick in tricks)
    assert sum(map(has_over_ruff, tricks)) >= 10


def test_views_of_any_seat_include_waiting_seats_and_spectators():
    views = drawn(testing.views(any_seat=True), 30)
    assert any(view.seat is None for view in views)
    assert any(view.seat not in (None, view.turn) for view in views)


def test_failures_shrink_to_the_smallest_values():
    assert shrunk(testing.hands(), lambda hand: len(hand) > 1)[0] == CardSet("2C 3C")
    assert shrunk(testing.tricks(), len)[0] == Trick("2C", trump="C")
    assert shrunk(testing.rules(), lambda rules: rules.bam)[0] == Rules(bam=True)


def test_a_failing_game_shrinks_to_one_kot_and_is_printed_to_be_pasted():
    game, notes = shrunk(testing.games(), lambda game: game.last_hand and game.last_hand.kot)
    assert (game.rules, game.version) == (Rules(), 29)
    scope = {"hokm": hokm}
    exec(notes[-1], scope)
    assert scope["game"] == game


def test_a_failing_view_shrinks_to_the_first_trick_and_is_printed_to_be_pasted():
    view, notes = shrunk(testing.views(), lambda view: len(view.trick) == 2)
    assert view.version == 3
    scope = {"hokm": hokm}
    exec(notes[-1], scope)
    assert scope["view"] == view


@pytest.mark.full
@pytest.mark.parametrize("phase", [None, *Phase])
@pytest.mark.parametrize("name", NAMES)
def test_no_health_check_fires_under_the_default_profile(name, phase):
    assert drawn(getattr(testing, name)(phase=phase), 100, DEFAULT)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"phase": "bidding"}, "not a phase"),
        ({"rules": Rules(), "phase": "draw"}, "has no draw phase, which needs players=2"),
        ({"rules": 4}, "not a Rules"),
    ],
)
def test_what_cannot_be_drawn_is_refused_at_once(name, options, words):
    with pytest.raises(HokmError, match=words):
        getattr(testing, name)(**options)


@pytest.mark.parametrize("fixed", [{"player": 3}, {"players": 5}, {"players": st.just(3)}])
def test_fixed_fields_must_be_good_rules(fixed):
    with pytest.raises(HokmError) as refusal:
        testing.rules(**fixed)
    assert refusal.value.code == "bad_rules"
