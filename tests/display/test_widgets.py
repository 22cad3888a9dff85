"""The widgets' side in the kernel."""

import json

import pytest

import hokm
from hokm import HokmError, Rules, display, legal
from tests.display.tables import controls

pytestmark = pytest.mark.full


def from_browser(widget, **request):
    widget._handle_custom_msg({"serial": widget.scene["serial"]} | request, [])


def test_the_browser_is_sent_scenes_and_nothing_of_the_game():
    def state(seed):
        deck = hokm.new_game(seed=seed).decks[0]
        first = hokm.CardSet("AS KS 2H 3D 4C")
        game = hokm.new_game(hakem=0, decks=[[*first, *(c for c in deck if c not in first)]])
        return json.dumps(display.play("basic", game=game).get_state() | {"layout": None})

    assert state(1) == state(2)


def test_a_second_click_on_the_same_scene_is_ignored():
    table = display.play("basic", Rules(2), seed=1)
    while table.view.phase != "draw":
        table.move(legal.moves(table.view)[0])
    serial, version = table.scene["serial"], table.game.version
    for _ in range(2):
        from_browser(table, move="keep", serial=serial)
    assert table.game.version == version + 2


def test_a_refused_move_is_explained_and_changes_nothing():
    table = display.play("basic", game=hokm.new_game(seed=1, hakem=0), lang="fa")
    before = table.game
    from_browser(table, move="AS")
    assert "اول باید حکم را تعیین کنید" in table.scene["note"]
    assert table.game == before and controls(table.scene["picture"])
    with pytest.raises(HokmError) as refusal:
        table.move("AS")
    assert refusal.value.code == "wrong_phase"


def test_a_bot_that_crashes_is_reported_and_the_move_can_be_taken_back():
    table = display.play(lambda view: 1 / 0, game=hokm.new_game(seed=1, hakem=0))
    table.move("spades")
    before = table.game
    from_browser(table, move=str(legal.moves(table.view)[0]))
    assert "division by zero" in table.scene["note"]
    from_browser(table, do="undo")
    assert table.game == before


def test_a_bots_illegal_move_does_not_show_its_card(caplog):
    def revokes(view):
        return min(view.hand - legal.cards(view.hand, view.trick)), "no reason"

    table = display.play(revokes, game=hokm.new_game(seed=1, hakem=0))
    table.move("spades")
    from_browser(table, move=str(legal.moves(table.view)[0]))
    card = str(revokes(table.game.view(1))[0])
    assert "revokes made an illegal move" in table.scene["note"]
    assert card not in table.scene["note"]
    assert card in caplog.text


def test_two_bots_make_a_table_of_three():
    assert display.play(["basic", "random"]).game.rules == Rules(3)


def test_a_viewer_without_a_kernel_gets_the_picture():
    table = display.play("basic", seed=1)
    data, _ = table._repr_mimebundle_()
    assert data["image/svg+xml"] == table.scene["picture"]


def test_a_replay_goes_where_python_or_the_browser_sends_it():
    game = hokm.play_match("basic", seed=1)
    viewer = display.replay(game, "basic", version=10)
    from_browser(viewer, by=-1)
    assert viewer.game == hokm.engine.rewind(game, 9)
    viewer.version = game.version
    from_browser(viewer, by=1)
    assert viewer.game == game


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: display.play("nobody"), "unknown_bot"),
        (lambda: display.play(["basic"] * 4), "bad_option"),
        (lambda: display.play("basic", 3), "bad_rules"),
        (lambda: display.play("basic", seat=4), "bad_seat"),
        (lambda: display.play("basic", pace=-1), "bad_option"),
        (lambda: display.play("basic", lang="de"), "bad_option"),
        (lambda: display.play("basic", seed=1, game=hokm.new_game()), "bad_option"),
        (lambda: display.replay("match.json"), "missing_input"),
        (lambda: display.replay(hokm.new_game(), version=1), "bad_option"),
    ],
)
def test_bad_options_are_refused(make, code):
    with pytest.raises(HokmError) as refusal:
        make()
    assert refusal.value.code == code
