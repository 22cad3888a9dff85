"""The rules of a match, one at a time, on hands written out."""

import pytest

import hokm
from hokm import Card, CardSet, HandResult, Rules, engine, legal
from tests import rulebook
from tests.tabletop import dealt, deck_for, play, play_until, refused, suit, texts

A_SUIT_EACH = (suit("S"), suit("H"), suit("D"), suit("C"))
POOR_FIVE = "2S 3S 4H 9D TC"


def hand_played(game):
    return play_until(game, lambda later: later.score != game.score or later.phase == "bam")


def sizes(game):
    return [len(hand) for hand in game.hands]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_until_trump_is_named_the_hakem_sees_five_cards_and_nobody_else_any(players):
    game = hokm.new_game(Rules(players), seed=1, hakem=1)
    assert (game.phase, game.turn, game.trump, game.trick.cards) == ("trump", 1, None, ())
    assert game.view(1).hand == CardSet(game.decks[0][:5])
    assert sizes(game) == list(game.hand_sizes) == [0, 5, 0, 0][:players]


def test_four_players_get_packets_of_five_four_and_four_from_the_hakem():
    game = play(hokm.new_game(hakem=3, decks=[rulebook.DECK]), "trump:S")
    assert game.view(3).hand == CardSet("2C 3C 4C 5C 6C 9D TD JD QD QH KH AH 2S")
    assert game.view(0).hand == CardSet("7C 8C 9C TC JC KD AD 2H 3H 3S 4S 5S 6S")
    assert game.turn == 3


def test_three_players_get_seventeen_cards_and_never_the_removed_two():
    game = play(hokm.new_game(Rules(3, removed_card="2H"), seed=1), "trump:S")
    assert sizes(game) == [17, 17, 17]
    assert not any("2H" in hand for hand in game.hands)


def test_the_winner_of_a_trick_leads_the_next():
    game = play(dealt(*A_SUIT_EACH), "trump:D 2S 2H 2D 2C")
    assert (game.turn, game.tricks, game.trick.leader) == (2, (1, 0), 2)
    assert (str(game.last_trick), game.last_trick.winner) == ("2S 2H 2D 2C", 2)


def test_a_kot_by_the_hakems_side_scores_two_and_the_hakem_stays():
    game = hand_played(play(dealt(*A_SUIT_EACH), "trump:D"))
    assert game.last_hand == HandResult(winner=0, points=2, tricks=(7, 0), kot=True)
    assert (game.score, game.hakem, game.hand_number, game.version) == ((2, 0), 0, 2, 29)


def test_a_hakem_kot_scores_three_and_the_next_seat_is_hakem():
    game = hand_played(play(dealt(*A_SUIT_EACH, hakem=3), "trump:C"))
    assert (game.score, game.hakem) == ((3, 0), 0)


@pytest.mark.parametrize(("call", "score"), [("S", (5, 0)), ("H", (0, 9))])
def test_the_table_sets_what_kots_score(call, score):
    game = dealt(*A_SUIT_EACH, kot_points=5, hakem_kot_points=9)
    assert hand_played(play(game, f"trump:{call}")).score == score


def test_seven_tricks_that_are_not_the_first_seven_score_one():
    hands = (suit("S")[3:] + " 2H", suit("H")[:-3] + " AS", suit("D"), suit("C"))
    game = hand_played(play(dealt(*hands), "trump:S 2S AS 2D 2C 3H 3D 3C 2H 4H 4D 4C"))
    assert game.last_hand == HandResult(winner=0, points=1, tricks=(7, 2), kot=False)


def test_the_move_that_ends_a_hand_deals_the_next_and_leaves_the_deciding_trick_on_show():
    game = hand_played(play(dealt(*A_SUIT_EACH), "trump:S"))
    assert (game.phase, game.trump, game.tricks, game.plays) == ("trump", None, (0, 0), ())
    assert str(game.last_trick) == "8S 8H 8D 8C"
    assert play(game, "trump:S").last_trick is None


def test_a_side_that_passes_seven_points_wins_and_the_last_hand_stays_on_the_table():
    game = hokm.new_game(hakem=0, decks=[deck_for(*A_SUIT_EACH)] * 4)
    for _ in range(4):
        game = hand_played(play(game, "trump:S"))
    assert (game.score, game.winner, game.is_over, game.turn) == ((8, 0), 0, True, None)
    assert (game.phase, game.trump, game.tricks, sizes(game)) == ("over", "S", (7, 0), [6] * 4)


def test_no_trump_calls_are_offered_only_where_they_are_played():
    game = dealt(*A_SUIT_EACH, no_trump=["naras"])
    assert texts(legal.moves(game.view(0))) == [f"trump:{call}" for call in [*"CDHS", "naras"]]
    assert hand_played(play(game, "trump:naras")).score == (2, 0)
    with refused("not_allowed", "naras"):
        play(game, "trump:saras")


def test_a_poor_five_may_be_dealt_again_twice_running():
    deck = deck_for(POOR_FIVE, "", "", "")
    game = play(hokm.new_game(Rules(redeal=True), hakem=2, decks=[deck] * 4), "redeal redeal")
    assert (game.hakem, game.redeals, game.hand_number, len(game.decks)) == (2, 2, 1, 3)
    with refused("not_allowed", "twice"):
        play(game, "redeal")
    assert play(hand_played(game), "redeal").redeals == 1


@pytest.mark.parametrize("honour", ["AH", "KH", "QH", "JH"])
def test_a_five_with_an_honour_may_not_be_dealt_again(honour):
    with refused("not_allowed", "no ace"):
        play(dealt(f"2S 3S 4H 9D {honour}", "", "", "", redeal=True), "redeal")


def test_redeals_are_a_house_rule():
    with refused("not_allowed", "no redeals"):
        play(dealt(POOR_FIVE, "", "", ""), "redeal")


def test_the_seat_that_took_the_seventh_trick_of_a_kot_may_stop():
    game = hand_played(play(dealt(*A_SUIT_EACH, bam=True), "trump:D"))
    assert (game.turn, texts(legal.moves(game.view(2))), game.score) == (2, ["bam", "stop"], (0, 0))
    assert play(game, "stop").score == (2, 0)


@pytest.mark.parametrize(("target", "points"), [(7, 7), (1, 2)])
def test_a_bam_that_takes_every_trick_wins_the_match(target, points):
    game = hand_played(play(dealt(*A_SUIT_EACH, bam=True, target=target), "trump:S"))
    game = hand_played(play(game, "bam"))
    assert (game.winner, game.last_hand) == (0, HandResult(0, points, (13, 0), kot=True))


def test_a_bam_scores_only_the_points_that_the_side_lacks():
    game = hokm.new_game(Rules(bam=True), hakem=0, decks=[deck_for(*A_SUIT_EACH)] * 2)
    game = play(hand_played(play(game, "trump:S")), "stop trump:S")
    game = hand_played(play(hand_played(game), "bam"))
    assert (game.last_hand.points, game.score) == (5, (7, 0))


def test_the_first_trick_lost_after_bam_scores_the_kot():
    hands = (suit("S")[:-3] + " 2H", suit("H")[:-3] + " 2S", suit("D"), suit("C"))
    game = play(dealt(*hands, bam=True), "trump:S AS 2S 2D 2C")
    for rank in "345678":
        game = play(game, " ".join(rank + letter for letter in "SHDC"))
    game = play(game, "bam 9S 9H 9D 9C 2H AH TD TC")
    assert (game.hand_number, game.last_hand) == (2, HandResult(0, 2, (8, 1), kot=True))


def test_two_players_discard_three_and_two_then_draw_in_turn():
    game = play(hokm.new_game(Rules(2), hakem=1, decks=[rulebook.DECK]), "trump:S")
    assert game.hands == (CardSet("7C 8C 9C TC JC"), CardSet("2C 3C 4C 5C 6C"))
    game = play(game, "discard:2C discard:3C discard:4C discard:7C discard:8C")
    assert (game.turn, game.view(1).offered, game.view(0).offered) == (1, Card("QC"), None)
    game = play(game, "keep pass")
    assert game.hands == (CardSet("9C TC JC 2D"), CardSet("5C 6C QC"))
    assert game.view(1).discarded == CardSet("2C 3C 4C KC")
    assert game.view(0).discarded == CardSet("7C 8C AC")
    assert game.view(None).kept == (True, False)
    game = play(game, "keep " * 19)
    assert (game.phase, game.turn, sizes(game), game.stock) == ("play", 1, [13, 13], ())


def test_a_table_may_hide_the_card_discarded_after_a_keep():
    game = hokm.new_game(Rules(2, see_discard=False), hakem=0, decks=[rulebook.DECK])
    game = play(game, "trump:S discard:2C discard:3C discard:4C discard:7C discard:8C keep pass")
    assert game.view(0).discarded == CardSet("2C 3C 4C")
    assert game.view(1).discarded == CardSet("7C 8C AC")


@pytest.mark.parametrize(("players", "winners"), [(2, [1, 0]), (3, [1, 2, 0]), (4, [1, 0, 1, 0])])
def test_any_seat_may_resign_and_at_a_level_score_the_next_seats_side_wins(players, winners):
    game = hokm.new_game(Rules(players), seed=1)
    ends = [engine.resign(game, seat) for seat in range(players)]
    assert [(end.winner, end.resigned) for end in ends] == list(
        zip(winners, range(4), strict=False)
    )
    assert all(end.is_over and end.score == game.score and end.version == 1 for end in ends)
    assert texts(ends[1].moves) == ["resign:1"]


def test_of_three_players_the_other_with_more_points_wins_on_a_resignation():
    game = hand_played(hokm.new_game(Rules(3), seed=1))
    ahead = game.last_hand.winner
    assert {engine.resign(game, seat).winner for seat in range(3) if seat != ahead} == {ahead}
    assert engine.resign(game, ahead).winner == (ahead + 1) % 3
