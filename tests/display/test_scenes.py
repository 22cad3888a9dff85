"""What the widgets show, tested without a browser or anywidget."""

import json
import sys

import pytest

import hokm
from hokm import HokmError, Rules, bots, engine, legal, words
from hokm.cards import DECK
from hokm.display.scenes import HAND_PAUSE, TRICK_PAUSE, PlayScenes, ReplayScenes
from hokm.display.sitting import Sitting
from hokm.display.wording import Wording
from tests.display import tables
from tests.display.tables import RULE_SETS, cards_drawn, controls, texts


def seated(game, opponents="basic", **options):
    sitting = Sitting(game, opponents, **{"adviser": "basic"} | options)
    list(sitting.bot_moves())
    return sitting, PlayScenes(sitting, sitting.wording("en", None))


def scenes_after(move, sitting, scenes):
    shown = list(scenes.passing(sitting.move(move)))
    for seen in sitting.bot_moves():
        shown += scenes.passing(seen)
    return [*shown, scenes.waiting()]


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_a_match_can_be_played_from_the_controls_alone_with_a_pause_on_every_trick(rules):
    sitting, scenes = seated(hokm.new_game(rules.replace(target=1), seed=4), seat=1)
    shown = [scenes.waiting()]
    while moves := controls(shown[-1]["picture"]):
        shown += scenes_after(moves[-1].get("data-move"), sitting, scenes)
    assert sitting.game.is_over
    paused = [scene for scene in shown if scene.get("pause", 0) >= TRICK_PAUSE]
    for scene, trick in zip(paused, sitting.game.finished_tricks, strict=True):
        assert set(trick) <= set(cards_drawn(scene["picture"]))
    assert paused[-1]["pause"] == HAND_PAUSE


def test_the_scenes_are_the_same_whatever_the_opponent_discards_or_draws():
    def shown(deck):
        game = hokm.new_game(Rules(2), hakem=0, decks=[deck])
        sitting, scenes = seated(game, lambda view: (legal.moves(view)[0], str(view.hand)))
        moves = ["trump:S", *(f"discard:{card}" for card in DECK[:3]), "keep", "pass"]
        return json.dumps([scenes_after(move, sitting, scenes) for move in moves])

    # The opponent's five cards change places with the bottom of the stock.
    assert shown(DECK) == shown(DECK[:5] + DECK[47:] + DECK[10:47] + DECK[5:10])


def test_each_bot_takes_the_next_seat_after_the_person():
    seats = {}

    def noting(name):
        return lambda view: (seats.setdefault(name, view.seat), bots.basic.choose(view))[1]

    game = hokm.new_game(seed=1, hakem=3)
    sitting, _ = seated(game, [noting("right"), noting("partner"), noting("left")], seat=2)
    assert seats == {"right": 3, "partner": 0, "left": 1}
    assert sitting.wording("en", {0: "Sara"}).names == ["Sara", "West", "You", "East"]


def test_undo_goes_back_through_each_of_the_persons_turns_even_into_the_last_hand():
    sitting, scenes = seated(hokm.new_game(seed=1, hakem=1))
    turns = []
    while sitting.game.hand_number == 1:
        turns.append(sitting.game)
        scenes_after(legal.moves(sitting.view)[0], sitting, scenes)
    for earlier in reversed(turns):
        assert scenes.waiting()["buttons"][1]["request"] == {"do": "undo"}
        assert sitting.undo() and sitting.game == earlier
    assert scenes.waiting()["buttons"][1]["request"] is None
    assert not sitting.undo() and sitting.game == turns[0]


def test_a_hint_has_the_advisers_move_its_reason_and_the_odds_of_every_move():
    sitting, scenes = seated(hokm.new_game(seed=1, hakem=0))
    before, (move, reason) = sitting.game, bots.basic.choose(sitting.view)
    hint = sitting.hint()
    assert (hint.move, hint.reason, sitting.game) == (move, reason, before)
    assert dict(hint.odds) == dict(hokm.analysis.odds(sitting.view))
    scene = scenes.hinting(hint)
    assert words.say(reason) in scene["note"] and scene["note"].count("<tr>") == 1 + 4
    marked = [c.get("data-move") for c in controls(scene["picture"]) if c.get("aria-current")]
    assert marked == [str(move)]


def test_a_bots_reason_stays_text():
    def adviser(view):
        return legal.moves(view)[0], "<img src=x>"

    game = hokm.new_game(seed=1, hakem=0)
    sitting, scenes = seated(game, adviser=adviser)
    replayed = ReplayScenes(game, adviser, None, Wording()).at(0)
    for note in scenes.hinting(sitting.hint())["note"], replayed["note"]:
        assert "&lt;img src=x&gt;" in note and "<img" not in note and "<lambda>" not in note


def test_a_replay_compares_each_move_with_the_bots():
    games = tables.match(Rules())
    scenes = ReplayScenes(games[-1], "basic", None, Wording())
    verdicts = set()
    for before, made in zip(games[:30], games[-1].moves, strict=False):
        move, reason = bots.basic.choose(before.view(before.turn))
        verdict = "agrees" if move == made else "would choose"
        scene = scenes.at(before.version)
        assert f"basic {verdict}:</b> {words.say(move)}. <bdi>{words.say(reason)}" in scene["note"]
        assert {card for hand in before.hands for card in hand} <= set(
            cards_drawn(scene["picture"])
        )
        verdicts.add(verdict)
    assert len(verdicts) == 2


def test_a_replay_for_one_seat_keeps_the_other_seats_secrets():
    game = tables.match(Rules(2))[-1]
    other = 1 - game.deals[0].opening.standing.hakem
    scene = ReplayScenes(game, "basic", other, Wording()).at(1)
    assert scene["note"] == f"<p><b>Next move:</b> Seat {1 - other} discarded a card.</p>"
    assert set(cards_drawn(scene["picture"])) == engine.rewind(game, 1).hands[other]


def test_a_replay_runs_to_a_resignation():
    game = engine.resign(tables.match(Rules())[3], 1)
    scenes = ReplayScenes(game, "basic", None, Wording())
    assert "Seat 1 resigned." in scenes.at(3)["note"]
    assert any("won the match" in text for text in texts(scenes.at(4)["picture"]))


def test_a_widget_without_anywidget_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "anywidget", None)
    monkeypatch.delitem(sys.modules, "hokm.display.widgets", raising=False)
    with pytest.raises(HokmError, match=r"hokm\[notebook\]"):
        hokm.display.play()
