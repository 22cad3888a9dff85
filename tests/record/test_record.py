import hashlib
import json
import random
from pathlib import Path

import pytest

import hokm
from hokm import HokmError, Rules, engine, record
from tests import rulebook
from tests.wire import matches

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.json"))


def saved(name="four"):
    return json.loads(hokm.dumps(matches.match(name)[-1]))


def refusal(data):
    with pytest.raises(HokmError) as caught:
        hokm.loads(json.dumps(data) if isinstance(data, dict) else data)
    assert "\n" not in caught.value.message and len(caught.value.message) < 300
    return caught.value


@pytest.mark.parametrize("name", matches.NAMES)
def test_a_game_loads_equal_at_every_move(name):
    for game in matches.match(name):
        assert hokm.loads(hokm.dumps(game)) == game


@pytest.mark.parametrize("name", matches.NAMES)
def test_replay_gives_the_game_at_each_version(name):
    games = matches.match(name)
    assert record.replay(games[-1]) == games


@pytest.mark.parametrize("stacked", [0, 1, 3])
def test_a_loaded_game_goes_on_with_the_same_decks(stacked):
    decks = [matches.poor_deck(Rules())] * stacked
    games = matches.played(hokm.new_game(decks=decks, seed=5))
    loaded = hokm.loads(hokm.dumps(games[20]))
    for move in games[-1].moves[20:]:
        loaded = engine.apply(loaded, loaded.turn, move)
    assert len(loaded.decks) > stacked and loaded == games[-1]


def test_the_longest_match_fits_well_inside_the_size_limit():
    rules = Rules(3, target=99, kot_points=1, hakem_kot_points=1, redeal=True)
    game = hokm.new_game(rules, seed=1, decks=[matches.poor_deck(rules)] * 1000)
    game = matches.played(game, first=["redeal"])[-1]
    text = hokm.dumps(game)
    assert len(game.decks) > 500 and len(text) < record.MAX_SIZE / 4
    assert hokm.loads(text) == game


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
        lambda text: json.dumps(json.loads(text), separators=(",", ":")),
    ],
)
def test_marks_line_ends_and_indents_change_nothing(saved_as):
    game = matches.match("two")[60]
    assert hokm.loads(saved_as(hokm.dumps(game))) == game


def test_an_illegal_move_is_named_with_its_deal_and_place():
    data = saved()
    moves = data["deals"][1]["moves"].split()
    moves[2] = moves[1]
    data["deals"][1]["moves"] = " ".join(moves)
    error = refusal(data)
    assert (error.code, error.details) == ("bad_record", {"deal": 2, "move": 3})
    assert f"deal 2, move 3 ('{moves[1]}'): you do not hold" in error.message


def _swap_last_cards(deal):
    *rest, one, other = deal["deck"].split()
    deal["deck"] = " ".join([*rest, other, one])


def _move_to_next_deal(deals):
    deals[0]["moves"] += " " + deals[1]["moves"]


@pytest.mark.parametrize(
    ("name", "damage", "named"),
    [
        ("four", lambda d: d.update(version=5), "it states version 5, but its moves give"),
        ("four", lambda d: d.update(score=[9, 9]), "it states score [9, 9]"),
        ("four", lambda d: d.update(hakem=(d["hakem"] + 1) % 4), "the key draws seat"),
        ("three", lambda d: d.update(key="0" * 64), "deal 1 is not the one that the key deals"),
        ("four", lambda d: d.update(key=d["key"][1:]), "the key must be 64"),
        ("four", lambda d: _swap_last_cards(d["deals"][1]), "the deck of deal 2"),
        ("four", lambda d: d["deals"].pop(), "cut short"),
        ("four", lambda d: d["deals"].append(d["deals"][0]), "whose moves do not finish it"),
        ("four", lambda d: d["deals"][0].update(moves="trump:S"), "deal 2 follows deal 1"),
        ("four", lambda d: _move_to_next_deal(d["deals"]), "the deal is already over"),
        ("four", lambda d: d["deals"][0].update(moves="trump:X"), "no such move"),
        ("four", lambda d: d["deals"].clear(), "no deals"),
        ("four", lambda d: d["rules"].update(players=5), "players must be"),
        ("four", lambda d: d.pop("score"), "no field 'score'"),
        ("four", lambda d: d.update(note="mine"), "unknown field, 'note'"),
        ("bam", lambda d: d.update(stacked=3), "does not fit next_decks"),
        ("bam", lambda d: d["deals"][0].update(deck="AS"), "deal 1 needs 52 cards"),
        # No move depends on these, so only the checksum can tell.
        ("bam", lambda d: d.update(key="0" * 64), "checksum"),
        ("bam", lambda d: _swap_last_cards(d["deals"][0]), "checksum"),
        ("resigned-later", lambda d: d["rules"].update(target=9), "checksum"),
    ],
)
def test_damage_is_refused_and_named(name, damage, named):
    data = saved(name)
    damage(data)
    error = refusal(data)
    assert error.code == "bad_record" and named in error.message


def test_a_record_cut_anywhere_is_refused():
    text = hokm.dumps(matches.match("two")[30]).strip()
    assert {refusal(text[:cut]).code for cut in range(len(text))} == {"bad_record"}
    assert "cut short" in refusal(text[:400]).message


def test_a_newer_format_says_so():
    error = refusal({"hokm_record": 2, "anything": "else"})
    assert error.code == "bad_record" and "newer" in error.message and "upgrade" in error.message


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        pytest.param(" " * 1_000_001, "too_large", "1 MB", id="long"),
        pytest.param("[" * 400_000, "bad_record", "nested", id="deep"),
        pytest.param('{"a":' * 1500, "bad_record", "", id="deep-objects"),
        pytest.param('{"version": ' + "9" * 900_000 + "}", "bad_record", "huge", id="number"),
        ('{"hokm_record": 1e999999}', "bad_record", "not a record"),
        ('{"hokm_record": true}', "bad_record", "not a record"),
        ("", "bad_record", "empty"),
        ("[]", "bad_record", "not a record"),
        ("null", "bad_record", "not a record"),
        (b"\x89PNG\r\n", "bad_record", "UTF-8"),
        ("\ud800", "bad_record", "UTF-8"),
        (None, "bad_record", "hokm.dumps"),
    ],
)
def test_what_is_no_record_is_refused(text, code, named):
    error = refusal(text)
    assert error.code == code and named in error.message


def test_a_mutated_record_loads_the_same_game_or_is_refused():
    chance = random.Random(1)
    for name in matches.NAMES:
        game, data = matches.match(name)[-1], saved(name)
        for _ in range(150):
            try:
                assert hokm.loads(json.dumps(matches.mutated(data, chance))) == game
            except HokmError as error:
                assert error.code == "bad_record"
                assert data["key"][:10] not in error.message


def test_there_is_a_sample_for_each_number_of_players():
    assert {json.loads(path.read_bytes())["rules"]["players"] for path in SAMPLES} == {2, 3, 4}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_of_format_1_loads_for_ever(path):
    """The samples are never written again. If this fails, people's saved games no longer load."""
    data, game = json.loads(path.read_bytes()), hokm.loads(path.read_bytes())
    book = rulebook.Match(data["rules"], [d["deck"].split() for d in data["deals"]], data["hakem"])
    for token in " ".join(deal["moves"] for deal in data["deals"]).split():
        if token.startswith("resign:"):
            book.resign(int(token[-1]))
        else:
            book.apply(book.turn, token)
    assert (game.version, list(game.score), game.winner) == (book.version, book.score, book.winner)
    assert [list(map(str, hand)) for hand in game.hands] == [
        book.hand_of(seat) for seat in range(book.players)
    ]
    assert json.loads(hokm.dumps(game)) == data


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_the_checksum_and_decks_are_as_the_docs_define_them(path):
    data = json.loads(path.read_bytes())
    stated = data.pop("checksum")
    text = json.dumps(data, sort_keys=True).replace('": ', '":').replace(", ", ",")
    assert hashlib.sha256(text.encode()).hexdigest().startswith(stated)
    cards = rulebook.deck_for(data["rules"])
    for number, deal in list(enumerate(data["deals"]))[data["stacked"] :]:
        stream = hashlib.shake_256(bytes.fromhex(data["key"]) + b"deal:%d" % number).digest(8 * 52)
        drawn = {card: stream[8 * place :][:8] for place, card in enumerate(cards)}
        assert deal["deck"].split() == sorted(cards, key=drawn.get)
