import pickle

import pytest

import hokm
from hokm import Phase, parse_move
from hokm.moves import MOVES
from tests.tabletop import refused


def test_every_move_comes_back_from_its_token_its_repr_and_its_pickle():
    assert len({str(move) for move in MOVES}) == 52 + 7 + 52 + 5
    for move in MOVES:
        assert parse_move(str(move)) == parse_move(f" {move} ".swapcase()) == move
        assert eval(repr(move), vars(hokm)) == pickle.loads(pickle.dumps(move)) == move


@pytest.mark.parametrize(
    ("text", "phase", "token"),
    [
        ("trump: hearts", None, "trump:H"),
        ("حکم دل", None, "trump:H"),
        ("hokm pik", None, "trump:S"),
        ("حكم تک نرس", None, "trump:as_naras"),
        ("discard two of clubs", None, "discard:2C"),
        ("discard the two of clubs.", None, "discard:2C"),
        ("حکم دله", None, "trump:H"),
        ("دل حکمه", None, "trump:H"),
        ("دل حکم", None, "trump:H"),
        ("حکم دل است", None, "trump:H"),
        ("trump is hearts", None, "trump:H"),
        ("Spades are trumps!", None, "trump:S"),
        ("hokm pike", None, "trump:S"),
        ("دل!", "trump", "trump:H"),
        ("بام", None, "bam"),
        ("دل", "trump", "trump:H"),
        ("D", Phase.TRUMP, "trump:D"),
        ("♣", "trump", "trump:C"),
        ("سرس", "trump", "trump:saras"),
        ("نرس", "trump", "trump:naras"),
        ("آس نرس", "trump", "trump:as_naras"),
        ("as naras", "trump", "trump:as_naras"),
        ("tak naras", "trump", "trump:as_naras"),
        ("redeal", "trump", "redeal"),
        ("AS", "trump", "AS"),
        ("2C", "discard", "discard:2C"),
        ("discard:2C", "discard", "discard:2C"),
        ("2C", "play", "2C"),
        ("Keep", "draw", "keep"),
    ],
)
def test_a_move_is_read_as_people_type_it(text, phase, token):
    assert str(parse_move(text, phase=phase)) == token


@pytest.mark.parametrize(
    "move",
    ["", "دل", "trump", "trump:X", "trump:AS", "discard:", "resign", "AS KS", None, 3, b"AS"],
)
def test_what_is_no_move_is_refused(move):
    with refused("bad_move"):
        parse_move(move)


def test_an_unknown_phase_is_refused():
    with refused("bad_option"):
        parse_move("AS", phase="bidding")


@pytest.mark.parametrize("text", ["حکم دل نیست", "trump is not hearts", "دل حکم پیک", "no trump"])
def test_a_call_is_never_guessed(text):
    with refused("bad_move", "not a call"):
        parse_move(text, phase="trump")


@pytest.mark.parametrize("phase", [None, *Phase])
@pytest.mark.parametrize("text", ["Banana", "Discard Banana", "Trump: Banana"])
def test_a_refusal_has_the_text_as_typed_and_the_phase(text, phase):
    with pytest.raises(hokm.HokmError) as caught:
        parse_move(text, phase=phase)
    assert caught.value.details == {"text": text, "phase": phase}
    assert caught.value.message.startswith(repr(text))
