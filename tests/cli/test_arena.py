import json
import os
import signal
import subprocess
import sys

import pytest

from hokm import Rules, arena
from hokm.bots.arrays import array_form
from hokm.cli import main
from hokm.cli.options import bot
from tests.benchmarks import greedy

GREEDY = "tests.benchmarks.greedy:choose"
BOTS = """
import os, signal
from hokm.bots import basic

moves = 0

def impatient(view):
    global moves
    if (moves := moves + 1) == 3000:
        os.killpg(0, signal.SIGINT)  # as a terminal does at Ctrl-C
    return basic.choose(view)

def broken(view):
    return basic.choose(view) if view.version < 30 else {}["two\\nlines"]
"""


@pytest.fixture
def run(capsys):
    return lambda line: (main(["arena", *line.split()]), *capsys.readouterr())


def in_its_own_process(folder, line):
    (folder / "mine.py").write_text(BOTS)
    command = [sys.executable, "-m", "hokm", "arena", "--quiet", *line.split()]
    options = {"capture_output": True, "text": True, "timeout": 120, "start_new_session": True}
    return subprocess.run(command, cwd=folder, **options)


def test_it_prints_what_compare_returns(run):
    result = arena.compare("basic", greedy, 50, seed=7, names=("basic", GREEDY))
    assert run(f"basic {GREEDY} --deals 50 --seed 7") == (0, f"{result}\n", "")


def test_every_option_reaches_the_run(run):
    status, out, _ = run(
        f"{GREEDY} basic --matches 3 --seed x --first-deal 5 --trump naras"
        " --players 3 --target 2 --json"
    )
    options = {"seed": "x", "first_deal": 5, "trump": "naras", "rules": Rules(3, target=2)}
    assert (status, json.loads(out)) == (
        0,
        arena.compare(greedy, "basic", matches=3, names=(GREEDY, "basic"), **options).as_dict(),
    )


def test_partners_a_round_robin_and_differences(run):
    assert run("basic+random basic --deals 2")[1].startswith("basic + random against basic")
    table = arena.round_robin({"basic": "basic", GREEDY: greedy, "random": "random"}, 5, seed=1)
    assert json.loads(run(f"basic {GREEDY} random --deals 5 --seed 1 --json")[1]) == table.as_dict()
    found = arena.differences("basic", "random", 2, seed=1)
    assert run("basic random --differences --deals 2 --seed 1")[1] == f"{found}\n"


@pytest.mark.parametrize(
    "line",
    [
        "basic",
        "basic nobody",
        "basic no_such_module:choose",
        "basic basic+",
        "basic basic --deals 0",
        "basic basic --deals 1 --matches 1",
        "basic basic --jobs 0",
        "basic basic --differences --matches 1",
        "basic basic basic --differences",
    ],
)
def test_bad_input_gets_one_line(run, line):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)


@pytest.mark.full
def test_a_bot_that_fails_in_a_worker_gets_one_line_with_the_position(tmp_path):
    done = in_its_own_process(tmp_path, "mine:broken basic --jobs 2")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith("hokm: bot mine:broken raised KeyError")
    assert "holding" in done.stderr


@pytest.mark.full
@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs POSIX signals")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_was_finished(tmp_path, jobs):
    done = in_its_own_process(tmp_path, f"mine:impatient basic --deals 99999 --json --jobs {jobs}")
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr.strip()) == (128 + signal.SIGINT, "")
    assert result["interrupted"]
    assert 0 < result["deals"] < 99999
    assert result["hand_rate"] == 0.5


@pytest.mark.parametrize("line", ["", "basic"])
def test_fewer_than_two_bots_are_asked_for_two(run, line):
    assert "name at least two bots" in run(line)[2]


def test_a_bot_named_as_typed_keeps_its_array_form():
    assert array_form(bot("hokm.bots.basic:choose")) is array_form("basic") is not None
