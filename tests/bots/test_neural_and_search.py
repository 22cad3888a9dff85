import pickle
from pathlib import Path

import numpy as np
import pytest

import hokm
from hokm import Choice, Rules, SelectionReason, arena, bots, legal, match
from hokm.batch import Batch, Views, to_move
from hokm.bots import neural, search
from hokm.bots.arrays import array_form
from hokm.bots.network import contest, model, policy
from hokm.bots.network.slots import Frame
from hokm.testing import check_bot
from tests.batch.views import NO_TRUMP, views_in_play
from tests.bots.manners import last_seat_waste
from tests.bots.position_table import BEYOND_DOUBT
from tests.tabletop import dealt, play, refused, suit

QUICK_SEARCH = bots.get("search", layouts=8)
BOTH = pytest.mark.parametrize("bot", [neural.choose, QUICK_SEARCH], ids=["neural", "search"])
WEIGHTS = Path(model.__file__).parent


def test_neural_keeps_the_duties_of_a_bot():
    check_bot("neural")


def test_search_keeps_the_duties_of_a_bot():
    check_bot(QUICK_SEARCH, positions=100)


@pytest.mark.full
def test_search_keeps_them_at_full_strength():
    check_bot("search")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("trump", [None, "naras"])
def test_neural_beats_counting(players, trump):
    rules = Rules(players, no_trump=NO_TRUMP if trump else ())
    result = arena.compare("neural", "counting", 400, rules=rules, trump=trump, seed=1)
    assert result.better == "neural"


@BOTH
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_alone_gets_the_move_that_it_gets_in_a_batch(bot, players):
    batch, many = Batch.deal(2, Rules(players, no_trump=NO_TRUMP), seed=players), array_form(bot)
    while not batch.is_over:
        moves = many(batch.views)
        if batch.legal[0]:
            view = batch.views.view(0)
            assert bot(view)[0] == to_move(moves[0], view.phase)
        batch.step(moves)


@pytest.mark.parametrize("bot", ["neural", "search"])
@pytest.mark.parametrize("position", BEYOND_DOUBT, ids=str)
def test_where_the_answer_is_beyond_doubt_it_is_given(bot, position):
    assert bots.get(bot)(position.view)[0] in position.answers


@BOTH
def test_a_poor_five_cards_are_dealt_again_and_five_of_a_suit_are_not(bot):
    rules = Rules(redeal=True)
    assert bot(hokm.position("2C 4C 3D 5H 2S", rules=rules))[0] is Choice.REDEAL
    assert str(bot(hokm.position("TH 9H 8H 7H 6H", rules=rules))[0]) == "trump:H"


@BOTH
@pytest.mark.parametrize("players", [3, 4])
def test_bam_costs_nothing_so_it_is_called_and_then_played_for(bot, players):
    trumps = suit("S").removesuffix(" 3S 2S")  # so that there are real choices after the kot
    hands = [f"{trumps} AD AH" + " KH QH KD QD" * (players == 3), *[""] * (players - 1)]
    game = play(dealt(*hands, bam=True), "trump:S")
    while game.phase != "bam":
        game = hokm.engine.apply(game, game.turn, legal.moves(game.view(game.turn))[-1])
    *_, last = match.steps(game, bot)
    assert last.after.hand_number == 1
    assert last.after.last_hand.tricks[0] == game.rules.hand_size


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("bot", "hands"), [("neural", 30), pytest.param("search", 40, marks=pytest.mark.full)]
)
def test_a_needless_honour_in_last_seat_is_rarer_than_one_play_in_a_hundred(bot, hands, players):
    wasted, plays = last_seat_waste(bot, hands, players)
    assert wasted < plays / 100


def test_each_reason_is_true():
    given = set()
    for view in views_in_play(Rules(target=1)):
        (move, reason), (tried, why) = neural.choose(view), search.choose(view, layouts=24)
        assert (reason is SelectionReason.ONLY_MOVE) == (len(legal.moves(view)) == 1)
        assert (why is SelectionReason.LOOKED_AHEAD) == (tried != move)
        assert why in (reason, SelectionReason.LOOKED_AHEAD)
        given.add(why)
    assert given >= {"only_move", "rated_best", "cheapest_as_good", "looked_ahead"}


def test_when_a_guard_is_kept_against_the_networks_wish_the_reason_says_so():
    view = hokm.position("QS 9S 7S 5S KH 2H TC 9C 8C 6C 5C 4C 3C", "S", "4D AD 8D")
    frame = Frame.of(Views.of(view), np.arange(1))
    sensible = frame.sensible()
    rating = policy.rate(frame, 9.0 * (sensible & ~frame.mannerly(sensible)), sensible)
    assert (str(to_move(rating.natural[0])), rating.reasons) == ("3C", ["best_that_spares"])


@pytest.mark.parametrize(("score", "worth"), [((0, 0), [2, -3]), ((6, 5), [1, -2])])
def test_search_values_a_kot_at_the_points_that_can_still_count(score, worth):
    views = Views.of(hokm.position("AS KS QS JS TS")).take(np.zeros(2, int))
    sure_kots = np.repeat(np.eye(2)[:, None], 3, axis=1)
    assert contest.points_lead(sure_kots, views, score).tolist() == worth


def test_search_stops_at_its_time_limit(monkeypatch):
    readings = []

    def clock():
        readings.append(0.001 * len(readings))
        return readings[-1]

    monkeypatch.setattr(search.time, "perf_counter", clock)
    view = views_in_play(Rules(target=1))[1]
    assert search.choose(view, time_limit=0.008)[0] == neural.choose(view)[0]  # no round finished
    assert 0.004 < readings[-1] <= 0.008


def test_a_bot_with_options_can_be_sent_to_another_process():
    view = views_in_play(Rules(target=1))[1]
    assert pickle.loads(pickle.dumps(QUICK_SEARCH))(view) == QUICK_SEARCH(view)


@pytest.mark.parametrize(
    "options",
    [
        *({"layouts": value} for value in (0, 1.5, "9", 10**9)),
        *({"time_limit": value} for value in (0, -1, "1", True, float("nan"), float("inf"))),
        *({"weights": value} for value in ("no such file", 3)),
    ],
    ids=repr,
)
def test_a_bad_option_is_refused(options):
    with refused("bad_option"):
        search.choose(views_in_play(Rules(target=1))[1], **options)
    with refused("bad_option"):
        bots.get("search", **options)


def test_other_weights_can_be_played_and_other_files_are_refused(tmp_path):
    views = views_in_play(Rules(target=1))
    other = bots.get("neural", weights=WEIGHTS / "players2.npz")
    assert list(map(other, views)) != list(map(neural.choose, views))
    (tmp_path / "text.npz").write_text("weights")
    np.savez(tmp_path / "shapes.npz", layer=np.zeros(3))
    np.savez(tmp_path / "pickled.npz", layer=np.array([print], object))
    spoilt = {name: each * np.nan for name, each in model.network_for(4).weights.items()}
    np.savez(tmp_path / "nan.npz", **spoilt)
    for path in tmp_path.iterdir():
        with refused("bad_record"):
            neural.choose(views[1], weights=path)


def test_the_shipped_weights_are_small():
    sizes = [path.stat().st_size for path in WEIGHTS.glob("*.npz")]
    assert len(sizes) == 3
    assert sum(sizes) < 3_000_000
