import json

import pytest
from jsonschema import Draft202012Validator

import hokm
from hokm import HokmError, Phase, fair, wire
from hokm.errors import CODES
from hokm.trump import TRUMPS
from hokm.wire.events import EVENTS
from tests.wire import matches

VALID = {
    kind: Draft202012Validator(wire.schema(kind))
    for kind in ("view", "event", "error", "opening", "record", None)
}


def test_the_schema_is_a_schema_and_lists_what_the_library_has():
    Draft202012Validator.check_schema(wire.schema())
    parts = wire.schema()["$defs"]
    assert parts["error"]["properties"]["code"]["enum"] == list(CODES)
    assert (parts["trump"]["enum"], parts["phase"]["enum"]) == (list(TRUMPS), list(Phase))
    assert parts["event"]["oneOf"] == [{"$ref": f"#/$defs/{kind.type}"} for kind in EVENTS]


@pytest.mark.parametrize("name", matches.NAMES)
def test_real_output_fits_the_schema(name):
    games = matches.match(name)
    for game in {(game.phase, game.hand_number): game for game in games}.values():
        VALID["view"].validate(wire.encode(game.view(game.turn)))
        VALID["record"].validate(json.loads(hokm.dumps(game)))
    told = [wire.encode(event) for seat in (0, None) for event in wire.events_for(games[-1], seat)]
    shapes = {(event["type"], *map(bool, event.values())): event for event in told}
    for event in shapes.values():
        VALID["event"].validate(event)
    VALID["opening"].validate(fair.opening(games[-1]).as_dict())


def test_the_whole_schema_takes_each_kind_and_a_part_only_its_own():
    game = matches.match("two")[-1]
    with pytest.raises(HokmError) as caught:
        hokm.engine.apply(game, 0, "AS", at=10**6)
    samples = {
        "view": wire.encode(game.view(0)),
        "event": wire.encode(wire.events_for(game, 0)[-1]),
        "error": wire.encode(caught.value),
        "opening": fair.opening(game).as_dict(),
        "record": json.loads(hokm.dumps(game)),
    }
    for kind, sample in samples.items():
        assert [name for name in VALID if VALID[name].is_valid(sample)] == [kind, None]
        assert not VALID[kind].is_valid(sample | {"extra": 1})
    assert not VALID["view"].is_valid(samples["view"] | {"hand": ["1H"]})
    with pytest.raises(HokmError, match="no schema"):
        wire.schema("game")
