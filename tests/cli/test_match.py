import os
import re
import signal
import subprocess
import sys

import pytest

import hokm
from hokm import Rules
from hokm.cli import build_parser, main, options
from tests.tabletop import texts

COMMAND = [sys.executable, "-m", "hokm"]
BOTS = """
from hokm.bots import basic

def chatty(view):
    return basic.choose(view)[0], "two\\nlines \\x1b[2J" + "long " * 99

def choose(view):
    return 1 / 0

def cheat(view):
    return basic.choose(view) if view.version < 9 else ("keep", "")
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.fixture
def my_bots(tmp_path):
    (tmp_path / "my_bots.py").write_text(BOTS)
    yield
    sys.modules.pop("my_bots", None)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_shows_every_trick_reason_and_score_of_the_match_that_the_seed_gives(run, players):
    status, output, errors = run(f"match --seed 7 --players {players}")
    assert (status, errors) == (0, "")
    cells = [
        sorted(re.findall(r"(>?)(\w+)([♣♦♥♠])([* ]) ([a-z]+(?: [a-z]+)?)", line))
        for line in re.findall(r"^ +\d+ .*", output, re.MULTILINE)
    ]
    steps = list(hokm.match.steps(hokm.new_game(Rules(players), seed=7), "basic"))
    plays = [step for step in steps if step.before.phase == "play"]
    tricks = [plays[start : start + players] for start in range(0, len(plays), players)]
    assert cells == [sorted(cell_of(step, trick) for step in trick) for trick in tricks]
    scores = [step.after.score for step in steps if step.after.score != step.before.score]
    assert re.findall(r"Score ([\d-]+)", output) == ["-".join(texts(score)) for score in scores]


def cell_of(step, trick):
    return (
        ">" if step is trick[0] else "",
        str(step.move.rank).replace("T", "10"),
        step.move.suit.symbol,
        "*" if step.seat == trick[-1].after.last_trick.winner else " ",
        step.reason.replace("_", " "),
    )


def test_each_house_rule_has_a_flag():
    flags = (
        "match --players 3 --target 5 --kot-points 4 --hakem-kot-points 6 --redeal --bam"
        " --no-trump saras,نرس --no-trump as-naras --removed-card 2h --first-to-seven"
        " --no-see-discard"
    )
    assert options.rules_from(build_parser().parse_args(["match"])) == Rules()
    assert options.rules_from(build_parser().parse_args(flags.split())).as_dict() == {
        "players": 3,
        "target": 5,
        "kot_points": 4,
        "hakem_kot_points": 6,
        "no_trump": ["saras", "naras", "as_naras"],
        "redeal": True,
        "bam": True,
        "removed_card": "2H",
        "first_to_seven": True,
        "see_discard": False,
    }


def test_digits_are_an_integer_seed_and_anything_else_is_text():
    assert [options.seed(text) for text in ("7", "۷", "-3", "7a", "²")] == [7, 7, -3, "7a", "²"]


def test_with_no_seed_matches_differ_and_no_secret_is_printed(run, tmp_path):
    _, output, _ = run("match --target 1 --save game.json")
    key = hokm.loads((tmp_path / "game.json").read_text()).secrets.dealer.key
    assert output != run("match --target 1")[1]
    assert "seed" not in output.lower()
    assert key.hex()[:8] not in output


def test_two_bots_take_a_side_each_and_three_a_seat_each(run):
    assert "Seats 1 and 3: random." in run("match --target 1 --bots basic random")[1]
    assert "Seat 2: random." in run("match --target 1 --bots basic basic random")[1]


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("bridge", "invalid choice"),
        ("match --colour", "--colour"),
        ("match --players 5", "from 2 to 4"),
        ("match --players four", "four"),
        ("match --target 0", "from 1 to 99"),
        ("match --no-trump hearts", "saras"),
        ("match --removed-card 3C", "2C"),
        ("match --bots clever", "random, basic"),
        ("match --bots nowhere:bot", "nowhere"),
        ("match --bots os:nothing", "nothing"),
        ("match --bots tom.py", "such as tom:choose"),
        ("help bridge", "invalid choice"),
        ("match --bots :", "cannot load"),
        ("match --players 3 --bots basic basic", "3 seats"),
        ("match --save nowhere/game.json", "nowhere/game.json"),
        ("match --save .", "not a regular file"),
        pytest.param("match --seed " + "9" * 5000, "seed", id="a huge seed"),
    ],
)
def test_bad_input_gets_one_line_and_status_2_before_anything_is_played(run, line, saying):
    status, output, errors = run(line)
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert saying in errors
    assert len(errors) < 600


def test_save_writes_the_match_and_nothing_else(run, tmp_path):
    assert run("match --seed 7 --save game.json")[0] == 0
    assert hokm.loads((tmp_path / "game.json").read_text()) == hokm.play_match(seed=7)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_failed_save_keeps_the_old_file(run, tmp_path, monkeypatch):
    def full_disk(_handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    (tmp_path / "game.json").write_text(old := hokm.dumps(hokm.play_match(seed=1)))
    status, _, errors = run("match --target 1 --save game.json")
    assert (status, errors) == (2, "hokm: game.json: No space left on device\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == [old]


def test_a_users_reason_stays_on_its_line(run, my_bots):
    _, output, _ = run("match --seed 1 --target 1 --bots my_bots:chatty")
    assert "Seats 0 and 2: my_bots:chatty." in output
    assert "two lines" in output
    assert all(line.isprintable() and len(line) < 250 for line in output.split("\n"))


def test_an_illegal_move_names_the_bot_and_keeps_the_play_so_far(run, my_bots, tmp_path):
    status, output, errors = run("match --seed 1 --bots my_bots:cheat --save game.json")
    assert (status, len(re.findall(r"^ +\d ", output, re.MULTILINE))) == (2, 2)
    assert errors.startswith("hokm: bot my_bots:cheat in seat")
    assert hokm.loads((tmp_path / "game.json").read_text()).version == 9


@pytest.mark.parametrize(
    ("line", "saying"),
    [("--version", f"hokm {hokm.__version__}\n"), ("--help", "match"), ("match -h", "--bam")],
)
def test_help_and_version(capsys, line, saying):
    with pytest.raises(SystemExit) as stopped:
        main(line.split())
    assert stopped.value.code == 0
    assert saying in capsys.readouterr().out


def test_a_console_without_unicode_gets_letters_for_suits():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*COMMAND, "match", "--seed", "7"], env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "With 4C KC JD 4S 7S" in done.stdout.decode("ascii")


def long_match(*more):
    """A command that has begun to print more than a pipe holds."""
    line = [*COMMAND, "match", "--target", "99", "--seed", "1", *more]
    process = subprocess.Popen(
        line,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    process.stdout.readline()
    return process


@pytest.mark.skipif(os.name != "posix", reason="pipes close differently")
def test_a_closed_pipe_gets_no_traceback_and_the_whole_match_is_still_saved(tmp_path):
    with long_match("--save", tmp_path / "game.json") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
    assert hokm.loads((tmp_path / "game.json").read_text()).is_over


@pytest.mark.skipif(os.name != "posix", reason="signals are sent differently")
def test_ctrl_c_gets_no_traceback():
    with long_match() as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)


@pytest.mark.parametrize(
    ("text", "saying"),
    [("my notes", "other than a hokm record"), (hokm.dumps(hokm.new_game(seed=1)), "unfinished")],
    ids=["notes", "a game in play"],
)
def test_save_writes_over_nothing_that_would_be_lost(run, tmp_path, text, saying):
    (tmp_path / "mine").write_text(text)
    status, output, errors = run("match --save mine")
    assert (status, output, (tmp_path / "mine").read_text()) == (2, "", text)
    assert saying in errors


def test_save_replaces_a_finished_match(run, tmp_path):
    assert [run(f"match --target 1 --seed {seed} --save m")[0] for seed in (1, 2)] == [0, 0]
    expected = hokm.play_match("basic", Rules(target=1), seed=2)
    assert hokm.loads((tmp_path / "m").read_text()) == expected


def test_a_module_given_as_a_bot_is_shown_the_form_to_use(run, my_bots):
    assert "such as my_bots:choose" in run("match --bots my_bots")[2]


@pytest.mark.parametrize("line", ["match --bots my_bots:choose", "arena basic my_bots:choose"])
def test_a_bot_that_raises_gets_one_line_with_its_name_and_place(run, my_bots, line):
    status, _, errors = run(line)
    assert (status, errors.count("\n")) == (2, 1)
    assert errors.startswith("hokm: bot my_bots:choose ")
    assert "division by zero (my_bots.py, line 8, in choose)" in errors


@pytest.mark.parametrize(("line", "saying"), [("help", "suggest"), ("help match", "--bam")])
def test_help_is_a_command(run, line, saying):
    status, output, _ = run(line)
    assert status == 0 and saying in output
