from xml.etree import ElementTree

import pytest

import hokm
from hokm import HokmError, bots
from hokm.display import html, show
from tests.display.tables import deck_with


def rows(table):
    return [["".join(cell.itertext()) for cell in row] for row in ElementTree.XML(table).iter("tr")]


@pytest.fixture(scope="module")
def review():
    """Of a hakem who holds five top spades and calls hearts."""
    game = hokm.new_game(hakem=1, decks=[deck_with("AS KS QS JS TS")], seed=0)
    return hokm.analysis.review(hokm.engine.apply(game, 1, "trump:H"))


def test_odds_are_listed_from_the_best_move_down():
    odds = hokm.analysis.odds(hokm.position("AS KS 9S 4H 2C"))
    heading, *body = rows(odds._repr_html_())
    assert heading == ["Move", "Chance of winning the hand"]
    assert [row[1] for row in body] == [f"{p:.1%}" for p in sorted(odds.values(), reverse=True)]
    bold = [cell.text for cell in ElementTree.XML(html(odds)).iter("b")]
    assert bold == body[0] == ["Trump: spades", f"{odds['trump:S']:.1%}"]


def test_a_review_lists_each_mistake_and_names_stay_text(review):
    _heading, row = rows(html(review, names={1: "<i>Sara"}))
    assert row == ["<i>Sara", "1", "0", "Trump: hearts", "Trump: spades", f"{review[0].cost:.1%}"]
    assert review._repr_html_() == html(review)


def test_a_review_with_nothing_in_it_says_so():
    assert "No mistakes were found." in html(hokm.analysis.review(hokm.new_game(seed=1)))


def test_a_persian_table_runs_right_to_left_in_persian_digits(review):
    table = show(review, lang="fa")._repr_html_()
    assert ElementTree.XML(table).get("dir") == "rtl"
    assert not any(c.isascii() and c.isalnum() for row in rows(table) for c in "".join(row))


def test_an_arena_result_and_a_gap_are_tables_with_what_was_measured_above():
    options = {"deals": 20, "seed": 1, "jobs": 1, "progress": False}
    result = hokm.arena.compare("basic", "random", names=["<b>", "r"], **options)
    table = result._repr_html_()
    assert ElementTree.XML(table).find("caption").text == result.title
    assert rows(table)[1][:3] == ["<b>", str(result.totals.won), f"{result.hand_rate:.4f}"]
    gap = result - hokm.arena.compare("basic", "basic", **options)
    assert rows(gap._repr_html_())[1][2:] == ["", ""]


@pytest.mark.parametrize("thing", [None, {"AS": 0.5}, hokm.Card("AS"), bots.basic])
def test_anything_else_is_refused(thing):
    with pytest.raises(HokmError) as refusal:
        html(thing)
    assert refusal.value.code == "missing_input"
