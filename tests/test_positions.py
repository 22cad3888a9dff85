from itertools import islice

import pytest

import hokm
from hokm import CardSet, HokmError, Rules, legal, position
from hokm.match import steps

HAND = "AS 3S 2S KH JH 5H QD 8D 4D 9C 7C 5C 3C"
FIVE = "9S 3S 5D 9H 2C"
TWO, BAM = Rules(2), Rules(bam=True)
KOT = " ".join(f"{rank}S {rank}H {rank}D {rank}C" for rank in "2345678")
SPADES = "9S TS JS QS KS AS"
HOUSE = {"redeal": True, "bam": True, "no_trump": ("saras", "naras", "as_naras")}
FACTS = (
    *("rules", "phase", "turn", "seat", "hakem", "trump", "redeals", "trick", "finished_tricks"),
    *("hand", "hand_sizes", "tricks", "score", "offered", "discarded", "kept", "bam"),
)


def typed_in(view, **changes):
    given = {
        "hand": str(view.hand),
        "played": " ".join(str(card) for _, card in view.plays),
        **{name: getattr(view, name) for name in ("trump", "hakem", "rules", "score", "redeals")},
        **{name: getattr(view, name) for name in ("bam", "offered", "discarded", "kept")},
    }
    return position(**given | changes)


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(4, **HOUSE), Rules(3, **HOUSE), TWO, Rules(2, see_discard=False, **HOUSE)],
    ids=repr,
)
def test_every_decision_of_a_real_match_can_be_typed_in(rules):
    for step in islice(steps(hokm.new_game(rules, seed=5), "random"), 400):
        view = step.before.view(step.seat)
        # Nothing else tells the hakem's first discard from the other player's.
        typed = typed_in(view, seat=view.seat if view.phase == "discard" else None)
        assert [getattr(typed, name) for name in FACTS] == [getattr(view, name) for name in FACTS]
        assert legal.moves(typed) == legal.moves(view)
        if view.hand_number == 1:
            assert typed == view


def test_five_cards_and_no_trump_are_the_hakems_call():
    view = position(FIVE, hakem=2, rules=Rules(redeal=True))
    assert (view.phase, view.seat) == ("trump", 2)
    assert "redeal" in legal.moves(view)
    assert "redeal" not in legal.moves(position(FIVE, rules=Rules(redeal=True), redeals=2))


def test_cards_and_calls_are_read_in_any_spelling():
    typed = position(HAND.lower().split(), trump="پیک", played="۲ دل، three of hearts")
    assert typed == position(HAND, trump="S", played="2H 3H")


def test_after_a_kot_bam_is_still_to_choose_unless_play_went_on():
    assert position(SPADES, "S", KOT, rules=BAM).phase == "bam"
    chosen = position(SPADES, "S", KOT, rules=BAM, bam=True)
    assert (chosen.phase, chosen.bam) == ("play", True)
    assert position("9H TH JH QH KH AH", "S", KOT + " 9S", rules=BAM).bam


@pytest.mark.parametrize(
    ("given", "phase", "seat", "draws"),
    [
        ({"hand": FIVE}, "discard", 0, 0),
        ({"hand": FIVE, "seat": 1}, "discard", 1, 0),
        ({"hand": "AS 3S", "offered": "KD"}, "draw", 0, 0),
        ({"hand": FIVE, "offered": "KD"}, "draw", 0, 6),
        ({"hand": FIVE, "offered": "KD", "seat": 1}, "draw", 1, 5),
        ({"hand": "AS 3S 2S", "offered": "KD", "kept": "keep"}, "draw", 1, 1),
        ({"hand": "AS 3S 2S", "offered": "KD", "discarded": "2C 3C"}, "draw", 1, 1),
        ({"hand": HAND}, "play", 0, 21),
        ({"hand": HAND, "played": "2H"}, "play", 1, 21),
    ],
)
def test_a_two_player_step_is_worked_out_from_what_is_given(given, phase, seat, draws):
    view = position(trump="S", rules=TWO, **given)
    assert (view.phase, view.seat, len(view.kept)) == (phase, seat, draws)


IMPOSSIBLE = [
    ({"hand": HAND + " AS"}, "AS is repeated"),
    ({"played": "2H 2H"}, "2H is repeated"),
    ({"played": "AS"}, "AS is in both hand and played"),
    ({"played": CardSet("2H 3H")}, "no order"),
    ({"hand": "AS 3S 5D", "played": "KH 4H 7H"}, "seat 3 is on turn and must hold 13"),
    ({"hand": ""}, "must hold 13"),
    ({"played": "2H 3H 4H 6H"}, "must hold 12"),
    ({"trump": None}, "trump is named on 5 cards"),
    ({"trump": None, "hand": "AS KS"}, "must hold 5"),
    ({"trump": None, "hand": FIVE, "played": "2H"}, "trump is named"),
    ({"trump": "saras"}, "saras is not played at this table"),
    ({"trump": "purple"}, "not a call"),
    ({"seat": 1}, "seat 0's turn, not seat 1's"),
    ({"seat": 4}, "seat must be a whole number from 0 to 3"),
    ({"hakem": -1}, "hakem must be"),
    ({"score": (7, 0)}, "while the match goes on"),
    ({"score": (1, 2, 3)}, "one number a side"),
    ({"score": "12"}, "one number a side"),
    ({"score": 3}, "one number a side"),
    ({"redeals": 1}, "no redeals"),
    ({"redeals": 3, "rules": Rules(redeal=True)}, "from 0 to 2"),
    ({"bam": True, "rules": BAM}, "only after a kot"),
    ({"bam": "no"}, "True or False"),
    ({"offered": "2C"}, "for two players"),
    ({"hand": FIVE, "trump": None, "rules": Rules(3)}, "2C is taken out"),
    ({"hand": SPADES, "played": KOT}, "the hand ended 7-0 with 8C"),
    (
        {"hand": HAND[3:], "played": "2H 3H 4H AS"},
        "seat 3 played AS on 2H in trick 1 while it held",
    ),
    ({"hand": HAND[3:], "played": "AH 2D 3H 4H QH 2H"}, "seat 1 played 2D on AH .* held 2H"),
    ({"hand": HAND[3:], "played": "AH 2D 3D 5D"}, "cannot be dealt so that seat 1 has no hearts"),
    ({"rules": TWO, "hand": HAND[15:]}, "holds 3 to 5 cards at a discard, not 8"),
    ({"rules": TWO, "hand": "AS 3S 2S", "seat": 1}, "seat 1 holds 4 to 5"),
    ({"rules": TWO, "offered": "2C"}, "holds 2 to 12 cards at a draw, not 13"),
    ({"rules": TWO, "offered": "2C", "played": "2H"}, "only before the first lead"),
    ({"rules": TWO, "offered": "AS", "hand": "AS KS"}, "both hand and offered"),
    ({"rules": TWO, "hand": FIVE, "discarded": "2H"}, "can have seen only 0"),
    ({"rules": TWO, "kept": "keep pass"}, "kept lists 2 turns, but this hand comes after 21"),
    ({"rules": TWO, "kept": [True] * 22}, "more than the 21"),
    ({"rules": TWO, "kept": "keep bam"}, "keep or pass"),
    ({"rules": TWO, "kept": [[]]}, "keep or pass"),
    ({"rules": TWO, "kept": 3}, "keep or pass"),
]


@pytest.mark.parametrize(("changes", "cause"), IMPOSSIBLE, ids=[cause for _, cause in IMPOSSIBLE])
def test_an_impossible_position_is_refused_with_its_cause(changes, cause):
    with pytest.raises(HokmError, match=cause) as refusal:
        position(**{"hand": HAND, "trump": "S"} | changes)
    assert refusal.value.code == "bad_position"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"hand": "AS 1H"}, "bad_card"),
        ({"hand": None}, "missing_input"),
        ({"rules": 4}, "bad_rules"),
    ],
)
def test_unreadable_input_keeps_its_own_code(changes, code):
    with pytest.raises(HokmError) as refusal:
        position(**{"hand": HAND, "trump": "S"} | changes)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "call", [hokm.Call("H"), "trump:H", "حکم دل", "دل حکمه", "trump is hearts"]
)
def test_a_call_its_token_or_its_words_serve_as_a_trump(call):
    assert position(HAND, call) == position(HAND, "H")
    assert hokm.Trick(["KH"], call) == hokm.Trick("KH", "H")
    assert hokm.Call(call).trump is hokm.Suit.HEARTS
