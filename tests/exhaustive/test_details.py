"""Quick, seeded checks of details that mutation testing showed to need one."""

from random import Random

import numpy as np
import pytest

from hokm import Card, CardSet, NoTrump, Rank, Resignation, Rules, Suit, Trick, engine, legal
from hokm.bots import basic
from hokm.display import svg
from hokm.engine.game import redo
from hokm.shuffle import draw_for_hakem, key_from
from hokm.testing import RULE_SETS, game_from
from hokm.testing.plans import Ending, Plan, Script, leading_to, random_plan
from hokm.testing.staging import stage_play
from hokm.trump import TRUMPS, beats, strength
from tests import rulebook
from tests.tabletop import seen, texts


@pytest.mark.parametrize("rules", RULE_SETS[3:6], ids=lambda rules: f"{rules.players} players")
def test_a_match_with_every_house_rule_shows_what_the_rulebook_does_after_each_move(rules):
    random = Random(rules.players)
    earlier = [
        random_plan(rules, random)._replace(ending=ending, side=1, redeals=1)
        for ending in (Ending.LAST_TRICK, Ending.BAM_LOST)
    ]
    last = Plan(Ending.BAM_WON, 1, Suit.HEARTS, 0, 0)
    script = Script(rules, 1, leading_to(rules, earlier, last, wins=True))
    book = rulebook.Match(rules.as_dict(), [deal.deck for deal in script.deals], hakem=1)
    for _, seat, move, game in script.turns():
        book.apply(seat, str(move))
        view = game.view(game.turn)
        assert seen(view) == book.sees(game.turn)
        assert texts(legal.moves(view)) == book.legal_moves(game.turn)
        if view.phase == "play":
            card, reason = basic.choose(view)
            wanted = rulebook.basic_card(
                book.hands[book.turn], book.trick, book.trump, book.players
            )
            assert (str(card), reason.name) == wanted
    assert game.is_over
    assert game.decks == tuple(deal.deck for deal in script.deals)


def test_following_suit_works_on_arrays_of_hands():
    hands = np.array([CardSet("2H AS").mask, CardSet("2C AS").mask])
    playable = legal.follow_suit(hands, np.array([Suit.HEARTS.mask] * 2))
    assert playable.tolist() == [CardSet("2H").mask, CardSet("2C AS").mask]


def test_first_to_seven_ends_a_three_player_hand_that_would_otherwise_go_on():
    deck, moves = stage_play(Rules(3), Suit.SPADES, [1] + [0] * 7, Random(0))
    assert game_from(Rules(3), decks=[deck], moves=moves).tricks == (7, 1, 0)
    assert game_from(Rules(3, first_to_seven=True), decks=[deck], moves=moves).score == (1, 0, 0)


def test_a_resignation_among_the_moves_ends_the_match_when_it_is_redone():
    game = redo(game_from(), Resignation(1))
    assert (game.phase, game.resigned, game.winner) == ("over", 1, 0)


def test_rewinding_into_a_later_deal_keeps_the_earlier_ones_and_the_dealer():
    plan = Plan(Ending.KOT, 1, Suit.CLUBS, 1, 0)
    turns = list(Script(Rules(redeal=True), 2, (plan, plan)).turns())
    for turn in turns[::7]:
        assert engine.rewind(turns[-1].after, turn.before.version) == turn.before


def test_rules_with_every_call_are_written_as_they_are_typed():
    text = "Rules(players=3, no_trump=('saras', 'naras', 'as_naras'), removed_card='2S')"
    assert repr(Rules(3, no_trump=NoTrump, removed_card="2S")) == text


@pytest.mark.parametrize("trump", TRUMPS)
def test_strength_runs_from_0_to_12_and_no_card_beats_itself(trump):
    for card in (Card.of(rank, Suit.SPADES) for rank in Rank):
        assert strength(card.rank, trump) == rulebook.strength(str(card), trump)
        assert not beats(card, card, trump)


def test_an_empty_trick_has_no_led_suit_or_holder_and_any_card_would_hold_it():
    trick = Trick(trump="S")
    assert (trick.led, trick.best, trick.winner) == (None, None, None)
    assert trick.beaters == CardSet(rulebook.DECK).mask


def test_a_set_of_one_card_has_an_order():
    assert Trick({"2H"}, "S") == Trick("2H", "S")


def test_a_trick_passes_the_turn_round_the_table_until_it_is_complete():
    trick, turns = Trick(trump="S", players=3, leader=1), []
    for card in ("KH", "2S", "AH"):
        turns.append((trick.turn, trick.would_win(card)))
        trick = trick.play(card)
    assert turns == [(1, True), (2, True), (0, False)]
    assert (trick.turn, texts(trick), trick.led) == (None, ["KH", "2S", "AH"], Suit.HEARTS)


@pytest.mark.parametrize(
    "text",
    ["Trick('', trump=None)", "Trick('KH 2S', trump='S', players=3, leader=1)"],
)
def test_a_trick_is_written_as_it_is_typed_and_draws_itself(text):
    trick = eval(text)
    assert repr(trick) == text
    assert trick._repr_svg_() == svg(trick)


@pytest.mark.parametrize("seed", range(6))
def test_the_first_hakem_is_the_seat_that_the_seed_turns_an_ace_for(seed):
    (hakem,) = [seat for seat, card in draw_for_hakem(Rules(), key_from(seed)) if card.rank == 14]
    assert engine.new_game(seed=seed).hakem == hakem
