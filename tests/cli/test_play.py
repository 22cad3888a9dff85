import io
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import hokm
from hokm import bots, engine, words
from hokm.cli import files, main
from tests.display import tables

BASIC = "--bots basic --adviser basic"
AUTOSAVE = Path("hokm-match.json")


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs the command with these lines typed. Each is a text, or something to raise."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(options, lines=(), status=0):
        typed = iter(lines)

        def answer(prompt):
            print(prompt)
            line = next(typed, EOFError())
            if isinstance(line, BaseException):
                raise line
            return line

        monkeypatch.setattr("builtins.input", answer)
        assert main(["play", *shlex.split(options)]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run


@pytest.fixture
def led(play):
    """In game.json, clubs are trump, the king of hearts is led, and seat 0 has two hearts."""
    mine, theirs = list(hokm.CardSet("2H TH AS KS 3C 4C 5C 6C 7C 2D 3D 4D 5D")), [hokm.Card("KH")]
    rest = [card for card in hokm.Rules().cards if card not in mine + theirs]
    deck = (
        theirs + rest[:4] + mine[:5] + rest[4:18] + mine[5:9] + rest[18:30] + mine[9:] + rest[30:]
    )
    game = hokm.new_game(hakem=3, decks=[deck], seed=0)
    game = engine.apply(engine.apply(game, 3, "trump:C"), 3, "KH")
    files.save(game, "game.json")
    return game


def as_basic_would(path, lang):
    """Types what the basic bot would, reading the position from the saved match."""
    while True:
        yield words.say(bots.basic.choose(files.load(path).view(0))[0], lang)


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_match_is_played_in_words(play, players, lang):
    options = f"{BASIC} --players {players} --target 1 --seed 5 --lang {lang} --save m.json"
    printed = play(options, as_basic_would("m.json", lang))
    assert files.load("m.json") == hokm.play_match("basic", hokm.Rules(players, target=1), seed=5)
    assert "--resume" not in printed
    if lang == "fa":
        assert not re.search("[a-z]", printed.replace("m.json", ""))


def test_the_session_in_the_manual_is_what_the_command_prints(play):
    page = (Path(__file__).parents[2] / "docs/cli.md").read_text("utf-8")
    options, session = re.search(r"\$ hokm play (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert play(options, re.findall("> (.*)", session)) == re.sub("> .*", "> ", session)


def test_the_hand_is_sorted_and_the_legal_cards_are_marked(play, led):
    printed = play(f"{BASIC} --resume game.json")
    assert "\n  7♣ 6♣ 5♣ 4♣ 3♣   [10♥] [2♥]   A♠ K♠   5♦ 4♦ 3♦ 2♦\n" in printed
    assert "Hand 1 · Hakem: West · Trump: Clubs ♣" in printed
    assert "On the table (holding the trick: West)\n  K♥\n" in printed


def test_a_narrow_terminal_breaks_the_hand_between_suits(play, led, monkeypatch):
    monkeypatch.setenv("COLUMNS", "32")
    assert "[10♥] [2♥]\n  A♠ K♠   5♦ 4♦ 3♦ 2♦\n" in play(f"{BASIC} --resume game.json")


@pytest.mark.parametrize(
    "typed", ["th", " 10♥ ", "Ten of Hearts", "۱۰ دل", "\u200fده دل", "dah del"]
)
def test_a_card_is_read_in_any_spelling(play, led, typed):
    play(f"{BASIC} --resume game.json", [typed])
    assert str(files.load("game.json").moves[2]) == "TH"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("AS", "You must follow suit: hearts were led"),
        ("3H", "You do not hold the three of hearts."),
        ("keep", "You must play a card now."),
        ("banana", "'banana' is not a card"),
        ("hlep", "Type help for the commands."),
        ("q", "Type help for the commands."),
        ("2", "'2' is only a rank; add the suit"),
        ("save my game", "Put a file name that has spaces in quotes."),
        ("x" * 100_000, "too many"),
        ("undo", "You have no move to take back."),
        ("save no/such/folder.json", "It could not be saved there"),
        ("save a\0b", "It could not be saved there"),
        ("?", "take back your last move"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_wrong_line_gets_the_reason_and_another_try(play, led, typed, why):
    assert why in play(f"{BASIC} --resume game.json", [typed, "", "2H"])
    assert str(files.load("game.json").moves[2]) == "2H"


def test_a_hint_gives_a_move_its_reason_and_the_odds(play, led):
    printed = play(f"{BASIC} --resume game.json", ["hint"])
    assert f"Hint: two of hearts. {words.say(hokm.SelectionReason.DISCARD)}" in printed
    for move, chance in hokm.analysis.odds(led.view(0)).items():
        assert f"{chance:.1%}  {words.say(move)}" in printed
    assert files.load("game.json") == led


def test_undo_takes_back_the_last_move(play, led):
    play(f"{BASIC} --resume game.json", ["2H", "UNDO"])
    assert files.load("game.json") == led


def test_a_kot_offers_bam_or_stop(play):
    files.save(tables.at_a_kot(), "game.json")
    printed = play(f"{BASIC} --resume game.json", ["stop"])
    assert "Type one of: bam, stop" in printed and "with a kot and scored 2 points" in printed


@pytest.mark.parametrize(
    ("leaving", "status"), [("quit", 0), ("خروج", 0), (EOFError(), 0), (KeyboardInterrupt(), 130)]
)
def test_every_way_of_leaving_prints_a_command_that_resumes(play, leaving, status):
    options = f"{BASIC} --seed 1 --names 'Sara J' Omid"
    before = play(options, ["KS", leaving], status)
    command = before.strip().splitlines()[-1].strip()
    assert command.startswith("hokm play --resume hokm-match.json")
    after = play(command.removeprefix("hokm play"))
    table = before[before.rindex("Hand 1 ·") : before.rindex(">")]
    assert "Sara J" in table and table in after
    assert "KS" in map(str, files.load(AUTOSAVE).moves)


def test_the_match_is_on_disk_at_every_turn_and_tidied_away_at_the_end(play):
    printed = play(f"{BASIC} --seed 1 --target 1", as_basic_would(AUTOSAVE, "en"))
    assert "won the match" in printed
    assert not list(Path().iterdir())


def test_a_match_that_was_saved_by_name_is_kept_to_the_end(play):
    def lines():
        yield "save 'my match.json'"
        yield from as_basic_would("my match.json", "en")

    play(f"{BASIC} --seed 1 --target 1", lines())
    assert [path.name for path in Path().iterdir()] == ["my match.json"]
    assert files.load("my match.json").is_over
    assert "won the match" in play("--resume 'my match.json' " + BASIC)


def test_a_folder_that_cannot_be_written_does_not_lose_the_match(play, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    printed = play(f"{BASIC} --seed 1")
    (saved,) = tmp_path.glob("hokm-*/hokm-match.json")
    assert str(saved) in printed and files.load(saved).turn == 0


def test_a_sentence_is_not_taken_for_a_file_name(play, led):
    play(f"{BASIC} --resume game.json", ["save my game", "ذخیره کن"])
    assert [path.name for path in Path().iterdir()] == ["game.json"]


def test_no_other_file_is_written_over(play):
    AUTOSAVE.write_text("precious")
    assert "exists already" in play(f"{BASIC} --save {AUTOSAVE}", status=2)
    printed = play(BASIC, [f"save {AUTOSAVE}"])
    assert "exists already" in printed and "--resume hokm-match-2.json" in printed
    assert "hokm-match.json" in play(f"{BASIC} --resume {AUTOSAVE}", status=2)
    assert AUTOSAVE.read_text() == "precious"


def test_a_bot_that_breaks_a_rule_does_not_lose_the_match(play, led):
    Path("cheat_at_play.py").write_text("def bot(view): return 'AS', 'mine'")
    printed = play("--resume game.json --bots cheat_at_play:bot --adviser basic", ["2H"], status=2)
    assert "--resume game.json --bots cheat_at_play:bot" in printed
    assert files.load("game.json") == engine.apply(led, 0, "2H")


def test_the_opponents_discards_and_draws_are_not_told(play):
    def shown(deck):
        files.save(hokm.new_game(hokm.Rules(2), hakem=0, decks=[deck]), "game.json")
        Path("first_move.py").write_text(
            "from hokm import legal\ndef bot(view): return legal.moves(view)[0], str(view.hand)"
        )
        typed = ["spades", "2C", "3C", "4C", "keep", "pass"]
        return play("--resume game.json --bots first_move:bot --adviser basic", typed)

    deck = hokm.cards.DECK
    printed = shown(deck)
    assert "North kept the card." in printed
    assert printed == shown(deck[:5] + deck[47:] + deck[10:47] + deck[5:10])


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_is_for_terminals_without_no_color(
    play, led, monkeypatch, terminal, no_color, coloured
):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    printed = play(f"{BASIC} --resume game.json")
    assert ("\x1b" in printed) == ("[\x1b[1;31m10♥\x1b[0m]" in printed) == coloured


def test_a_long_sentence_is_broken_between_words(play, led, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "40")
    assert "hearts were led,\nso play one" in play(f"{BASIC} --resume game.json", ["AS"])


def test_a_terminal_without_unicode_gets_letters_for_suits(play, led, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    play(f"{BASIC} --resume game.json")
    assert b"[10H] [2H]   AS KS" in console.buffer.getvalue()
    assert b"?" not in console.buffer.getvalue()
    assert "no Persian" in play(f"{BASIC} --lang fa", status=2)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--resume game.json --players 3", "has its own rules"),
        ("--resume game.json --seed 0", "has its own rules"),
        ("--resume missing.json", "missing.json"),
        ("--bots nobody", "is not a bot"),
        ("--bots basic basic --players 4", "other 3 seats"),
        ("--names a b c d e", "at most 4 names"),
        ("--save no/such/folder.json", "no/such/folder.json"),
    ],
)
def test_bad_options_are_refused_before_any_card_is_shown(play, led, options, why):
    printed = play(options, status=2)
    assert why in printed and printed.count("\n") == 1


def test_the_defaults_need_only_the_standard_library(led):
    script = "import sys; sys.modules['numpy'] = None; from hokm.cli import main; sys.exit(main())"
    command = [sys.executable, "-X", "utf8", "-c", script, "play", "--resume", "game.json"]
    printed = subprocess.check_output(command, input=b"\xff\xfe\nhint\n2H\r\n").decode()
    assert "Hint: " in printed and "%" not in printed
    assert "You played the two of hearts." in printed
