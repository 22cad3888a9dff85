import json
import random

import pytest

import hokm
from hokm import HokmError, Rules, legal, wire
from tests import rulebook
from tests.wire import matches


def sent(thing):
    return json.loads(json.dumps(wire.encode(thing)))


def refusal(data):
    with pytest.raises(HokmError) as caught:
        wire.decode_view(data)
    assert caught.value.code == "bad_position"
    return caught.value.message


@pytest.mark.parametrize("name", matches.NAMES)
def test_every_view_decodes_equal(name):
    for game in matches.match(name):
        for seat in (game.turn, (game.version % game.rules.players), None):
            view = game.view(seat)
            assert wire.decode_view(sent(view)) == view


@pytest.mark.parametrize("name", [name for name in matches.NAMES if "resigned" not in name])
def test_the_json_tells_a_client_what_the_rulebook_does(name):
    games = matches.match(name)
    book = rulebook.Match(games[0].rules.as_dict(), games[-1].decks, games[0].hakem)
    for game, move in zip(games, [*games[-1].moves, None], strict=True):
        for seat in matches.viewers(game):
            data, expected = wire.encode(game.view(seat)), book.sees(seat)
            assert data["legal"] == book.legal_moves(seat)
            data["leader"], data["trick"] = data["trick"]["leader"], data["trick"]["cards"]
            data["last_trick"] = data["last_trick"] and data["last_trick"]["cards"]
            data["plays"] = list(map(tuple, data["plays"]))
            if data["last_hand"]:
                del data["last_hand"]["deciding_trick"]
            assert {field: data[field] for field in expected} == expected
        if move:
            book.apply(book.turn, str(move))


def test_the_json_holds_only_plain_types():
    def kinds(value):
        parts = value.values() if type(value) is dict else value if type(value) is list else ()
        return {type(value)}.union(*map(kinds, parts))

    game = matches.match("two-house")[-9]
    things = [game.view(0), *wire.events_for(game, 0)]
    assert kinds([wire.encode(thing) for thing in things]) == {
        dict,
        list,
        str,
        int,
        bool,
        type(None),
    }


@pytest.mark.parametrize(
    "position",
    [
        {"hand": "AS 3S 5D 9H 2C"},
        {"hand": "2S 3S 5D 9H 2C", "rules": Rules(redeal=True), "redeals": 1, "score": (6, 2)},
        {"hand": rulebook.DECK[:13], "trump": "S", "played": "2H 3H", "hakem": 3},
        {"hand": "AS 3S 5D 9H", "trump": "S", "rules": Rules(2)},
        {"hand": "AS 3S 5D 9H", "trump": "S", "rules": Rules(2), "offered": "KD"},
        {"hand": rulebook.DECK[:13], "trump": "S", "played": "2H", "rules": Rules(2)},
    ],
)
def test_a_typed_in_position_decodes_equal(position):
    view = hokm.position(**position)
    assert wire.decode_view(sent(view)) == view


def test_a_client_may_sort_the_hand_and_add_fields():
    view = matches.match("four")[1].view(matches.match("four")[1].turn)
    data = sent(view) | {"table": "seven"}
    data["hand"].reverse()
    data["legal"].reverse()
    assert wire.decode_view(data) == view


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda d: d["hand"].pop(), "the hand must have"),
        (lambda d: d["hand"].append(d["plays"][0][1]), "is repeated"),
        (lambda d: d["plays"].reverse(), "play 1: it is seat"),
        (lambda d: d["legal"].append("keep"), "legal is"),
        (lambda d: d["trick"]["cards"].append("AS"), "trick is"),
        (lambda d: d.update(score=[2, 0]), "won before this hand"),
        (lambda d: d.update(trump="naras"), "naras is not played"),
        (lambda d: d.update(redeals=1), "redeals must be"),
        (lambda d: d.update(version=2), "version must be"),
        (lambda d: d.update(kept=[True]), "kept is"),
        (lambda d: d.update(bam=True), "bam is"),
        (lambda d: d.update(winner=1), "winner is"),
        (lambda d: d.pop("turn"), "no field 'turn'"),
    ],
)
def test_a_view_that_does_not_fit_together_is_refused(damage, named):
    game = matches.match("four")[7]
    data = sent(game.view(game.turn))
    damage(data)
    assert named in refusal(data)


def test_a_view_whose_voids_no_deal_can_meet_is_refused():
    hearts = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    data = sent(hokm.position(hearts, "S", "AH 2C 3C 4C"))
    data["hand"][0] = data["legal"][0] = "2D"  # now somebody else has the two of hearts
    assert "cannot be dealt" in refusal(data)


@pytest.mark.parametrize("junk", matches.JUNK, ids=ascii)
def test_what_is_no_view_is_refused(junk):
    assert "not a possible view" in refusal(junk)


def test_a_mutated_view_is_refused_or_is_one_that_bots_can_answer():
    chance, accepted = random.Random(2), 0
    bots = [hokm.bots.get(name) for name in ("basic", "counting")]
    for name in matches.NAMES:
        for game in chance.choices(matches.match(name), k=250):
            data = matches.mutated(wire.encode(game.view(game.turn)), chance)
            try:
                view = wire.decode_view(data)
            except HokmError as error:
                assert error.code == "bad_position"
                continue
            accepted += 1
            assert wire.decode_view(sent(view)) == view
            for bot in bots if legal.moves(view) else ():
                legal.check(view, bot(view)[0])
    assert 100 < accepted < 1500


def test_a_game_cannot_be_encoded_by_mistake():
    with pytest.raises(HokmError, match=r"send game\.view"):
        wire.encode(hokm.new_game())


def test_an_error_is_sent_with_its_code_and_details():
    with pytest.raises(HokmError) as caught:
        hokm.engine.apply(hokm.new_game(hakem=1), 2, "trump:S")
    assert sent(caught.value) == {
        "type": "error",
        "code": "not_your_turn",
        "message": caught.value.message,
        "details": {"seat": 2, "turn": 1},
    }
