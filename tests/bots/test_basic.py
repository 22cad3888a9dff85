import pytest
from hypothesis import assume, given, settings

from hokm import CardSet, Rules, SelectionReason, Trick, legal, new_game, play_match, testing
from hokm.bots import basic
from tests import rulebook
from tests.tabletop import dealt, deck_for, play, play_until, refused, suit, texts


@pytest.mark.parametrize(
    ("trick", "hand", "card", "reason"),
    [
        ("", "2S 9H KD", "9H", "LEAD"),
        ("", "4H 4C 4S", "4C", "LEAD"),
        ("AH 3H", "KH 5H", "5H", "SUPPORT_PARTNER"),
        ("AH 3H", "2S AD", "AD", "SUPPORT_PARTNER"),
        ("9H", "AH TH 4H", "TH", "BEAT_OPPONENT"),
        ("KH 4H 7H", "AS 3S 5D", "3S", "BEAT_OPPONENT"),
        ("4H 5S", "AH 6H 9S", "6H", "DISCARD"),
        ("4H 5S", "3S 9S JS 2D", "9S", "BEAT_OPPONENT"),
        ("4H 9S", "3S KD", "KD", "DISCARD"),
    ],
)
def test_the_examples_of_the_rules(trick, hand, card, reason):
    for leader in range(4):
        chosen, why = basic.choose_card(CardSet(hand), Trick(trick, trump="S", leader=leader))
        assert (str(chosen), why) == (card, SelectionReason[reason])


@pytest.mark.parametrize(("call", "card"), [("saras", "2H"), ("naras", "AH"), ("as_naras", "KH")])
def test_cheapness_follows_the_order_that_the_call_sets(call, card):
    assert str(basic.choose_card("2H KH AH", Trick(trump=call))[0]) == card


def test_with_three_players_nobody_is_a_partner():
    assert basic.choose_card("AH 5H", Trick("KH 3H", "S", players=3))[1].name == "BEAT_OPPONENT"


@settings(max_examples=400)
@given(testing.hands(), testing.tricks())
def test_it_plays_the_rulebooks_card_and_changes_nothing(hand, trick):
    held = texts(hand - trick.cards)
    assume(held)
    given_hand, shown = list(held), repr(trick)
    card, reason = basic.choose_card(given_hand, trick)
    expected = rulebook.basic_card(held, texts(trick.cards), str(trick.trump), trick.players)
    assert (str(card), reason.name) == expected
    assert (given_hand, repr(trick)) == (held, shown)


@pytest.mark.parametrize(
    ("hand", "trick", "code"),
    [
        (None, Trick("2H", "S"), "missing_input"),
        ("AS", None, "missing_input"),
        ("AS", "2H", "missing_input"),
        ("AS", Trick(), "missing_input"),
        ("AS", Trick("2H 3H 4H 5H", "S"), "trick_complete"),
        ("AS", Trick("2H 3H", "S", players=2), "trick_complete"),
        (CardSet(), Trick("2H", "S"), "no_legal_cards"),
        ("AS 2H", Trick("2H", "S"), "bad_trick"),
        ("AS 1H", Trick("2H", "S"), "bad_card"),
    ],
)
def test_bad_input_is_an_error_and_never_a_reason(hand, trick, code):
    with refused(code):
        basic.choose_card(hand, trick)


@pytest.mark.parametrize(
    ("hand", "call"),
    [("2C 3C 4C AS KS", "C"), ("AC KC QS JS 2H", "C"), ("5D 4D 6H 3H AS", "H")],
)
def test_it_calls_its_longest_suit_then_the_higher_sum_then_the_later_suit(hand, call):
    move, reason = basic.choose_trump(hand)
    assert (str(move), reason) == (f"trump:{call}", SelectionReason.LONGEST_SUIT)


def test_no_suit_is_called_from_no_hand():
    with refused("missing_input"):
        basic.choose_trump(None)
    with refused("no_legal_cards"):
        basic.choose_trump("")


def choice(game):
    move, reason = basic.choose(game.view(game.turn))
    return str(move), reason.name


def test_it_never_asks_for_a_redeal_and_never_plays_bam():
    assert choice(dealt("2S 3S 4H 9D TC", "", "", "", redeal=True))[0] == "trump:S"
    game = play(dealt(suit("S"), "", "", "", bam=True), "trump:S")
    assert choice(play_until(game, lambda game: game.phase == "bam")) == ("stop", "TAKE_KOT")


def test_it_discards_its_cheapest_card():
    assert choice(play(dealt("2S 9H 9D AC KC", ""), "trump:S")) == ("discard:9D", "SHED_CHEAPEST")


@pytest.mark.parametrize(
    ("offered", "move"), [("2S", "keep"), ("AH", "keep"), ("KD", "keep"), ("QH", "pass")]
)
def test_it_keeps_a_trump_an_ace_or_a_king(offered, move):
    deck = deck_for("", "")
    deck.insert(10, deck.pop(deck.index(offered)))
    game = play(new_game(Rules(2), decks=[deck]), "trump:S")
    assert choice(play_until(game, lambda game: game.phase == "draw"))[0] == move


@given(testing.views())
def test_every_decision_is_legal_and_discard_is_a_reason_for_tricks_only(view):
    move, reason = basic.choose(view)
    assert move in legal.moves(view)
    if view.phase == "play":
        assert (move, reason) == basic.choose_card(view.hand, view.trick)
    else:
        assert reason.name not in ("LEAD", "SUPPORT_PARTNER", "BEAT_OPPONENT", "DISCARD")


def test_it_refuses_to_move_out_of_turn():
    game = new_game(seed=1, hakem=0)
    for view, code in [
        (game.view(1), "not_your_turn"),
        (game.view(None), "not_your_turn"),
        (play_match(seed=1).view(0), "game_over"),
        (game, "missing_input"),
        (None, "missing_input"),
    ]:
        with refused(code):
            basic.choose(view)
