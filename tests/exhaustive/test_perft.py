"""Perft: how many different sequences of 1, 2, 3 ... legal moves follow a fixed position.

One wrong legal move, trick winner or end of a hand, anywhere in the tree, changes the counts.
"""

import pickle

import pytest

from hokm import Rules, engine, legal
from hokm.testing import game_from
from tests import rulebook

# The rules, the first deck, the moves so far and the counts. Later decks are in sorted order.
POSITIONS = {
    "four players from the call": (
        {},
        "KC 8D 2C 9S 9H 8S 9D 6C 3S 7H TC JD 4D TH QS 8H TS 5D 4S 6H JS QH KS 7S 7D QD "
        "QC 2H 6D 8C KH 4H 3C AS JH 5C AD 7C JC 3H TD 9C 2S 5S KD 5H 4C AH 3D AC 2D 6S",
        "",
        [4, 52, 168, 456, 1432, 17184],
    ),
    "three players from the call": (
        {"players": 3},
        "7C 4S 8H 9D AH 3S 6C 3D 9S QH 2S 4D AC 7S QS 5C QC KH TH 9H 8S TD 9C 6S 8D 4C "
        "TC JS KS JD 2D 4H 5S KC 7H 3H 8C AS 6D TS 5D JH KD 5H AD JC 7D 3C 2H QD 6H",
        "",
        [4, 68, 292, 1180, 18880],
    ),
    "two players into the draws": (
        {"players": 2},
        "QD 7C 4D KH QH 5D JS QS QC 2C 8C 9C 9H 6S TH 5S 7D 2D 8D AC JH 4S JD 6H 5H TD "
        "9S KD 7S KC 3S 3C 4C 8H 6D AH 2S 3D 8S 5C 4H 2H AS 6C JC 3H KS 7H 9D TC TS AD",
        "trump:S",
        [5, 20, 60, 300, 1200, 2400, 4800],
    ),
    "two players out of the draws": (
        {"players": 2},
        "8D JD 4D QC JC 4S 6D 5H JS QH 2S TS 3H TD 9S KC 2H KS 2C 8H 7C 9C 8S AH 4H AC "
        "KH TC 6S 4C JH TH 5S 7S 3C 9H 6H QS KD 5D 7H 2D 5C 7D AD 3D 8C 6C AS QD 9D 3S",
        "trump:S discard:8D discard:JC discard:QC discard:QH discard:4S keep keep pass "
        "keep keep pass pass pass keep pass keep keep pass keep keep pass keep keep",
        [2, 4, 8, 104, 352, 4224, 13520],
    ),
    "redeals and no-trump calls": (
        {"redeal": True, "no_trump": ["saras", "naras", "as_naras"]},
        "6D 3D 2D TD 4H KS QC 6S 8S 2S KD TC 5S 7D 9D 3H KH 2C 5H 7C 8H 4D TH 5D 6C 8C "
        "QH 5C 3S KC 8D 9S 4C 7S TS 9H AD JH JD QD 9C 7H AC QS 4S 2H AH JS 3C JC 6H AS",
        "",
        [8, 99, 973, 3780, 44366],
    ),
    "naras through the end of a hand": (
        {"no_trump": ["naras"]},
        "9C AS 7H 6H 2C 8H 7S KD TS 4S TD 6C 8D AC 4D TC KC 4H JD 3D QH JC JS 9S 6D AD "
        "9D KS 4C 7D 3S 5C 3C AH 8S 9H QS JH QD 5H 5D TH 6S 8C 2H 5S 2D KH 3H 2S 7C QC",
        "trump:naras QS TS 5S 8S 3S 2S AS 6S 3H 7H 8H KH KC JC 8C 6C 5C QC 9C 6D 4C 3C "
        "2C AD JH TH 2H 9H 7D 3D QD 5D JD JS KD 8D 4D AH 9S 9D",
        [5, 65, 215, 655, 6075],
    ),
    "three players into a tie and the end of the match": (
        {"players": 3, "target": 1},
        "4H 8S 2D 8C 8D KD 3C 3D QD 5C TD 9S 2S 7D 8H 6D 7S 2H 5D KC AC 3H JH 4D 6H KS "
        "QC TC AH AS 5H 5S TS 4S 7H 7C 9C JS 9D 6C AD 9H 6S JD TH KH JC QS 4C QH 3S",
        "trump:S 4H 7H QH 9D AD JD 6D 3D 4D AH KH 6H 8C 5C 9C 7D 5D QD KC 4C TC KD TD "
        "8D 5S KS AS 6C AC 7C 3C QC 2H 9S 8S TS JC 8H 9H TH 2S 5H",
        [3, 6, 6, 12, 16, 32, 32, 32, 32],
    ),
    "a kot and a bam": (
        {"bam": True},
        "JH 5C TH 7D 8S 4D 5D 9S 8H 6C AS JD 7H AD QH 9C 2D KH JC 9H KD AC 6D 9D TC 6S "
        "KC 5S KS TS 4C 3S 3H 5H 7C 8C QC 2S 3D AH 4S 2H 4H TD 3C QS 8D 7S 6H 2C QD JS",
        "trump:S JH 4H QH 9H AD 2D 6D TD 3C 8C AC KC KD 4D JD QD AH 2H 7H 3H 2S 4S QS JS 8D JC",
        [3, 3, 6, 30, 242, 685, 2328, 18221],
    ),
}
each_position = pytest.mark.parametrize("position", POSITIONS.values(), ids=list(POSITIONS))


def perft(start, moves_of, after, depth):
    counts, level = [], [start]
    while True:
        branches = [(node, move) for node in level for move in moves_of(node)]
        counts.append(len(branches))
        if len(counts) == depth:
            return counts
        level = [after(node, move) for node, move in branches]


def decks_for(rules, deck):
    return [deck.split(), *[rulebook.deck_for(rules)] * 2]


@each_position
def test_the_engine_has_the_pinned_counts(position):
    rules, deck, moves, counts = position

    def moves_of(game):
        return legal.moves(game.view(game.turn))

    def after(game, move):
        return engine.apply(game, game.turn, move)

    start = game_from(Rules(**rules), decks=decks_for(rules, deck), moves=moves)
    assert perft(start, moves_of, after, len(counts)) == counts


@pytest.mark.full
@each_position
def test_the_pinned_counts_are_the_rulebooks(position):
    rules, deck, moves, counts = position

    def after(match, move):
        match = pickle.loads(pickle.dumps(match))
        match.apply(match.turn, move)
        return match

    start = rulebook.Match(rules, decks_for(rules, deck), hakem=0)
    for move in moves.split():
        start.apply(start.turn, move)
    assert perft(start, lambda match: match.legal_moves(match.turn), after, len(counts)) == counts
