import re

import pytest

import hokm
from hokm import Card, CardSet, HokmError, Phase, Rank, Rules, SelectionReason, engine, wire
from hokm.cards import DECK
from hokm.errors import CODES
from hokm.moves import MOVES
from hokm.trump import TRUMPS
from hokm.wire.events import EVENTS
from hokm.words import digits, say, seat_name, side_name
from tests.wire import matches

PERSIAN_NAMES = ["سارا", "علی", "مینا", "رضا"]


def check_both_languages(thing, names=None):
    english, persian = say(thing), say(thing, lang="fa", names=names)
    assert english and not re.search(r"[\u0600-\u06ff{}_]|None", english)
    assert persian and not re.search(r"[A-Za-z0-9{}يك]", persian)
    return english, persian


@pytest.mark.parametrize("things", [DECK, MOVES, TRUMPS, Rank, Phase, SelectionReason])
def test_each_thing_has_words_of_its_own_in_both_languages(things):
    english, persian = zip(*map(check_both_languages, things), strict=True)
    assert len(set(english)) == len(set(persian)) == len(things)


def test_every_error_code_has_words_of_its_own():
    errors = [HokmError(code, "why") for code in CODES]
    english, persian = zip(*map(check_both_languages, errors), strict=True)
    assert len(set(english)) == len(set(persian)) == len(CODES)


def test_every_event_has_words_in_both_languages():
    said = set()
    for name in matches.NAMES:
        for seat in (0, None):
            for event in wire.events_for(matches.match(name)[-1], seat):
                assert all(text.endswith(".") for text in check_both_languages(event))
                said.add(type(event))
    assert said == set(EVENTS)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_words_for_a_move_are_read_back_as_that_move(lang):
    assert [hokm.parse_move(say(move, lang)) for move in MOVES] == list(MOVES)


def test_cards_are_said_as_players_say_them():
    assert (say(Card("QH")), say(Card("QH"), "fa")) == ("queen of hearts", "بی‌بی دل")
    assert say(CardSet("AS 2C TD")) == "two of clubs, ten of diamonds and ace of spades"
    assert say(CardSet("AS 2C"), "fa") == "دو گشنیز و آس پیک"


@pytest.mark.parametrize(
    ("moves", "seat", "move", "english", "persian"),
    [
        ("", 1, "trump:S", "It is not your turn; wait for Sara.", "نوبت سارا است"),
        ("", 0, "AS", "Trump must be named first.", "اول باید حکم"),
        ("", 0, "trump:naras", "This table does not play naras; make another call.", "نرس"),
        ("", 0, "redeal", "The rules do not allow that: this table has no", "پخش دوباره"),
        ("trump:S", 0, "keep", "You must play a card now.", "یک برگ بازی کنید"),
        ("trump:S", 0, "7C", "You do not hold the seven of clubs.", "هفت گشنیز در دست"),
        ("trump:S 2C", 1, "AD", "You must follow suit: clubs were led", "خال زمینه گشنیز"),
    ],
)
def test_a_refusal_names_the_card_suit_or_player(moves, seat, move, english, persian):
    game = hokm.new_game(hakem=0, decks=[DECK])
    for made in moves.split():
        game = engine.apply(game, game.turn, made)
    with pytest.raises(HokmError) as caught:
        engine.apply(game, seat, move)
    assert say(caught.value, names=["Sara"]).startswith(english)
    assert persian in say(caught.value, "fa", PERSIAN_NAMES)


def test_a_side_is_named_by_its_players_and_its_score_comes_first():
    game = engine.resign(hokm.new_game(Rules(), hakem=0), 0)
    won = wire.events.MatchWon(9, winner=1, seats=(1, 3), score=(4, 7))
    assert say(won, names=["A", "B", "C", "D"]) == "B and D won the match 7–4."
    assert say(won, "fa", PERSIAN_NAMES) == "علی و رضا بازی را ۷ به ۴ بردند."
    assert say(game.moves[-1], names={0: "Sara"}) == "Sara resigned."


def test_names_and_users_reasons_stay_as_they_are():
    name = "{0} <b>%s 12"
    for event in wire.events_for(matches.match("two")[9], 0):
        if hasattr(event, "seat"):
            assert name in say(event, "fa", [name, name])
    assert say("my lead", "fa") == "my lead"


def test_a_seat_with_no_name_goes_by_its_number():
    assert [seat_name(seat, names=["Sara", None]) for seat in range(3)] == [
        "Sara",
        "Seat 1",
        "Seat 2",
    ]
    assert side_name((0, 2), "fa") == "بازیکن ۰ و بازیکن ۲"
    assert (digits("7–10", "fa"), digits(10)) == ("۷–۱۰", "10")


@pytest.mark.parametrize(
    "call",
    [
        lambda: say(Card("AS"), "de"),
        lambda: say("text", None),
        lambda: say(CardSet(), "de"),
        lambda: say(None),
        lambda: say(["AS", "joker"]),
        lambda: say(hokm.new_game()),
        lambda: seat_name(0, names="Sara"),
    ],
)
def test_what_cannot_be_said_is_refused(call):
    with pytest.raises(HokmError):
        call()


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_only_an_exact_token_or_reason_stands_for_the_thing(lang):
    for thing in (*MOVES, *SelectionReason):
        assert say(str(thing), lang) == say(thing, lang)
    for text in ("qh", "QH KS", " QH", "Ruff", "queen of hearts"):
        assert say(text, lang) == text


def test_a_list_of_cards_is_said_in_its_order():
    assert say([Card("QH")], "fa") == "بی‌بی دل"
    assert say(("AS", Card("2C"))) == "ace of spades and two of clubs"


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_cards_are_read_back_as_sentences_give_them(lang):
    assert CardSet(f"the {say(DECK, lang)}.") == CardSet(DECK)


@pytest.mark.parametrize(
    ("phase", "text", "advice"),
    [
        ("play", "سلام", "«سلام» خوانده نشد؛ مثلاً بنویسید «بی‌بی دل» یا «۱۰ پیک»."),
        ("trump", "سلام", "«سلام» خوانده نشد؛ مثلاً بنویسید «حکم دل»."),
        ("bam", "سلام", "«سلام» خوانده نشد؛ مثلاً بنویسید «بام» یا «بس»."),
        ("play", "بی‌بی", "«بی‌بی» کامل نیست؛ خالش را هم بنویسید"),
        ("play", "دل", "«دل» کامل نیست؛ بنویسید کدام برگ"),
    ],
)
def test_unreadable_text_is_quoted_with_advice_for_the_phase(phase, text, advice):
    with pytest.raises(HokmError) as caught:
        hokm.parse_move(text, phase=phase)
    assert say(caught.value, "fa").startswith(advice)


@pytest.mark.parametrize("phase", ["trump", "discard", "draw", "play", "bam"])
def test_each_example_in_a_refusal_is_a_move_of_that_phase(phase):
    with pytest.raises(HokmError) as caught:
        hokm.parse_move("سلام", phase=phase)
    _, *examples = re.findall("«(.*?)»", say(caught.value, "fa"))
    assert {hokm.moves.phase_of(hokm.parse_move(each)) for each in examples} == {phase}


def test_only_a_repeated_card_gets_the_advice_to_give_each_once():
    for text, repeated in [("AS AS", True), ("joker", False)]:
        with pytest.raises(HokmError) as caught:
            CardSet(text)
        assert ("یک بار" in say(caught.value, "fa")) is repeated


def test_a_player_who_sent_a_bare_suit_is_not_told_about_functions():
    with pytest.raises(HokmError) as caught:
        engine.apply(hokm.new_game(hakem=0), 0, "دل")
    assert say(caught.value) == "To call hearts, write: trump hearts."
    assert "«حکم دل»" in say(caught.value, "fa")
