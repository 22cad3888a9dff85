"""Matches that between them reach every kind of move, for the tests of what is saved and sent."""

import copy
import random
from functools import cache

from hokm import Choice, Rules, engine, legal, new_game
from hokm.rules import dealing_order
from tests import rulebook

HOUSE = {"no_trump": ("saras", "naras", "as_naras"), "redeal": True, "bam": True}
JUNK = (None, True, False, -1, 0, 1, 2, 3, 7, 10**30, 1.5, "", "AS", "2C", "S", "over", "\ud800")
JUNK += ([], [0], ["AS"], [[0, "AS"]], [None, None], {}, {"cards": []})


def sweeping_deck(rules, sweeper=0):
    """With seat 0 as hakem, one seat gets every spade: a kot if spades are trump."""
    rest = rulebook.deck_for(rules.as_dict())
    order = dealing_order(rules.packets, rules.players, hakem=0)
    return [rest.pop() if seat == sweeper else rest.pop(0) for seat in order] + rest


def poor_deck(rules):
    """The hakem's five cards hold no honour."""
    return sorted(rulebook.deck_for(rules.as_dict()), key=lambda card: card[0] in "AKQJ")


def played(game, seed=0, first=(), moves=10**6):
    """Every game from this one on. Play is random, but a move in `first` is made when it can be."""
    chance, games = random.Random(seed), [game]
    while not game.is_over and len(games) <= moves:
        options = legal.moves(game.view(game.turn))
        wanted = [move for move in options if str(move) in first]
        game = engine.apply(game, game.turn, chance.choice(wanted or options))
        games.append(game)
    return games


def _plain(rules, **options):
    return played(new_game(rules, seed=repr(rules), **options), first=[Choice.REDEAL])


def _kot(rules, choice, trump="trump:S"):
    decks = [poor_deck(rules), sweeping_deck(rules)]
    game = engine.apply(new_game(rules, seed=1, hakem=0, decks=decks), 0, "redeal")
    return [engine.rewind(game, 0), *played(game, first=[trump, choice])]


def _failed_bam():
    rules = Rules(target=3, bam=True)
    deck = sweeping_deck(rules)
    low, heart = deck.index("2S"), deck.index("2H")
    deck[low], deck[heart] = deck[heart], deck[low]
    spades = [card for card in deck if card[1] == "S"]
    return played(new_game(rules, seed=1, hakem=0, decks=[deck]), first=["trump:S", "bam", *spades])


def _resigned(rules, moves, seat):
    games = played(new_game(rules, seed=moves), moves=moves)
    return [*games, engine.resign(games[-1], seat)]


_MATCHES = {
    "four": lambda: _plain(Rules(target=2)),
    "three": lambda: _plain(Rules(3, target=2, removed_card="2H"), hakem=2),
    "two": lambda: _plain(Rules(2, target=2)),
    "four-house": lambda: _plain(Rules(target=2, **HOUSE), decks=[poor_deck(Rules())] * 9),
    "three-house": lambda: _plain(Rules(3, target=2, first_to_seven=True, **HOUSE)),
    "two-house": lambda: _plain(Rules(2, target=2, see_discard=False, **HOUSE)),
    "bam": lambda: _kot(Rules(**HOUSE), "bam"),
    "bam-failed": _failed_bam,
    "stop-wins": lambda: _kot(Rules(target=2, **HOUSE), "stop"),
    "stop-goes-on": lambda: _kot(Rules(3, target=3, **HOUSE), "stop"),
    "resigned-at-once": lambda: _resigned(Rules(), 0, 3),
    "resigned-drawing": lambda: _resigned(Rules(2), 9, 1),
    "resigned-later": lambda: _resigned(Rules(3), 71, 1),
}
NAMES = tuple(_MATCHES)


@cache
def match(name):
    """The game at every version of a match."""
    return _MATCHES[name]()


def viewers(game):
    return [*range(game.rules.players), None]


def mutated(data, chance):
    """Parsed JSON with one part replaced, removed, repeated, nudged or swapped with another."""
    data = copy.deepcopy(data)
    parent, key = data, chance.choice(list(data))
    while parent[key] and isinstance(parent[key], list | dict) and chance.random() < 0.8:
        parent = parent[key]
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    value, how = parent[key], chance.randrange(6)
    if how == 0:
        del parent[key]
    elif how == 1 and isinstance(parent, list):
        parent.insert(key, value)
    elif how > 2 and isinstance(value, int):
        parent[key] = not value if isinstance(value, bool) else value + chance.choice((-1, 1))
    elif how > 2 and isinstance(value, str):
        tokens = value.split(" ")
        one, other = chance.randrange(len(tokens)), chance.randrange(len(tokens))
        if one == other:
            tokens[one] = chance.choice(rulebook.DECK)
        tokens[one], tokens[other] = tokens[other], tokens[one]
        parent[key] = " ".join(tokens)
    else:
        parent[key] = chance.choice(JUNK)
    return data
