import hashlib
import math
import os
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

import hokm
from hokm import CardSet, Rules, shuffle
from tests import rulebook
from tests.tabletop import play_until, refused, texts


def documented_numbers(seed_bytes, label, count):
    key = hashlib.sha256(seed_bytes).digest()
    stream = hashlib.shake_256(key + label.encode()).digest(8 * count)
    return [int.from_bytes(stream[8 * n : 8 * n + 8], "big") for n in range(count)]


def documented_deck(seed_bytes, label, rules):
    cards = rulebook.deck_for(rules.as_dict())
    numbers = documented_numbers(seed_bytes, label, len(cards))
    return [card for _, card in sorted(zip(numbers, cards, strict=True))]


def spread(counts, cells):
    """How many standard deviations a chi-square statistic lies from that of uniform counts."""
    expected = counts.total() / cells
    chi_square = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(chi_square - (cells - 1)) / math.sqrt(2 * (cells - 1))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("seed", "seed_bytes"),
    [
        (7, b"int:7"),
        (np.uint8(255), b"int:ff"),
        (-26, b"int:-1a"),
        (16**5000, b"int:1" + b"0" * 5000),
        ("7", b"str:7"),
        ("حکم", "str:حکم".encode()),
        (b"7", b"bytes:7"),
        ("", b"str:"),
    ],
    ids=range(8),
)
def test_decks_and_the_first_hakem_follow_the_documented_method(seed, seed_bytes, players):
    rules = Rules(players)
    game = hokm.new_game(rules, seed=seed)
    turned = documented_deck(seed_bytes, "hakem", rules)
    first_ace = [card[0] for card in turned].index("A")
    assert game.hakem == (documented_numbers(seed_bytes, "seat", 1)[0] + first_ace) % players
    game = play_until(game, lambda game: game.hand_number == 2)
    expected = [documented_deck(seed_bytes, f"deal:{deal}", rules) for deal in range(2)]
    assert [texts(deck) for deck in game.decks] == expected


def test_every_card_is_as_likely_in_every_place_and_after_every_other():
    decks = [shuffle.shuffled(Rules(), shuffle.key_from(n), "deal:0") for n in range(3000)]
    assert spread(Counter(pair for deck in decks for pair in enumerate(deck)), 52 * 52) < 4
    neighbours = Counter(pair for deck in decks for pair in pairwise(deck))
    assert spread(neighbours, 52 * 51) < 4


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seat_is_as_likely_to_be_the_first_hakem(players):
    rules = Rules(players)
    assert spread(Counter(hokm.new_game(rules, seed=n).hakem for n in range(2000)), players) < 4


def test_with_no_seed_each_game_takes_256_bits_from_the_system(monkeypatch):
    asked, urandom = [], os.urandom
    monkeypatch.setattr(os, "urandom", lambda size: asked.append(size) or urandom(size))
    assert hokm.new_game().decks != hokm.new_game().decks
    assert asked == [32, 32]


@pytest.mark.parametrize("seed", [1.0, True, [1], np.float64(1)])
def test_a_seed_is_an_integer_a_string_or_bytes(seed):
    with refused("bad_seed"):
        hokm.new_game(seed=seed)


def test_stacked_decks_come_first_and_the_seed_supplies_the_rest():
    decks = [rulebook.DECK, " ".join(reversed(rulebook.DECK))]
    stacked, plain = hokm.play_match(seed=1, decks=iter(decks)), hokm.play_match(seed=1)
    assert [texts(deck) for deck in stacked.decks[:2]] == [rulebook.DECK, rulebook.DECK[::-1]]
    assert stacked.decks[2] == plain.decks[2]


@pytest.mark.parametrize(
    ("players", "decks", "saying"),
    [
        (4, [rulebook.DECK[:51]], "needs 52 cards and has 51"),
        (4, [rulebook.DECK, [*rulebook.DECK[:51], "2C"]], "deck 2: 2C is repeated"),
        (4, [[*rulebook.DECK, "2C"]], "repeated"),
        (4, [[*rulebook.DECK[:51], "1S"]], "not a card"),
        (3, [rulebook.DECK], "2C"),
        (3, [rulebook.DECK[:51]], "2C"),
        (4, [set(rulebook.DECK)], "order"),
        (4, [None], "None"),
        (4, rulebook.DECK, "needs 52"),
        (4, " ".join(rulebook.DECK), "list of decks"),
        (4, None, "list of decks"),
    ],
    ids=range(11),
)
def test_a_deck_is_whole(players, decks, saying):
    with refused("bad_deck", saying):
        hokm.new_game(Rules(players), decks=decks)


def test_more_decks_than_any_match_needs_are_refused():
    with refused("too_large"):
        hokm.new_game(decks=iter(CardSet, None))
