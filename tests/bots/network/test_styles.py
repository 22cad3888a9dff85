import numpy as np
import pytest

import hokm
from hokm import Rules
from hokm.batch import Batch, Views, to_move
from hokm.bots.arrays import basic_moves
from hokm.bots.network.styles import Style, random_styles, simple_moves
from tests.benchmarks import greedy


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_style_plays_legally_and_one_with_no_habit_is_basic(players):
    batch = Batch.deal(400, Rules(players), seed=1)
    styles = random_styles(np.random.default_rng(1), len(batch))
    styles[:50] = Style.SIMPLE
    while not batch.is_over:
        moves = simple_moves(batch.views, styles)
        assert (moves[:50] == basic_moves(batch.views)[:50]).all()
        batch.step(moves)


def test_nobody_in_the_crowd_leads_as_the_yardstick_does():
    batch = Batch.deal(200, seed=2)
    batch.step(basic_moves(batch.views))
    yardstick = greedy.choose.array_form(batch.views)
    leading = {
        style & (Style.SECOND_LOW - 1) for style in random_styles(np.random.default_rng(2), 9999)
    }
    assert len(leading) > 40
    for style in leading:
        assert (simple_moves(batch.views, np.full(200, style)) != yardstick).any()
    assert Style.SIMPLE | Style.LEAD_LONG | Style.LEAD_HIGH not in leading


@pytest.mark.parametrize(
    ("habit", "played", "expected"),
    [
        (Style.CASH_WINNERS, "", "AH"),
        (Style.DRAW_TRUMPS, "", "AS"),
        (Style.LEAD_LONG, "", "4D"),
        (Style.LEAD_SHORT, "", "KC"),
        (Style.LEAD_SIDE_SUIT | Style.LEAD_HIGH, "", "AH"),
        (Style.SECOND_LOW, "5H", "3H"),
        (Style.TAKE_WITH_TOP, "5H", "AH"),
        (Style.THIRD_HIGH, "2D 3D", "QD"),
        (Style.COVER_PARTNER, "JH 2H", "AH"),
    ],
)
def test_each_habit_changes_what_basic_would_play(habit, played, expected):
    view = hokm.position("AS 5S 2S AH 9H 3H QD TD 8D 7D 6D 4D KC", "S", played)
    move = to_move(simple_moves(Views.of(view), np.array([Style.SIMPLE | habit]))[0])
    assert str(move) == expected != str(hokm.bots.basic.choose(view)[0])
