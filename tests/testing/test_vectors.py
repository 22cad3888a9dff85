import json
import subprocess
import sys

import pytest

from hokm import Rules
from hokm.cli import main
from hokm.testing import vectors
from hokm.testing.cases import KINDS
from tests import rulebook
from tests.testing import gallery

CORNERS = {"kot", "hakem_kot", "tie", "past_target", "ruff", "over_ruff", "no_trump"}
CORNERS |= {"bam_lost", "bam_won", "second_redeal"}


@pytest.fixture(scope="module")
def cases():
    return json.loads(json.dumps(list(vectors())))


def answer(adapter, case):
    part = getattr(adapter, case["kind"])
    of_cards = case["kind"] in ("legal_cards", "trick_winner")
    return part(**case["given"], **{} if of_cards else {"rules": Rules(**case["rules"])})


def mistakes(adapter, cases):
    return [c for c in cases if c["kind"] != "game" and answer(adapter, c) != c["expected"]]


def written(capsys, *arguments):
    assert main(["vectors", *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_default_cases_differ_and_cover_every_kind_and_corner(cases):
    assert len({json.dumps(case) for case in cases}) == 2000
    assert {case["kind"] for case in cases[:7]} == set(KINDS)
    assert {corner for case in cases for corner in case["corners"]} == CORNERS


def test_the_answers_are_the_rulebooks(cases):
    assert mistakes(gallery.Sound(), cases) == []


def test_the_games_are_the_rulebooks(cases):
    for case in (case for case in cases if case["kind"] == "game"):
        given = case["given"]
        match = rulebook.Match(case["rules"], [d["deck"] for d in given["deals"]], given["hakem"])
        for made, state in zip([None, *given["moves"]], case["expected"], strict=True):
            if made:
                match.apply(made["seat"], made["move"])
            hands = [rulebook.in_order(hand) for hand in match.hands]
            known = match.sees(None) | {"hands": hands, "legal": match.legal_moves(match.turn)}
            assert state == {name: known.get(name) for name in state} | {
                "illegal": state["illegal"]
            }
            assert state["illegal"]
            for attempt in state["illegal"]:
                assert match.refusal(attempt["seat"], attempt["move"]) == attempt["code"]


@pytest.mark.parametrize("broken", gallery.Sound.__subclasses__())
def test_each_broken_engine_fails_some_of_the_default_cases(broken, cases):
    assert mistakes(broken(), cases)


def test_the_command_writes_the_kinds_and_rules_asked_for(capsys):
    lines = written(capsys, "--players", "4", "--count", "300", "--kinds", "trick-winner")
    assert len(lines) == 300
    assert {(line["kind"], Rules(**line["rules"])) for line in lines} == {("trick_winner", Rules())}
    assert len(written(capsys, "--bam", "--count", "12", "--kinds", "game")) == 12


def test_another_seed_gives_other_cases(capsys):
    options = ("--players", "2", "--count", "5", "--kinds", "legal_cards")
    assert written(capsys, *options, "--seed", "1") != written(capsys, *options, "--seed", "2")


def test_another_process_without_hypothesis_writes_the_same_cases(capsys):
    script = """
import sys
sys.modules["hypothesis"] = None
import hokm.cli, hokm.testing
hokm.testing.check_bot("basic", hokm.Rules(), positions=5)
try:
    hokm.testing.games
except hokm.HokmError as error:
    print(error, file=sys.stderr)
hokm.cli.main(["vectors", "--count", "50", "--players", "3"])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert 'pip install "hokm[testing]"' in done.stderr
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert lines == written(capsys, "--count", "50", "--players", "3")


@pytest.mark.parametrize("arguments", ["--count 0", "--count 9999999", "--kinds x", "--players 5"])
def test_bad_options_get_one_line_and_no_cases(arguments, capsys):
    assert main(["vectors", *arguments.split()]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
