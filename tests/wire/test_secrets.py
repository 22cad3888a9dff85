"""Nothing that a seat is sent depends on a card that it has not seen."""

import json
import random

import pytest

import hokm
from hokm import Discard, HokmError, fair, wire
from hokm.engine.game import redo
from tests.wire import matches


def all_sent(game, seat):
    return json.dumps(
        [wire.encode(thing) for thing in (game.view(seat), *wire.events_for(game, seat))]
    )


def rebuilt(game, seed, swap=()):
    """The same moves with another key, and two cards of the current deck in each other's place."""
    other = dict(zip(swap, reversed(swap), strict=True))
    decks = [*game.decks[:-1], [other.get(card, card) for card in game.decks[-1]]]
    twin = hokm.new_game(game.rules, seed=seed, hakem=game.deals[0].opening.turn, decks=decks)
    for move in game.moves:
        if isinstance(move, Discard) and len(twin.decks) == len(decks):
            move = Discard(other.get(move.card, move.card))
        twin = redo(twin, move)
    return twin


@pytest.mark.parametrize("name", matches.NAMES)
def test_swapping_two_hidden_cards_changes_no_json_and_no_event(name):
    chance, swaps = random.Random(name), 0
    for game in chance.choices(matches.match(name)[:80], k=25):
        seat = chance.choice(matches.viewers(game))
        seen = set()
        for earlier in matches.match(name)[game.deals[-1].opening.version : game.version + 1]:
            view = earlier.view(seat)
            seen |= {*view.hand, *view.discarded, *view.played, view.offered}
        hidden = [card for card in game.decks[-1] if card not in seen]
        try:
            twin = rebuilt(game, "another key", chance.sample(hidden, 2))
        except (HokmError, ValueError):
            continue  # the swap made a past move illegal, or fewer than two cards are hidden
        swaps += 1
        assert twin.decks != game.decks
        assert all_sent(twin, seat) == all_sent(rebuilt(game, "one key"), seat)
    assert swaps >= 10


def test_the_opponent_learns_nothing_of_which_card_is_discarded():
    game = hokm.engine.apply(hokm.new_game(hokm.Rules(2), hakem=0), 0, "trump:S")
    after = [hokm.engine.apply(game, 0, Discard(card)) for card in game.hands[0]]
    assert len({all_sent(each, 0) for each in after}) == 5
    assert len({all_sent(each, 1) for each in after}) == 1
    assert len({all_sent(each, None) for each in after}) == 1


def test_no_key_commitment_or_reason_is_ever_sent():
    game = hokm.play_match("basic", hokm.Rules(2, target=2), seed=1)
    text = all_sent(game, 0)
    secrets = [game.secrets.dealer.key.hex(), fair.commitment(game), fair.opening(game).salt]
    assert not [secret for secret in secrets if secret[:12] in text]
    reasons = set(hokm.SelectionReason) - {hokm.Phase.DISCARD}
    assert "reason" not in text and not [reason for reason in reasons if f'"{reason}"' in text]
