import re
from itertools import pairwise

import pytest
from hypothesis import given, settings

from hokm import Resignation, engine, testing
from hokm.cli.transcript import print_match
from hokm.match import Step
from tests.tabletop import dealt, play, suit


def steps_of(game, reason=""):
    games = [engine.rewind(game, 0)]
    for move in game.moves:
        games.append(engine.game.redo(games[-1], move))
    return [
        Step(
            before, move.seat if isinstance(move, Resignation) else before.turn, move, reason, after
        )
        for move, (before, after) in zip(game.moves, pairwise(games), strict=True)
    ]


def test_each_seat_has_a_column_and_an_unfinished_match_says_so(capsys):
    game = play(dealt(suit("S"), suit("H"), suit("D"), suit("C")), "trump:D TS 2H 2D 2C 3D")
    print_match(steps_of(game))
    assert capsys.readouterr().out.splitlines()[3:] == [
        "Hand 1: seat 0 is hakem.",
        "  With 10♠ J♠ Q♠ K♠ A♠, seat 0 calls diamonds.",
        "        seat 0    seat 1    seat 2    seat 3  tricks",
        "   1  >10♠        2♥        2♦*       2♣      1-0",
        "   2                       >3♦",
        "",
        "The match is not over: seat 3 is to move, at 0-0.",
    ]


@pytest.mark.parametrize("phase", ["trump", "discard", "draw", "play", "bam", "over"])
def test_every_move_of_any_match_is_shown_with_its_reason(capsys, phase):
    @settings(max_examples=8)
    @given(testing.games(phase=phase, resignations=True))
    def check(game):
        print_match(steps_of(game, "because"))
        output = capsys.readouterr().out
        assert output.count("because") == game.version - (game.resigned is not None)
        assert bool(re.search("wins? the match", output)) == game.is_over
        assert ("resigns" in output) == (game.resigned is not None)

    check()
