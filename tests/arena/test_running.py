"""Workers, progress, Ctrl-C and bots that fail."""

import itertools
import os
import pickle

import joblib
import numpy as np
import pytest

from hokm import Card, Rules, arena, legal
from hokm.arena import running
from hokm.bots import basic
from hokm.bots.arrays import basic_moves
from tests.benchmarks import greedy

ACE = Card("AS")


def until(calls):
    """Basic, until someone presses Ctrl-C."""
    counter = itertools.count()

    def choose(view):
        if next(counter) >= calls:
            raise KeyboardInterrupt
        return basic.choose(view)

    return choose


def as_arrays(moves):
    def choose(view):
        return basic.choose(view)

    choose.array_form = moves
    return choose


def may_play_ace_late(view):
    return sum(view.tricks) == 3 and ACE in legal.moves(view)


def crashes(view):
    return 1 / 0 if may_play_ace_late(view) else basic.choose(view)


def crashes_as_arrays(views):
    late = len(views.tables.leaders) == 4
    return 1 / 0 if late and (views.legal & ACE.bit).any() else basic_moves(views)


def revokes(view):
    return (max(view.hand), "") if view.trick.cards else basic.choose(view)


def revokes_as_arrays(views):
    return views.hand & -views.hand if views.tables.place else basic_moves(views)


def failure(bot, rival="basic", **options):
    with pytest.raises(arena.BotError) as caught:
        arena.compare(rival, bot, 40, seed=1, names=("sound", "broken"), **options)
    error = caught.value
    assert (error.code, error.details["bot"]) == ("bot_failed", "broken")
    assert error.message.startswith("bot broken ")
    assert str(error.view.hand) in error.message
    assert " ".join(str(card) for _, card in error.view.plays) in error.message
    return error


@pytest.mark.parametrize("rival", ["basic", greedy, "random"])
@pytest.mark.parametrize("bot", [crashes, as_arrays(crashes_as_arrays)])
def test_a_bot_that_raises_stops_the_run_with_its_name_and_the_position(bot, rival):
    error = failure(bot, rival)
    assert "raised ZeroDivisionError: division by zero" in error.message
    assert isinstance(error.__cause__, ZeroDivisionError)
    assert may_play_ace_late(error.view)
    assert pickle.loads(pickle.dumps(error)).view == error.view


@pytest.mark.parametrize("rival", ["basic", greedy, "random"])
@pytest.mark.parametrize("bot", [revokes, as_arrays(revokes_as_arrays)])
@pytest.mark.parametrize("players", [2, 4])
def test_an_illegal_move_stops_the_run_with_its_name_and_the_position(bot, rival, players):
    error = failure(bot, rival, rules=Rules(players))
    assert "made an illegal move" in error.message
    assert "follow suit" in error.message
    assert len(legal.moves(error.view)) < len(error.view.hand)


def test_the_error_says_which_deal_to_play_again():
    error = failure(crashes, first_deal=500)
    number = int(error.message.partition("in deal ")[2].partition(" of seed 1:")[0])
    with pytest.raises(arena.BotError) as again:
        arena.compare("basic", crashes, 1, seed=1, first_deal=number)
    assert again.value.view == error.view


@pytest.mark.parametrize(
    "bot",
    [
        lambda view: legal.moves(view)[0],
        lambda view: None,
        as_arrays(lambda views: None),
        as_arrays(lambda views: views.legal),
        as_arrays(lambda views: views.legal * 0),
        as_arrays(lambda views: basic_moves(views)[1:]),
        as_arrays(lambda views: basic_moves(views) / 1),
    ],
)
def test_an_answer_that_is_not_a_move_stops_the_run(bot):
    failure(bot)


@pytest.mark.parametrize("rival", [None, "basic", "random"])
def test_what_an_array_bot_answers_where_no_move_is_wanted_is_ignored(rival):
    careless = as_arrays(lambda views: np.where(views.legal, basic_moves(views), ACE.bit))
    result = arena.compare(careless, rival or careless, 20, seed=1)
    assert result.totals == arena.compare("basic", rival or "basic", 20, seed=1).totals


def test_ctrl_c_returns_what_was_finished_and_the_run_can_go_on():
    names = "basic", "greedy"
    cut = arena.compare(until(2500), greedy, 200, seed=1, names=names)
    assert cut.interrupted
    assert 0 < cut.deals < 200
    assert cut.hands == 2 * cut.deals
    assert f"Interrupted after {cut.deals} deals" in str(cut)
    rest = arena.compare("basic", greedy, 200 - cut.deals, seed=1, first_deal=cut.next_deal)
    assert cut + rest == arena.compare("basic", greedy, 200, seed=1)


def test_ctrl_c_before_anything_is_finished_interrupts_as_usual():
    with pytest.raises(KeyboardInterrupt):
        arena.compare(until(0), "basic", 10)


def test_ctrl_c_keeps_the_finished_part_of_a_round_robin_and_of_differences():
    table = arena.round_robin(["basic", greedy, until(0)], 10, seed=1)
    assert (table.interrupted, len(table.results)) == (True, 1)
    assert table.rows[-1][1:] == (None,) * 4
    assert "Interrupted" in table.title
    found = arena.differences(until(500), greedy, 100, seed=1)
    assert found.interrupted
    assert found.kinds == arena.differences("basic", greedy, found.deals, seed=1).kinds


def test_only_a_long_run_shows_a_bar(capsys, monkeypatch):
    arena.compare("basic", "basic", 10)
    monkeypatch.setattr(running, "_QUIET_SECONDS", 0)
    arena.compare("basic", "basic", 10, progress=False)
    assert capsys.readouterr() == ("", "")
    arena.compare("basic", greedy, 10)
    out, err = capsys.readouterr()
    assert not out
    assert "basic v greedy" in err
    assert "/10 " in err


def same_however_split(folder, **options):
    def traced(view):
        if view.version == 0:
            (folder / str(os.getpid())).touch()
        return basic.choose(view)

    runs = [
        lambda **split: arena.compare("basic", greedy, 20_000, seed=1, **split),
        lambda **split: arena.compare(lambda view: traced(view), "random", 60, seed=1, **split),
        lambda **split: arena.compare(greedy, "random", matches=3, seed=1, **split),
        lambda **split: arena.differences("basic", greedy, 6, seed=1, **split),
    ]
    split = [run(**options) for run in runs]
    workers = {int(path.name) for path in folder.iterdir()}
    with joblib.parallel_config(backend="sequential"):
        assert split == [run() for run in runs]
    assert workers
    assert os.getpid() not in workers
    error = failure(lambda view: 1 / 0, **options)
    assert "ZeroDivisionError" in error.message
    return workers


def test_worker_processes_give_the_result_that_one_process_does(tmp_path):
    same_however_split(tmp_path, jobs=2)


@pytest.mark.full
def test_a_dask_cluster_gives_the_result_that_one_process_does(tmp_path):
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    (folder := tmp_path / "workers").mkdir()
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as cluster,
        Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        assert same_however_split(folder) == set(client.run(os.getpid).values())


@pytest.mark.full
def test_workers_share_the_cores_between_their_blas_threads(monkeypatch):
    for library in ("OMP", "OPENBLAS", "MKL"):
        monkeypatch.delenv(f"{library}_NUM_THREADS", raising=False)

    def tells(view):
        raise RuntimeError(f"{os.environ['OPENBLAS_NUM_THREADS']} threads")

    assert f": {max(1, joblib.cpu_count() // 3)} threads" in failure(tells, jobs=3).message
