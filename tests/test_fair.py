import hashlib
import json
import random

import pytest

import hokm
from hokm import HokmError, fair
from tests.wire import matches


@pytest.mark.parametrize("name", matches.NAMES)
def test_each_deal_keeps_one_commitment_that_its_opening_meets(name):
    games = matches.match(name)
    shown = sorted({(fair.deal_number(game), fair.commitment(game)) for game in games})
    assert len(shown) == len(games[-1].decks)
    for (number, commitment), deck in zip(shown, games[-1].decks, strict=True):
        opening = fair.opening(games[-1], number)
        assert opening.deck == deck and commitment == fair.commitment(games[-1], number)
        assert fair.verify(commitment, opening)
        assert fair.verify(commitment, json.loads(json.dumps(opening.as_dict())))


@pytest.mark.parametrize("name", ["four", "bam", "resigned-drawing"])
def test_a_deck_in_play_is_never_opened(name):
    for game in matches.match(name)[:-1]:
        current = fair.deal_number(game)
        for deal, code in (
            (current, "not_allowed"),
            (current + 1, "bad_option"),
            (-1, "bad_option"),
        ):
            with pytest.raises(HokmError) as caught:
                fair.opening(game, deal)
            assert caught.value.code == code
        if current > 1:
            assert fair.opening(game).deal == current - 1
        else:
            with pytest.raises(HokmError, match="still being played"):
                fair.opening(game)


@pytest.mark.parametrize("name", ["four", "three", "two"])
def test_a_player_can_check_the_cards_that_were_dealt(name):
    first, dealt, *_, last = matches.match(name)
    commitment, opening = fair.commitment(first), fair.opening(last, 1)
    for seat, hand in enumerate(dealt.hands):
        assert opening.dealt(seat) == hand
        assert fair.verify(commitment, opening, seat=seat, hand=hand)
        assert not fair.verify(commitment, opening, seat=seat, hand=dealt.hands[seat - 1])
    with pytest.raises(HokmError, match="both seat and hand"):
        fair.verify(commitment, opening, seat=0)


def test_a_changed_opening_never_verifies():
    chance, game = random.Random(3), matches.match("three")[-1]
    commitment, data = fair.commitment(game), fair.opening(game).as_dict()
    del data["type"]
    swapped = data | {"deck": [data["deck"][1], data["deck"][0], *data["deck"][2:]]}
    assert not fair.verify(commitment, swapped)
    assert not fair.verify(commitment, data | {"salt": "0" * 64})
    for _ in range(500):
        changed = matches.mutated(data, chance)
        try:
            assert fair.verify(commitment, changed) == (changed == data)
        except HokmError as error:
            assert error.code == "bad_deck"


def test_a_client_can_work_out_the_commitment_as_the_docs_say():
    game = matches.match("four")[-1]
    data = fair.opening(game).as_dict()
    line = "hokm-deal:1:{deal}:{players}:{hakem}:{salt}:".format(**data) + " ".join(data["deck"])
    assert hashlib.sha256(line.encode()).hexdigest() == fair.commitment(game)


def test_the_salt_hides_even_a_deck_that_can_be_guessed():
    deck = matches.poor_deck(hokm.Rules())
    assert len({fair.commitment(hokm.new_game(hakem=0, decks=[deck])) for _ in range(5)}) == 5


def test_a_salt_is_its_own_stream_of_the_key_and_never_changes():
    """A server may commit, be upgraded, load its game and only then open."""
    game = matches.match("four")[-1]
    key, loaded = game.secrets.dealer.key, hokm.loads(hokm.dumps(game))
    for deal in (1, 2):
        expected = hashlib.shake_256(key + b"salt:%d" % deal).hexdigest(32)
        assert fair.opening(loaded, deal).salt == expected
