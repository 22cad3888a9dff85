"""Whatever a reader is given, it refuses in one clear line or returns something sound.

The inputs are real ones, changed a little. Checksums and derived fields are then made to fit, as
a forger would, so that most inputs get past the first checks.
"""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random
from unittest import mock
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

import hokm
from hokm import Card, CardSet, HokmError, Phase, Suit, display, fair, legal, record, wire, words
from hokm.cards import read_cards, spelling
from hokm.moves import MOVES
from hokm.wire import decoding
from tests import rulebook
from tests.tabletop import last_of, seen, texts
from tests.wire import matches

SPOKEN = [form for move in MOVES for form in (str(move), words.say(move), words.say(move, "fa"))]
ODDITIES = [*spelling.SUITS, "as", "of", " and ", " و ", "۱۰", *"١²½ﷺİß:-_,،;'\\%{<"]
ODDITIES += [*" \t\n\0\x1b\x85\u0301\u200c\u2028\u202e\ufe0f\ufeff\ud800", "9" * 5000, "as " * 9]
BOTS = [hokm.bots.get(name) for name in ("random", "basic", "counting", "neural")]
BOTS.append(hokm.bots.get("search", layouts=4))
SCALES = [1, pytest.param(15, marks=pytest.mark.full)]


@cache
def validator(kind):
    return Draft202012Validator(wire.schema(kind))


def attempt(read, given, codes):
    """What a reader returns, or `None` after a refusal that can be shown and sent to anyone."""
    try:
        return read(given)
    except HokmError as error:
        assert error.code in codes, error
        assert error.message.isprintable() and len(error.message) < 400, error
        assert words.say(error).encode() and words.say(error, "fa").encode()
        json.dumps(wire.encode(error), allow_nan=False)
    return None


def check_cards(text):
    for read in (Card, CardSet, Suit.parse):
        if (found := attempt(read, text, ["bad_card"])) is not None:
            assert read(str(found)) == found
            assert all(read(words.say(found, lang)) == found for lang in words.LANGUAGES)
    cards = attempt(read_cards, text, ["bad_card"])
    if cards is not None and len(text) < spelling.MAX_TEXT - 4:
        assert read_cards(f"\ufeff {text}\r\n") == cards
    return cards is not None


def check_move(text):
    found = [
        attempt(lambda text, phase=phase: hokm.parse_move(text, phase=phase), text, ["bad_move"])
        for phase in (None, Phase.TRUMP, Phase.DISCARD)
    ]
    for move in filter(None, found):
        assert move in MOVES
        assert hokm.parse_move(str(move)) == hokm.parse_move(words.say(move, "fa")) == move
    return any(found)


def check_view(data):
    view = attempt(wire.decode_view, data, ["bad_position"])
    if view is not None:
        assert wire.decode_view(json.loads(json.dumps(wire.encode(view)))) == view
    return view


def check_use_of(view):
    validator("view").validate(wire.encode(view))
    for lang in words.LANGUAGES:
        ElementTree.fromstring(display.svg(view, lang=lang))
    for bot in BOTS if legal.moves(view) else ():
        move, reason = bot(view)
        legal.check(view, move)
        assert all(words.say(said, lang) for said in (move, reason) for lang in words.LANGUAGES)


def check_record(text):
    game = attempt(hokm.loads, text, ["bad_record", "too_large"])
    if game is not None:
        assert hokm.loads(hokm.dumps(game)) == game
        _, book = last_of(game)
        assert seen(game.view(0)) == book.sees(0)
        assert texts(legal.moves(game.view(game.turn))) == book.legal_moves(book.turn)
    return game is not None


def mutated_text(chance):
    text = chance.choice(" ,\n").join(chance.choices(SPOKEN, k=chance.choice([1, 1, 1, 2, 5])))
    for _ in range(chance.randint(1, 3)):
        start = chance.choice([0, len(text), chance.randint(0, len(text))])
        piece = chance.choice(["", text[start:], chance.choice(ODDITIES), chance.choice(ODDITIES)])
        text = text[:start] + piece + text[start + chance.choice([0, 0, 1, 3]) :]
    return text


def with_cards_swapped(data, chance):
    """Two cards change places wherever they stand, which often leaves a possible game."""
    one, other = chance.sample(rulebook.DECK, 2)
    swap = {one: other, other: one}
    return json.loads(re.sub(rf"\b({one}|{other})\b", lambda at: swap[at[0]], json.dumps(data)))


def forged(data, chance, honest):
    """`data` with a few changes, some of them fields taken from other honest data."""
    for _ in range(chance.randint(1, 3)):
        how = chance.randrange(4)
        if how == 0:
            data = with_cards_swapped(data, chance)
        elif how == 1:
            field, value = chance.choice(list(honest(chance).items()))
            data = data | {field: value}
        else:
            data = matches.mutated(data, chance)
    return data


def some_game(chance):
    return chance.choice(matches.match(chance.choice(matches.NAMES)))


def honest_view(chance):
    game = some_game(chance)
    return wire.encode(game.view(chance.choice([game.turn] * 9 + matches.viewers(game))))


def forged_view(chance):
    data = forged(honest_view(chance), chance, honest_view)
    with mock.patch.object(decoding, "_check_agreement"), suppress(HokmError):
        return wire.encode(wire.decode_view(data)) if chance.random() < 0.8 else data
    return data


def honest_record(chance):
    return json.loads(hokm.dumps(some_game(chance)))


def forged_record(chance):
    data = forged(honest_record(chance), chance, honest_record)
    data.pop("checksum", None)
    return json.dumps(data | {"checksum": record._checksum(data)})


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("check", [check_cards, check_move])
def test_mutated_text_is_refused_or_reads_back_the_same(check, scale):
    chance, tries = Random(scale), 1500 * scale
    assert 0.03 < sum(check(mutated_text(chance)) for _ in range(tries)) / tries < 0.9


@pytest.mark.parametrize("name", ["bam", "bam-failed"])
def test_every_bot_and_picture_can_use_a_view_from_the_middle_of_a_bam(name):
    for game in [game for game in matches.match(name) if game.bam][::3]:
        check_use_of(check_view(wire.encode(game.view(game.turn))))


@pytest.mark.parametrize("scale", SCALES)
def test_a_forged_view_is_refused_or_every_bot_and_picture_can_use_it(scale):
    chance, tries = Random(scale), 150 * scale
    accepted = list(filter(None, (check_view(forged_view(chance)) for _ in range(tries))))
    assert 0.1 < len(accepted) / tries < 0.9
    for view in accepted:
        check_use_of(view)


@pytest.mark.parametrize("scale", SCALES)
def test_a_forged_record_is_refused_or_is_a_game_by_the_rulebook(scale):
    chance, tries = Random(scale), 300 * scale
    assert 0.03 < sum(check_record(forged_record(chance)) for _ in range(tries)) / tries < 0.9


@pytest.mark.parametrize("scale", SCALES)
def test_a_changed_opening_never_verifies(scale):
    chance = Random(scale)
    for name in matches.NAMES:
        opening = fair.opening(matches.match(name)[-1])
        for _ in range(30 * scale):
            data = matches.mutated(opening.as_dict(), chance)
            if attempt(
                lambda data, to=opening: fair.verify(to.commitment, data), data, ["bad_deck"]
            ):
                assert data | {"type": "opening"} == opening.as_dict()
