import numpy as np
import pytest
from hypothesis import assume, given

from hokm import CardSet, Rules, Trick, engine, legal, new_game, testing
from tests import rulebook
from tests.tabletop import refusal, refused, texts


@pytest.mark.parametrize(
    ("hand", "trick", "allowed"),
    [
        ("AS 3H 5D", "", "5D 3H AS"),
        ("AS 3H KH", "4H", "3H KH"),
        ("AS 3S 5D", "KH 4H 7H", "5D 3S AS"),
        ("AS 2H", "4H 5S", "2H"),
        ("", "4H", ""),
    ],
)
def test_follow_suit_if_you_can_with_no_duty_to_trump_or_beat(hand, trick, allowed):
    assert legal.cards(hand, Trick(trick, trump="S")) == CardSet(allowed)


@given(testing.hands(), testing.tricks())
def test_a_card_passes_the_check_exactly_when_the_rulebook_allows_it(hand, trick):
    hand -= trick.cards
    assume(hand)
    allowed = rulebook.legal_cards(texts(hand), texts(trick.cards))
    assert texts(legal.cards(hand, trick)) == allowed
    for card in rulebook.DECK:
        error = refusal(legal.check_card, hand, trick, card)
        why = "must_follow_suit" if card in hand else "card_not_held"
        assert (error and error[1]) == (None if card in allowed else why)


def test_following_suit_works_on_arrays_of_masks():
    hands = np.array([CardSet("AS 3H").mask, CardSet("AS 3D").mask])
    playable = legal.follow_suit(hands, Trick("2H", "S").led.mask)
    assert [str(CardSet.from_mask(mask)) for mask in playable] == ["3H", "3D AS"]


def test_a_revoke_is_told_which_suit_to_play():
    with refused("must_follow_suit", "hearts were led"):
        legal.check_card(["AS", "3H"], Trick("4H", "S"), "AS")


def test_the_validator_takes_a_view_and_never_a_game():
    game = new_game(seed=1)
    for given_instead in (game, None):
        with refused("missing_input"):
            legal.moves(given_instead)
        with refused("missing_input"):
            legal.check(given_instead, "trump:S")
    with refused("bad_seat"):
        legal.check(game.view(None), "trump:S")


@pytest.mark.parametrize("text", ["دل", "hearts"])
def test_a_bare_suit_is_no_token_but_the_hakem_is_shown_the_call(text):
    game = new_game(hakem=0)
    for attempt in (lambda: engine.apply(game, 0, text), lambda: legal.check(game.view(0), text)):
        with refused("bad_move", "send trump:H, or read what people type with parse_move"):
            attempt()
    with refused("bad_move", "add the rank"):
        engine.apply(engine.apply(game, 0, "trump:S"), 0, text)


def test_a_bare_card_is_never_a_discard():
    game = engine.apply(new_game(Rules(2), hakem=0), 0, "trump:S")
    with refused("wrong_phase", "discard:2C"):
        engine.apply(game, 0, str(min(game.view(0).hand)))
