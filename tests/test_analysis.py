import numpy as np
import pytest

import hokm
from hokm import Card, Choice, Rules, analysis, engine, legal, match
from hokm.batch import Batch
from hokm.batch.hands import generator
from hokm.bots import neural
from tests.batch.views import RULE_SETS, views_in_play
from tests.tabletop import dealt, play, play_until, refused, suit


def played_out(rules, hands, seed, layouts):
    """For one random decision of each hand that `neural` plays: its odds, and whether it won."""
    batch = Batch.deal(hands, rules, seed=seed)
    first_seven_tricks = 1 + 7 * rules.players + 26 * rules.has_stock
    when, said, sides = generator(seed).integers(first_seven_tricks, size=hands), {}, {}
    for number in range(200):
        if batch.is_over:
            break
        moves = neural.choose_many(batch.views)
        for row in np.flatnonzero(when == number):
            view = batch.views.view(row)
            move = hokm.batch.to_move(moves[row], view.phase)
            said[row] = analysis.odds(view, layouts=layouts)[move]
            sides[row] = rules.side_of(view.seat)
        batch.step(moves)
    winner = batch.tables.winner
    return np.array(list(said.values())), np.array([winner[row] == sides[row] for row in said])


@pytest.mark.parametrize("rules", RULE_SETS[:3], ids=repr)
def test_every_legal_move_has_a_chance(rules):
    for view in views_in_play(rules)[:50:7]:
        odds = analysis.odds(view, layouts=4)
        assert list(odds) == list(legal.moves(view))
        assert all(0 <= chance <= 1 for chance in odds.values())
        assert odds[odds.best] == pytest.approx(max(odds.values()), abs=0.002)
        assert odds == analysis.odds(view, layouts=4)


@pytest.mark.parametrize(
    ("players", "hands"),
    [(4, 200), *(pytest.param(n, 1500, marks=pytest.mark.full) for n in (2, 3, 4))],
)
def test_hands_are_won_about_as_often_as_the_odds_say(players, hands):
    said, won = played_out(Rules(players), hands, seed=1, layouts=12)
    for third in np.array_split(np.argsort(said), 3):
        error = np.sqrt((said[third] * (1 - said[third])).sum()) / len(third)
        assert abs(said[third].mean() - won[third].mean()) < 3.5 * error
    assert ((said - won) ** 2).mean() < 0.9 * won.var()


def test_the_suit_with_the_top_cards_is_the_call():
    odds = analysis.odds(hokm.position("AS KS QS JS 2D"))
    assert str(odds.best) == "trump:S"
    assert odds["trump:S"] == odds["پیک"] > odds["trump:H"] + 0.2
    assert "AS" not in odds
    assert "nonsense" not in odds
    assert repr(odds).startswith("<Odds: trump:S ")


def test_cards_that_touch_have_one_chance():
    odds = analysis.odds(hokm.position("AH KH JH 9H 7S 4S QD 8D 6D 3D KC 9C 6C", "S", "QH TH"))
    assert odds["AH"] == odds["KH"] != odds["JH"] == odds["9H"]


def test_a_redeal_is_worth_an_average_five_cards():
    odds = analysis.odds(hokm.position("2C 4C 3D 5H 2S", rules=Rules(redeal=True)))
    assert odds.best is Choice.REDEAL
    assert 0.5 < odds["redeal"] < 0.7


def test_after_a_kot_the_hand_is_decided():
    game = play(dealt(suit("S"), "", "", "", bam=True), "trump:S")
    game = play_until(game, lambda game: game.phase == "bam")
    assert dict(analysis.odds(game.view(0))) == {Choice.BAM: 1, Choice.STOP: 1}
    game = play(game, "bam AS")
    assert set(analysis.odds(game.view(1)).values()) == {0}


def test_a_review_finds_the_blunder_whatever_the_others_held():
    reviews = []
    for others in (suit("C"), ""), ("", suit("C")):
        game = engine.resign(play(dealt("AS KS QS JS TS", *others, ""), "trump:H"), 1)
        (mistake,) = analysis.review(game)
        assert (str(mistake.move), str(mistake.better), mistake.view.seat) == (
            "trump:H",
            "trump:S",
            0,
        )
        reviews.append(mistake.cost)
    assert reviews[0] == reviews[1] > 0.3


def test_a_review_is_of_one_seat_worst_first():
    steps = list(match.steps(hokm.new_game(seed=3), "random"))
    game = steps[60].after
    review = analysis.review(game, seat=1, top=2)
    assert [mistake.view.seat for mistake in review] == [1, 1]
    assert review[0].cost >= review[1].cost > 0
    assert all(game.moves[each.view.version] == each.move for each in review)
    assert "rather than" in repr(review[:1])
    assert not analysis.review(hokm.new_game(seed=3))


def test_bad_input_is_refused():
    game = hokm.new_game(seed=1, hakem=0)
    with refused("not_your_turn"):
        analysis.odds(game.view(1))
    with refused("missing_input"):
        analysis.odds(Card("AS"))
    with refused("bad_option"):
        analysis.odds(game.view(0), layouts=0)
    with refused("missing_input"):
        analysis.review(game.view(0))
    with refused("bad_seat"):
        analysis.review(game, seat=4)
