import shlex
import subprocess
import sys

import pytest

import hokm
from hokm.cli import main

HAND = "JH 5H KS 7S 4S QD 8D 6D 3D KC 9C 6C 2C"
THIRD_HAND = f"--trump S --hand {HAND} --played 2H 3H"
KOT = " ".join(f"{rank}S {rank}H {rank}D {rank}C" for rank in "2345678")


@pytest.fixture
def suggest(capsys):
    def run(line):
        return main(["suggest", *shlex.split(line)]), *capsys.readouterr()

    return run


def test_the_move_comes_first_and_then_the_reason(suggest):
    reason = hokm.words.say(hokm.SelectionReason.THIRD_HAND_HIGH)
    assert suggest(THIRD_HAND) == (0, f"JH  {reason}\n", "")


@pytest.mark.parametrize(
    ("line", "move"),
    [
        (f"{THIRD_HAND} --bot basic", "5H"),
        (f"--trump پیک --hand '{HAND.lower()}' --played ۲ دل، ۳ دل --lang fa", "JH"),
        (f"--trump S --hand {HAND} --played 2H --played 3H --hakem 1 --seat 3", "JH"),
        (f"--trump S --hand {HAND} --played", "2C"),
        (f"--trump naras --hand {HAND} --played 2H 3H --bot basic", "JH"),
        (f"--trump saras --no-trump saras --hand {HAND} --played 2H 3H --bot basic", "5H"),
        ("--hand AS 3S 5D 9H 2C", "trump:S"),
        ("--hand 8S 3S 5D 9H 2C --redeal", "redeal"),
        ("--hand 8S 3S 5D 9H 2C --redeal --redeals 2", "trump:S"),
        ("--hand AS 3S 5D 9H 2C --trump S --players 2", "discard:2C"),
        ("--hand AS 3S 9H --trump S --players 2 --offered AD --kept pass --discarded 2C", "keep"),
        (f"--hand 9S TS JS QS KS AS --trump S --bam --played {KOT}", "bam"),
        (f"--hand 9S TS JS QS KS AS --trump S --bam --played {KOT} --score 5-0", "stop"),
        (f"--hand 9S TS JS QS KS AS --trump S --bam --played {KOT} --score ۵ ۰", "stop"),
        (f"--hand 9S TS JS QS KS AS --trump S --bam --played {KOT} --playing-on", "9S"),
    ],
)
def test_every_decision_can_be_asked_for(suggest, line, move):
    status, output, _ = suggest(line)
    assert (status, output.split()[0]) == (0, move)


def test_odds_list_every_legal_move_best_first(suggest):
    status, output, _ = suggest(f"{THIRD_HAND} --odds")
    odds = hokm.analysis.odds(hokm.position(HAND, "S", "2H 3H"))
    ranked = sorted(odds, key=odds.get, reverse=True)
    assert status == 0
    assert [line.split() for line in output.splitlines()[3:]] == [
        [str(move), f"{odds[move]:.1%}"] for move in ranked
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--trump S", "--hand"),
        ("--trump S --hand AS 3S 5D --played KH 4H 7H", "must hold 13"),
        (f"{THIRD_HAND} JH", "both hand and played"),
        (f"{THIRD_HAND} 1H", "1h"),
        (f"{THIRD_HAND} --score many", "--score takes"),
        (f"{THIRD_HAND} --bot nobody", "not a bot"),
        (f"{THIRD_HAND} --bot builtins:id", "must return (move, reason)"),
        (f"--hand {HAND}", "add --trump"),
    ],
)
def test_bad_input_is_one_line_and_status_two(suggest, line, cause):
    status, output, errors = suggest(line)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause.lower() in errors.lower()


def test_the_default_bot_needs_no_extra_and_the_odds_name_theirs():
    code = "import sys; sys.modules['numpy'] = None; import hokm.cli; sys.exit(hokm.cli.main())"
    command = [sys.executable, "-c", code, "suggest", *THIRD_HAND.split()]
    assert subprocess.run(command, capture_output=True, text=True).stdout.startswith("JH  ")
    refused = subprocess.run([*command, "--odds"], capture_output=True, text=True)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "hokm[sim]" in refused.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"--hand {HAND}", "حکم را هم بدهید"),
        ("--trump S --hand AS", "بازیکن ۰ باید ۱۳ برگ"),
        (f"{THIRD_HAND} JH", "سرباز دل در دو جا"),
        (f"{THIRD_HAND} موز", "«موز» خوانده نشد"),
        (f"{THIRD_HAND} --seat 1", "نوبت بازیکن ۲ است، نه بازیکن ۱"),
        (f"{THIRD_HAND} --bot nobody", "رباتی با این نام"),
        (f"{THIRD_HAND} --score many", "درست نیست: --score"),
    ],
)
def test_refusals_are_in_the_language_asked_for(suggest, line, cause):
    status, _, errors = suggest(f"{line} --lang fa")
    assert status == 2 and cause in errors
