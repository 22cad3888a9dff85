"""Games and views are values, and a view holds nothing that its seat may not know."""

import copy
import gc
import pickle
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hokm
from hokm import Discard, HokmError, Rules, bots, engine, legal, testing
from hokm.moves import MOVES
from tests.tabletop import dealt, last_of, play, refusal


def with_hidden_cards_swapped(game, seat, random):
    """The same play with another key, and with the cards that a seat has not seen in other places.

    A swap across suits may turn an earlier card into a revoke, so the last try keeps to suits.
    """
    sees, deal = last_of(game)[1].sees(seat), game.deals[-1]
    known = {
        *sees["hand"],
        *(card for _, card in sees["plays"]),
        *sees["discarded"],
        sees["offered"],
    }
    hidden = [card for card in deal.deck if str(card) not in known]
    for groups in [[hidden]] * 3 + [[[c for c in hidden if c.suit == suit] for suit in "CDHS"]]:
        swap = {}
        for group in groups:
            swap |= zip(group, random.sample(group, len(group)), strict=True)
        decks = [*game.decks[:-1], [swap.get(card, card) for card in deal.deck]]
        moves = list(game.moves[: deal.opening.version])
        moves += [
            Discard(swap.get(move.card, move.card)) if isinstance(move, Discard) else move
            for move in deal.moves
        ]
        hakem = engine.rewind(game, 0).hakem
        twin = hokm.new_game(game.rules, seed=random.random().hex(), hakem=hakem, decks=decks)
        try:
            for move in moves:
                twin = engine.game.redo(twin, move)
        except HokmError:
            continue
        assert twin.decks != game.decks or len(hidden) < 12
        return twin
    raise AssertionError("a swap within suits is always legal")


@settings(max_examples=120)
@given(testing.games(resignations=True), st.integers(0, 2**32))
def test_swapping_hidden_cards_changes_nothing_that_a_seat_can_learn(game, seed):
    random = Random(seed)
    for seat in dict.fromkeys([game.turn, random.choice([None, *range(game.rules.players)])]):
        twin = with_hidden_cards_swapped(game, seat, random)
        view, twin_view = game.view(seat), twin.view(seat)
        assert (view, hash(view), repr(view)) == (twin_view, hash(twin_view), repr(twin_view))
        assert pickle.dumps(view) == pickle.dumps(twin_view)
        assert repr(game) == repr(twin)
        for move in MOVES:
            assert refusal(engine.apply, game, seat, move) == refusal(
                engine.apply, twin, seat, move
            )
        for at in random.sample(range(game.version + 2), 2) + [max(game.version - 1, 0)]:
            move = random.choice(game.moves[at : at + 1] or MOVES)
            answers = [refusal(engine.apply, either, seat, move, at=at) for either in (game, twin)]
            assert answers[0] == answers[1]
        if legal.moves(view):
            for bot in (bots.basic.choose, bots.random.choose):
                assert bot(view) == bot(twin_view)


@settings(max_examples=30)
@given(testing.views(any_seat=True))
def test_no_deck_or_key_can_be_reached_from_a_view(view):
    reached, waiting = {}, [view]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in reached and not isinstance(thing, type | str | hokm.Card):
            waiting += gc.get_referents(thing)
        reached[id(thing)] = thing
    cards = {thing for thing in reached.values() if isinstance(thing, hokm.Card)}
    deciding = view.table.standing.deciding_trick or ()
    assert cards <= {*view.played, *deciding, view.offered, view.rules.removed_card}
    assert not any(isinstance(thing, bytes) for thing in reached.values())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_match_to_99_points_survives_equality_hash_pickle_and_deepcopy(players):
    game = hokm.play_match(rules=Rules(players, target=99), seed=1)
    assert max(game.score) >= 99
    for value in (game, game.view(0), game.view(None)):
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value), copy.copy(value)):
            assert (twin, hash(twin)) == (value, hash(value))
    assert game != engine.rewind(game, game.version - 1)


def test_a_pickled_game_plays_on_with_the_same_decks():
    game = hokm.new_game()
    ends = [list(hokm.match.steps(start, "basic"))[-1].after for start in (game, restored(game))]
    assert ends[0] == ends[1]


def restored(value):
    return pickle.loads(pickle.dumps(value))


def test_games_and_views_cannot_be_changed():
    game = hokm.new_game(seed=1)
    for value, name in [(game, "table"), (game, "score"), (game.view(0), "held"), (game, "note")]:
        with pytest.raises(AttributeError):
            setattr(value, name, 0)
        with pytest.raises(AttributeError):
            delattr(value, name)


def test_a_game_is_not_built_by_hand():
    with pytest.raises(TypeError, match="new_game"):
        hokm.Game(Rules())


def test_a_views_repr_is_short_and_readable():
    game = dealt("AS 2H 3D 4D 5D", "", "", "")
    expected = "<View of seat 0: hand 1, score 0-0, seat 0 to name trump; holding 3D 4D 5D 2H AS>"
    assert repr(game.view(0)) == expected
    assert repr(play(game, "trump:S 2H").view(None)) == (
        "<View of a spectator: hand 1, score 0-0, seat 1 to play, trump S, tricks 0-0, trick 2H>"
    )


def test_the_repr_of_a_game_and_of_its_parts_shows_no_hidden_card_and_no_seed():
    game = play(hokm.new_game(Rules(2), seed=987654321), "trump:S")
    shown = f"{game} {game!r} {game.secrets!r} {game.secrets.dealer!r} {game.deals!r}"
    assert not re.search(r"[2-9TJQKA][CDHS]|987654321|\\x|[0-9a-f]{8}", shown)
