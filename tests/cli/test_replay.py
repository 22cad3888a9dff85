import pytest

import hokm
from hokm.cli import main
from tests.wire import matches


def replayed(tmp_path, capsys, text):
    path = tmp_path / "game.json"
    path.write_text(text, encoding="utf-8")
    status = main(["replay", str(path)])
    return status, *capsys.readouterr()


def test_a_saved_match_is_replayed_card_for_card(tmp_path, capsys):
    path = tmp_path / "saved.json"
    assert main(["match", "--seed", "3", "--target", "2", "--save", str(path)]) == 0
    played = capsys.readouterr().out
    status, out, err = replayed(tmp_path, capsys, path.read_text("utf-8"))
    assert (status, err) == (0, "")

    def cards(text):
        return [word for word in text.split() if set(word) & set("♣♦♥♠")]

    assert cards(out) == cards(played) and len(cards(out)) > 28
    assert out.splitlines()[-1] == played.splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "version", "ending"),
    [
        ("three", 0, "The match has not begun: seat 2"),
        ("two", 9, "The match is not over"),
        ("bam", -1, "Seats 0 and 2 win the match"),
        ("resigned-at-once", -1, "Seat 3 resigns"),
        ("resigned-later", -1, "Seat 1 resigns"),
    ],
)
def test_the_last_line_says_how_the_match_stands(tmp_path, capsys, name, version, ending):
    status, out, _ = replayed(tmp_path, capsys, hokm.dumps(matches.match(name)[version]))
    assert status == 0 and out.splitlines()[-1].startswith(ending)


def test_a_damaged_record_prints_one_line_and_no_match(tmp_path, capsys):
    text = hokm.dumps(matches.match("four")[-1]).replace("trump:", "trump:X", 1)
    status, out, err = replayed(tmp_path, capsys, text)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert "game.json" in err and "deal 1, move 1" in err
