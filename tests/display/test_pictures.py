import subprocess
import sys
from pathlib import Path

import pytest

import hokm
from hokm import Card, CardSet, HokmError, Rules, Trick, engine, legal
from hokm.cards import ALL_CARDS, DECK
from hokm.display import labels, shapes, show, svg
from hokm.match import steps
from tests.display import tables
from tests.display.tables import RULE_SETS, SVG, cards_drawn, controls, parsed, place, texts

NAMES = ["Sara", "Dariush", "Mina", "Omid"]


def games(rules):
    return [*tables.match(rules)[::5], tables.match(rules)[-1]]


def midway(players, cards_down):
    return next(
        game
        for game in tables.match(Rules(players))
        if len(game.finished_tricks) == 2 and len(game.trick) == cards_down
    )


def test_each_card_shows_its_own_rank_and_suit():
    assert [list(cards_drawn(svg(card))) for card in DECK] == [[card] for card in DECK]


@pytest.mark.parametrize("card", [card for card in DECK if card.rank <= 10], ids=str)
def test_a_number_card_has_as_many_pips_as_its_rank(card):
    outlines = "".join(path.get("d") for path in parsed(svg(card)).iter(f"{SVG}path"))
    assert outlines.count("M") == card.rank + 2  # and one in each corner


@pytest.mark.parametrize("cards", [CardSet(), CardSet("AS 2C"), CardSet(DECK[:17]), ALL_CARDS])
def test_a_set_shows_all_of_its_cards(cards):
    assert set(cards_drawn(svg(cards))) == cards


@pytest.mark.parametrize(
    ("trump", "order"),
    [("D", "KD 3D AS 2S 9H"), ("S", "AS 2S 9H KD 3D"), ("naras", "9H 2S AS 3D KD")],
)
def test_a_hand_runs_from_trump_with_colours_by_turns_and_the_strongest_first(trump, order):
    rules = Rules(2, no_trump="naras")
    drawn = cards_drawn(svg(hokm.position("AS 2S 9H KD 3D", trump, rules=rules)))
    assert " ".join(map(str, sorted(drawn, key=lambda card: place(drawn[card])))) == order


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_a_view_shows_exactly_the_cards_that_its_seat_may_see(rules):
    for game in games(rules):
        for seat in (None, *range(rules.players)):
            view = game.view(seat)
            seen = {*view.hand, *view.trick, *(view.last_trick or ()), *view.discarded}
            assert set(cards_drawn(svg(view))) == seen | {view.offered} - {None}


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_markup_is_the_same_whatever_the_hidden_cards_are(lang):
    deck = list(DECK)
    swapped = deck[:5] + deck[10:15] + deck[5:10] + deck[15:]  # seats 1 and 2 swap five cards
    one, other = (
        engine.apply(hokm.new_game(hakem=0, decks=[cards]), 0, "trump:S")
        for cards in (deck, swapped)
    )
    assert svg(one, lang=lang) == svg(other, lang=lang) == svg(one.view(None), lang=lang)
    assert svg(one.view(0), lang=lang, controls=True) == svg(
        other.view(0), lang=lang, controls=True
    )
    assert svg(one.view(1), lang=lang) != svg(other.view(1), lang=lang)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_shows_every_hand_only_when_asked(players):
    game = midway(players, 1)
    held = {card for hand in game.hands for card in hand}
    assert not held & set(cards_drawn(game._repr_svg_()))
    assert held <= set(cards_drawn(svg(game, show_all=True)))


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_the_controls_are_the_legal_moves(rules):
    for game in [*games(rules), tables.at_a_kot(), tables.at_a_redeal()]:
        for view in map(game.view, range(game.rules.players)):
            found = controls(svg(view, controls=True))
            assert sorted(c.get("data-move") for c in found) == sorted(map(str, legal.moves(view)))
            assert all(c.get("tabindex") == "0" and c.get("aria-label") for c in found)
            assert not controls(svg(view))


def test_legal_cards_stand_above_the_others():
    view = hokm.position("AS KS QS JS 9S 2H 3H 4D 5D 6D 7C 8C 9C", "S", "KH")
    heights = {card: place(group)[1] for card, group in cards_drawn(svg(view)).items()}
    raised = {card for card in view.hand if heights[card] < heights[Card("AS")]}
    assert raised == CardSet("2H 3H")


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("players", [3, 4])
def test_the_seats_run_anticlockwise_from_the_viewer_at_the_bottom(players, lang):
    game = midway(players, 0)
    for viewer in range(players):
        drawn = cards_drawn(svg(game.view(viewer), lang=lang, trick=game.last_trick))
        places = {seat: place(drawn[card]) for seat, card in game.last_trick.plays}
        assert max(places, key=lambda seat: places[seat][1]) == viewer
        assert max(places, key=lambda seat: places[seat][0]) == (viewer + 1) % players
        assert min(places, key=lambda seat: places[seat][0]) == (viewer - 1) % players


def test_only_the_card_that_holds_the_trick_has_a_gold_edge():
    drawn = cards_drawn(svg(Trick("KH 2S AH", trump="S")))
    assert [card for card in drawn if drawn[card][0].get("fill") == shapes.GOLD] == [Card("2S")]


def test_the_highlighted_card_is_tinted():
    view = hokm.position("AS KS QS JS 9S 2H 3H 4D 5D 6D 7C 8C 9C", "S", "KH")
    drawn = cards_drawn(svg(view, highlight="three of hearts"))
    tinted = [card for card in drawn if drawn[card][1].get("fill") == shapes.SUGGESTED_PAPER]
    assert tinted == [Card("3H")]


def test_a_picture_is_an_exact_str_since_marimo_and_msgspec_drop_subclasses():
    game = midway(4, 1)
    for thing in Card("AS"), game.hands[0], game.trick, game.view(0), game:
        assert type(thing._repr_svg_()) is str
        assert show(thing, lang="fa")._repr_svg_() == svg(thing, lang="fa")
        assert show(thing)._repr_html_() is None


def test_a_pause_shows_the_finished_trick_and_offers_no_move():
    game = midway(4, 0)
    picture = svg(game.view(game.turn), names=NAMES, controls=True, trick=game.last_trick)
    assert f"{NAMES[game.turn]} took the trick." in texts(picture)
    assert not controls(picture)


def test_a_pause_on_the_deciding_trick_shows_that_hand_and_not_the_next_deal():
    game = next(game for game in tables.match(Rules()) if game.hand_number == 2)
    picture = svg(game.view(game.hakem), trick=game.last_trick)
    assert set(cards_drawn(picture)) == set(game.last_trick)
    assert {"Hand 1", "7", game.last_trick.trump.name.title()} <= set(texts(picture))


def test_the_text_alternative_tells_the_position():
    view = hokm.position("AS KS QS JS 9S 2H 3H 4D 5D 6D 7C 8C 9C", "S", "KH", score=(2, 5))
    root = parsed(svg(view, names=NAMES))
    assert root.get("role") == "img"
    assert root.get("aria-label") == root.find(f"{SVG}title").text
    for fact in (
        "Hakem: Sara. Trump: Spades.",
        "Dariush and Omid: tricks 0, score 5. Mina and Sara: tricks 0, score 2.",
        "On the table: king of hearts (Sara). Holding the trick: Sara. Dariush to play.",
        "Legal moves: two of hearts, three of hearts.",
    ):
        assert fact in root.get("aria-label")


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_a_picture_needs_nothing_that_viewers_strip_and_has_its_own_background(rules):
    for game in games(rules):
        view = game.view(game.turn)
        for picture in svg(view, controls=True), svg(game, show_all=True), svg(game.trick):
            root = parsed(picture)
            tags = {element.tag.removeprefix(SVG) for element in root.iter()}
            assert tags <= {"svg", "title", "g", "rect", "circle", "path", "text"}
            assert not {"id", "style", "class", "href"} & {a for e in root.iter() for a in e.attrib}
            felt = root.find(f"{SVG}rect")
            assert (felt.get("width"), felt.get("height")) == (
                root.get("width"),
                root.get("height"),
            )


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_a_view_is_within_30_kb(rules):
    names = ["نام بسیار بلند " * 9] * 4
    views = [game.view(game.turn) for game in games(rules)]
    pictures = [
        svg(view, names=names, lang="fa", controls=c) for view in views for c in (True, False)
    ]
    assert max(len(picture.encode()) for picture in pictures) < 30_000


def test_a_view_of_as_many_court_cards_as_can_be_drawn_in_full_is_within_30_kb():
    played = "2C 3C 4C 5C  6C 7C 8C 9C  2D 3D 4D 5D  6D 7D 8D 9D  KS QS JS"
    view = hokm.position("KH QH JH KD QD JD KC QC JC", "naras", played, rules=Rules(**tables.HOUSE))
    picture = svg(view, names=["نام بسیار بلند " * 9] * 4, lang="fa")
    assert 22_000 < len(picture.encode()) < 30_000


def test_persian_sentences_run_right_to_left_and_have_no_english():
    game = midway(4, 2)
    root = parsed(svg(game.view(game.turn), lang="fa"))
    worded = [t for t in root.iter(f"{SVG}text") if len(t.text) > 2]
    assert len(worded) > 10
    assert all(text.get("direction") == "rtl" for text in worded)
    shown = root.get("aria-label") + "".join(text.text for text in worded)
    assert not any(letter.isascii() and letter.isalnum() for letter in shown)


def test_every_label_takes_the_same_values_in_both_languages():
    assert all(en.count("{}") == fa.count("{}") for en, fa in labels.LABELS.values())


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<a>&\"'", "<a>&\"'"),
        ("{0}{}", "{0}{}"),
        ("a\x00b\nc\x1b", "a b c"),
        ("\u202eSara", "Sara"),
        ("a\ud800\uffffb", "a b"),
        ("  ", "Seat 0"),
        ("سارا", "سارا"),
    ],
    ids=ascii,
)
def test_names_stay_text(name, shown):
    game = midway(4, 3)
    for thing in game.view(0), game.trick:
        picture = svg(thing, names=[name])
        assert shown in texts(picture.encode())
        assert len(list(parsed(picture).iter())) == len(list(parsed(svg(thing)).iter()))


def test_a_name_in_the_other_script_cannot_reorder_its_sentence():
    game = midway(4, 1)
    assert "\u2068سارا\u2069 to play." in svg(game, names={game.turn: "سارا"})


def test_a_long_name_is_cut():
    picture = svg(midway(4, 1), names=["Abcdefghij" * 100_000])
    assert len(picture) < 30_000
    assert any(text.startswith("Abcde") and text.endswith("…") for text in texts(picture))


def test_a_resigned_match_says_so():
    game = engine.resign(midway(2, 1), 0)
    assert "Sara resigned. Dariush won the match 0–0." in texts(svg(game, names=NAMES))


def test_a_bam_is_announced_until_it_ends():
    game = engine.apply(tables.at_a_kot(), 0, "bam")
    assert "Bam! Seat 0 to play." in texts(svg(game))
    *_, last = steps(game, "basic")
    assert "Seat 0 and Seat 2 won the match 7–0." in texts(svg(last.after))


@pytest.mark.parametrize(
    ("thing", "options", "code"),
    [
        ("AS", {}, "missing_input"),
        (None, {}, "missing_input"),
        (Card("AS"), {"lang": "de"}, "bad_option"),
        (Card("AS"), {"controls": True}, "bad_option"),
        (hokm.new_game(seed=1), {"names": "Sara"}, "bad_option"),
        (hokm.new_game(seed=1), {"show_all": "no"}, "bad_option"),
        (hokm.new_game(seed=1).view(0), {"show_all": True}, "bad_option"),
        (hokm.new_game(seed=1), {"trick": Trick("AS", "S")}, "bad_trick"),
        (hokm.new_game(seed=1), {"trick": Trick("AS KS", "S", players=2)}, "bad_trick"),
        (hokm.new_game(seed=1), {"trick": "AS KS QS JS"}, "missing_input"),
        (hokm.new_game(seed=1), {"highlight": "what"}, "bad_move"),
    ],
)
def test_what_cannot_be_drawn_is_refused(thing, options, code):
    with pytest.raises(HokmError) as refusal:
        svg(thing, **options)
    assert refusal.value.code == code


def luminance(colour):
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [
        ("CREAM MIST GOLD", "FELT RAIL"),
        ("INK RED", "PAPER SHADED_PAPER SUGGESTED_PAPER"),
        ("INK", "GOLD"),
    ],
)
def test_text_has_the_contrast_that_wcag_aa_asks_for(inks, grounds):
    for ink in inks.split():
        for ground in grounds.split():
            dark, light = sorted(luminance(getattr(shapes, name)) for name in (ink, ground))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


def test_pictures_need_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import hokm; hokm.display.svg(hokm.new_game());"
        "loaded = {name.split('.')[0] for name in sys.modules.keys() - before};"
        "print(loaded - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'hokm'}\n"


def test_the_picture_in_the_readme_is_current():
    committed = Path(__file__).parents[2] / "docs/images/table.svg"
    assert committed.read_text("utf-8") == tables.readme_picture(), tables.readme_picture.__doc__
