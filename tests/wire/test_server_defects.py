"""Defects seen in public Hokm servers. Each test shows that a server built on this has none."""

import json
import os
import re
import subprocess
import sys

import pytest

import hokm
from hokm import HokmError, Rules, engine, legal, wire
from hokm.moves import MOVES
from tests.wire import matches


def sent_to(game, seat):
    messages = [wire.encode(thing) for thing in (game.view(seat), *wire.events_for(game, seat))]
    return json.dumps([{k: v for k, v in each.items() if k != "rules"} for each in messages])


def cards_sent_to(game, seat):
    return set(re.findall(r"\b[2-9TJQKA][CDHS]\b", sent_to(game, seat)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deck_is_sent_to_nobody(players):
    game = engine.apply(hokm.new_game(Rules(players), seed=1, hakem=0), 0, "trump:S")
    for seat in range(players):
        assert cards_sent_to(game, seat) == set(map(str, game.hands[seat]))
    assert cards_sent_to(game, None) == set()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_hakems_five_cards_are_sent_only_to_the_hakem(players):
    game = hokm.new_game(Rules(players), seed=1, hakem=1)
    for seat in matches.viewers(game):
        assert cards_sent_to(game, seat) == set(map(str, game.decks[0][:5] if seat == 1 else ()))


def test_nobody_else_can_tell_that_the_hakem_may_ask_for_a_redeal():
    rules = Rules(redeal=True)
    decks = matches.poor_deck(rules), matches.sweeping_deck(rules)
    poor, rich = (hokm.new_game(rules, hakem=0, decks=[deck]) for deck in decks)
    assert '"redeal"' in sent_to(poor, 0) and '"redeal"' not in sent_to(rich, 0)
    for seat in (1, 2, 3, None):
        assert sent_to(poor, seat) == sent_to(rich, seat)
    for seat in (1, 2, 3):
        answers = set()
        for game in (poor, rich):
            with pytest.raises(HokmError) as caught:
                engine.apply(game, seat, "redeal")
            answers.add(json.dumps(wire.encode(caught.value)))
        assert len(answers) == 1


def test_a_fifth_card_never_joins_a_trick():
    before, after = matches.match("four")[4:6]
    assert len(before.trick) == 3
    for seat in range(4):
        for card in before.hands[seat]:
            try:
                late = engine.apply(after, seat, card, at=before.version)
            except HokmError as error:
                assert error.code == "stale_move"
            else:
                assert late == after
    assert (len(after.trick), len(after.last_trick)) == (0, 4)


@pytest.mark.parametrize("which", [0, -1], ids=["first hand", "last hand"])
def test_a_hand_is_scored_once_after_a_reconnect(which):
    games = matches.match("four")
    ends = [game.version for game in games[1:] if game.score != games[game.version - 1].score]
    before, scored = games[ends[which] - 1], games[ends[which]]
    restored = hokm.loads(hokm.dumps(scored))
    again = engine.apply(restored, before.turn, scored.moves[-1], at=before.version)
    assert again == scored
    missed = wire.events_for(again, 0, since=before.version)
    assert [event.type for event in missed].count("hand_scored") == 1
    assert wire.events_for(again, 0, since=scored.version) == []


@pytest.mark.parametrize("name", ["four-house", "two"])
def test_a_refused_move_changes_nothing(name):
    for game in matches.match(name)[::9]:
        record = hokm.dumps(game)
        for seat in range(game.rules.players):
            for move in set(MOVES) - set(legal.moves(game.view(seat))):
                with pytest.raises(HokmError):
                    engine.apply(game, seat, move, at=game.version)
        assert hokm.dumps(game) == record and hokm.loads(record) == game


@pytest.mark.parametrize("two", ["2C", "2D", "2H", "2S"])
def test_the_removed_two_is_never_dealt_to_three_players(two):
    for seed in range(3):
        game = hokm.play_match("basic", Rules(3, target=2, removed_card=two), seed=seed)
        seen = set().union(*(cards_sent_to(game, seat) for seat in range(3)))
        assert len(seen) == 51 and two not in seen


FORKING = """
import os, hokm
hokm.new_game()
for _ in range(4):
    if os.fork() == 0:
        print(*hokm.new_game().decks[0], flush=True)
        os._exit(0)
    os.wait()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_forked_workers_deal_different_cards():
    printed = subprocess.run([sys.executable, "-c", FORKING], capture_output=True, check=True)
    assert len(set(printed.stdout.splitlines())) == 4
