import itertools
import json
import pickle

import numpy as np
import pytest
from hypothesis import given

from hokm import Rules, testing
from tests import rulebook
from tests.tabletop import refused, texts


def test_the_defaults_are_the_commonest_rules():
    assert Rules().as_dict() == rulebook.DEFAULTS
    assert repr(Rules()) == "Rules()"


@given(testing.rules())
def test_rules_paste_back_and_pass_through_json_and_pickle(rules):
    twins = [eval(repr(rules)), pickle.loads(pickle.dumps(rules)), rules.replace()]
    twins.append(Rules(**json.loads(json.dumps(rules.as_dict()))))
    assert all(twin == rules and hash(twin) == hash(rules) for twin in twins)
    assert texts(rules.cards) == rulebook.deck_for(rules.as_dict())


def test_equal_rules_are_equal_however_they_are_written():
    written = Rules(np.int8(3), no_trump=["نرس", "SARAS", "naras"], removed_card="دو دل")
    assert written == Rules(3, no_trump=("saras", "naras"), removed_card="2H")
    assert type(written.players) is int
    assert Rules(no_trump="saras").no_trump == ("saras",)


def test_rules_cannot_be_changed():
    with pytest.raises(AttributeError):
        Rules().target = 1


IMPOSSIBLE = {
    "players": [1, 5, 4.0, "4", True, None],
    "target": [0, 100, -1, 7.0, 10**5000],
    "kot_points": [0, 100],
    "hakem_kot_points": [0, 100],
    "no_trump": [["S"], ["sars nars"], True, None, [None]],
    "redeal": [1, "false", None],
    "bam": ["yes"],
    "removed_card": ["3C", "two", None],
    "first_to_seven": [0],
    "see_discard": [None],
}


@pytest.mark.parametrize("field", IMPOSSIBLE)
def test_impossible_rules_are_refused_by_field(field):
    for value in IMPOSSIBLE[field]:
        with refused("bad_rules", field):
            Rules(**{field: value})
        with refused("bad_rules", field):
            Rules().replace(**{field: value})


def test_partners_sit_opposite_and_otherwise_each_seat_is_a_side():
    sides = [[Rules(players).side_of(seat) for seat in range(players)] for players in (2, 3, 4)]
    assert sides == [[0, 1], [0, 1, 2], [0, 1, 0, 1]]
    with refused("bad_seat"):
        Rules(3).side_of(3)


@pytest.mark.parametrize(
    ("tricks", "winner", "first_to_seven"),
    [
        ((7, 0, 0), 0, 0),
        ((7, 1, 0), None, 0),
        ((7, 4, 3), None, 0),
        ((8, 3, 1), None, None),
        ((7, 4, 4), 0, 0),
        ((8, 2, 2), 0, None),
        ((9, 4, 1), 0, None),
        ((6, 6, 5), 2, 2),
        ((7, 7, 3), 2, None),
        ((8, 8, 1), 2, None),
    ],
)
def test_how_three_players_hands_end(tricks, winner, first_to_seven):
    for order in itertools.permutations(range(3)):
        counts = [tricks[place] for place in order]
        assert Rules(3).hand_winner(counts) == (None if winner is None else order.index(winner))
        if first_to_seven is not None:  # the others cannot arise under that rule
            assert Rules(3, first_to_seven=True).hand_winner(counts) == order.index(first_to_seven)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("first_to_seven", [False, True])
def test_every_count_that_can_arise_ends_as_the_rulebook_says(players, first_to_seven):
    rules = Rules(players, first_to_seven=first_to_seven)
    counts = {(0,) * rules.sides}
    while counts:
        undecided = []
        for tricks in counts:
            end = rulebook.hand_end(tricks, players, first_to_seven)
            assert rules.hand_winner(tricks) == (end and end[0])
            undecided += [] if end else [tricks]
        counts = {
            (*tricks[:side], tricks[side] + 1, *tricks[side + 1 :])
            for tricks in undecided
            for side in range(rules.sides)
        }


@pytest.mark.parametrize("tricks", [(7,), (1, 2, 3), (-1, 0), (7, 7)])
def test_an_impossible_count_of_tricks_is_refused(tricks):
    with refused("bad_position"):
        Rules().hand_winner(tricks)


def test_replacing_a_rule_that_does_not_exist_is_refused():
    with refused("bad_rules", "no rule 'goal'"):
        Rules().replace(goal=3)


def test_partners_sit_opposite_and_otherwise_a_seat_is_its_own_side():
    assert [Rules(players).seats_of(1) for players in (2, 3, 4)] == [(1,), (1,), (1, 3)]
