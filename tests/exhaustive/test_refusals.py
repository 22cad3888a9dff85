"""The exact words, code and details of every refusal by the rules, validator, engine and basic bot.

Servers show the words to players, and `hokm.words` translates from the code and details.
"""

import sys

import pytest

import hokm
from hokm import Rules, Trick, engine, legal
from hokm.bots import basic
from hokm.rules import read_rules
from hokm.trump import read_trump
from tests import rulebook
from tests.tabletop import dealt, play, refusal

NEW = dealt("AS 2H", "3H KS", "", "")
LED = play(NEW, "trump:S 2H")
OVER = engine.resign(LED, 0)
TWO = play(hokm.new_game(Rules(2), hakem=0, decks=[rulebook.DECK]), "trump:S")
POOR = hokm.new_game(Rules(redeal=True), hakem=0, decks=[rulebook.DECK] * 3)
OPEN, FULL = Trick("2H", "S"), Trick("2H 3H", "S", players=2)

REFUSALS = [
    (lambda: Rules(5), "bad_rules", "players must be a whole number from 2 to 4, not 5", {}),
    (lambda: Rules(target=0), "bad_rules", "target must be a whole number from 1 to 99, not 0", {}),
    (
        lambda: Rules(kot_points=100),
        "bad_rules",
        "kot_points must be a whole number from 1 to 99, not 100",
        {},
    ),
    (
        lambda: Rules(hakem_kot_points=0),
        "bad_rules",
        "hakem_kot_points must be a whole number from 1 to 99, not 0",
        {},
    ),
    (lambda: Rules(redeal=1), "bad_rules", "redeal must be True or False, not 1", {}),
    (lambda: Rules(bam="yes"), "bad_rules", "bam must be True or False, not 'yes'", {}),
    (
        lambda: Rules(first_to_seven=0),
        "bad_rules",
        "first_to_seven must be True or False, not 0",
        {},
    ),
    (
        lambda: Rules(see_discard=None),
        "bad_rules",
        "see_discard must be True or False, not None",
        {},
    ),
    (
        lambda: Rules(no_trump=3),
        "bad_rules",
        "no_trump takes any of saras, naras, as_naras, not 3",
        {},
    ),
    (
        lambda: Rules(no_trump=["up"]),
        "bad_rules",
        "no_trump takes any of saras, naras, as_naras, not ['up']",
        {},
    ),
    (
        lambda: Rules(no_trump=["S"]),
        "bad_rules",
        "no_trump takes any of saras, naras, as_naras, not ['S']",
        {},
    ),
    (
        lambda: Rules(removed_card="3C"),
        "bad_rules",
        "removed_card must be 2C, 2D, 2H or 2S, not '3C'",
        {},
    ),
    (
        lambda: Rules().side_of(4),
        "bad_seat",
        "the seat must be a whole number from 0 to 3, not 4",
        {},
    ),
    (lambda: Rules().hand_winner([7]), "bad_position", "[7] is not 2 sides' tricks out of 13", {}),
    (
        lambda: Rules().hand_winner([-1, 7]),
        "bad_position",
        "[-1, 7] is not 2 sides' tricks out of 13",
        {},
    ),
    (
        lambda: Rules().hand_winner([7, 7]),
        "bad_position",
        "[7, 7] is not 2 sides' tricks out of 13",
        {},
    ),
    (lambda: read_rules(4), "bad_rules", "4 is not a Rules; write Rules(players=4)", {}),
    (
        lambda: read_trump("up"),
        "bad_move",
        "'up' is not a call; write one of C, D, H, S, saras, naras, as_naras",
        {"text": "up", "phase": "trump"},
    ),
    (
        lambda: read_trump(3),
        "bad_move",
        "3 is not a call; write one of C, D, H, S, saras, naras, as_naras",
        {},
    ),
    (
        lambda: read_trump("S" * 5000, "bad_trick"),
        "bad_trick",
        "5,000 characters are too many; the limit is 4,096",
        {},
    ),
    (
        lambda: Trick(players=5),
        "bad_trick",
        "players must be a whole number from 2 to 4, not 5",
        {},
    ),
    (
        lambda: Trick(leader=4),
        "bad_trick",
        "the leader must be a whole number from 0 to 3, not 4",
        {},
    ),
    (
        lambda: Trick("2H 2H", "S"),
        "bad_trick",
        "2H is repeated; give each card once",
        {"card": "2H"},
    ),
    (
        lambda: Trick({"2H", "3H"}, "S"),
        "bad_trick",
        "a set has no order of play; give a list or a text",
        {},
    ),
    (lambda: Trick("2H 3H 4H", "S", players=2), "bad_trick", "2 players cannot play 3 cards", {}),
    (
        lambda: Trick("2H", "up"),
        "bad_trick",
        "'up' is not a call; write one of C, D, H, S, saras, naras, as_naras",
        {"text": "up", "phase": "trump"},
    ),
    (lambda: Trick("2H"), "missing_input", "the trick needs a trump, as in trump='S'", {}),
    (lambda: OPEN.play("2H"), "bad_trick", "2H is already in the trick", {"card": "2H"}),
    (lambda: FULL.play("4H"), "trick_complete", "the trick is complete; start the next one", {}),
    (lambda: legal.cards("AS", None), "missing_input", "the trick must be a Trick, not None", {}),
    (
        lambda: legal.cards("2H", OPEN),
        "bad_trick",
        "2H is both held and on the table",
        {"card": "2H"},
    ),
    (
        lambda: legal.check_card("3H AS", OPEN, "AS"),
        "must_follow_suit",
        "AS does not follow suit: hearts were led, so play one of yours",
        {"card": "AS", "suit": "H"},
    ),
    (
        lambda: legal.check_card("3H AS", OPEN, "KS"),
        "card_not_held",
        "you do not hold KS; choose one of yours",
        {"card": "KS"},
    ),
    (lambda: legal.moves(NEW), "missing_input", "the view must be a View, not Game", {}),
    (lambda: legal.check(NEW, "AS"), "missing_input", "the view must be a View, not Game", {}),
    (
        lambda: legal.check_turn(NEW.view(None)),
        "not_your_turn",
        "it is seat 0's turn, so a spectator must wait",
        {"seat": None, "turn": 0},
    ),
    (
        lambda: legal.check_turn(NEW.view(1)),
        "not_your_turn",
        "it is seat 0's turn, so seat 1 must wait",
        {"seat": 1, "turn": 0},
    ),
    (
        lambda: engine.new_game(hakem=4),
        "bad_seat",
        "the hakem must be a whole number from 0 to 3, not 4",
        {},
    ),
    (
        lambda: engine.apply(NEW.view(0), 0, "AS"),
        "missing_input",
        "the game must be a Game, not View",
        {},
    ),
    (
        lambda: engine.apply(NEW, 2, "trump:S"),
        "not_your_turn",
        "it is seat 0's turn, so seat 2 must wait",
        {"seat": 2, "turn": 0},
    ),
    (
        lambda: engine.apply(NEW, 0, "AS"),
        "wrong_phase",
        "AS cannot be played now; name trump, as in trump:S",
        {"move": "AS", "phase": "trump"},
    ),
    (
        lambda: engine.apply(NEW, 0, "trump:saras"),
        "not_allowed",
        "saras is not played at this table; call one of C, D, H, S",
        {"move": "trump:saras"},
    ),
    (
        lambda: engine.apply(NEW, 0, "redeal"),
        "not_allowed",
        "this table has no redeals; name trump",
        {"move": "redeal"},
    ),
    (
        lambda: engine.apply(dealt("AS", "", "", "", redeal=True), 0, "redeal"),
        "not_allowed",
        "a redeal needs five cards with no ace, king, queen or jack; name trump",
        {"move": "redeal"},
    ),
    (
        lambda: engine.apply(play(POOR, "redeal redeal"), 0, "redeal"),
        "not_allowed",
        "the cards have been dealt again twice already; name trump",
        {"move": "redeal"},
    ),
    (
        lambda: engine.apply(TWO, 0, "discard:AS"),
        "card_not_held",
        "you do not hold AS; choose one of yours",
        {"card": "AS"},
    ),
    (
        lambda: engine.apply(LED, 1, "KS"),
        "must_follow_suit",
        "KS does not follow suit: hearts were led, so play one of yours",
        {"card": "KS", "suit": "H"},
    ),
    (
        lambda: engine.apply(LED, 1, "3H", at=1),
        "stale_move",
        "the game is at version 2, not 1; get the current view",
        {"at": 1, "version": 2},
    ),
    (
        lambda: engine.apply(LED, 1, "3H", at=-1),
        "stale_move",
        f"the version must be a whole number from 0 to {sys.maxsize}, not -1",
        {},
    ),
    (lambda: engine.apply(OVER, 1, "3H"), "game_over", "the match is over; start a new game", {}),
    (lambda: engine.resign(None, 0), "missing_input", "the game must be a Game, not None", {}),
    (lambda: engine.rewind(None, 0), "missing_input", "the game must be a Game, not None", {}),
    (
        lambda: engine.rewind(LED, 3),
        "bad_option",
        "the version must be a whole number from 0 to 2, not 3",
        {},
    ),
    (
        lambda: basic.choose_card("", OPEN),
        "no_legal_cards",
        "the hand is empty, so there is no card to play",
        {},
    ),
    (
        lambda: basic.choose_trump(""),
        "no_legal_cards",
        "the hand is empty, so there is no suit to call",
        {},
    ),
]


@pytest.mark.parametrize(("call", "code", "words", "details"), REFUSALS)
def test_a_refusal_says_exactly_what_is_wrong(call, code, words, details):
    assert refusal(call) == (hokm.HokmError, code, words, details)
