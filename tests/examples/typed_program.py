"""A user's program that touches the whole public API, for `mypy --strict` and then to be run.

`assert_type` fails where a name has no type of its own, which `--strict` alone would let by.
"""

from collections.abc import Sequence
from typing import Any, assert_type

from hypothesis import given, settings

import hokm
from hokm import Card, CardSet, Game, Move, Phase, Rules, Trick, Trump, View, engine, legal, wire
from hokm.bots import SelectionReason, basic, counting, neural, search


def my_bot(view: View) -> tuple[Move, str]:
    return legal.moves(view)[0], "the first"


def without_a_game() -> None:
    hand = assert_type(CardSet.parse("AS 3S 5D"), CardSet)
    trick = assert_type(Trick.parse("KH 4H 7H", trump="S", players=4, leader=0), Trick)
    assert (hand, trick) == (CardSet(["AS", "3S", "5D"]), Trick(["KH", "4H", "7H"], trump="S"))
    assert_type(legal.cards(hand, trick), CardSet)
    legal.check_card(hand, trick, "5D")
    card, _ = assert_type(basic.choose_card(hand, trick), tuple[Card, SelectionReason])
    assert_type(trick.would_win(card), bool)
    assert_type(trick.play(card).winner, int | None)
    assert_type(trick.cards, tuple[Card, ...])
    assert_type(trick.leader, int)
    assert_type(basic.choose_trump(CardSet.parse("AS 3S 5D 9H 2C"))[0].trump, Trump)
    assert_type(Card.parse("بی‌بی دل"), Card)
    assert_type(hokm.position(hand="AS 3S 5D 9H 2C", hakem=0, score=(0, 1), seat=0), View)
    held = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 4H"
    assert_type(hokm.position(hand=held, trump="S", played="2H 3H", rules=Rules()), View)


def public_facts(table: Game | View) -> None:
    assert_type((table.version, table.hand_number, table.hakem), tuple[int, int, int])
    assert_type((table.rules, table.phase, table.redeals), tuple[Rules, Phase, int])
    assert_type((table.turn, table.winner, table.is_over), tuple[int | None, int | None, bool])
    assert_type((table.trump, table.trick), tuple[Trump | None, Trick])
    assert_type(table.last_trick, Trick | None)
    assert_type(table.plays, tuple[tuple[int, Card], ...])
    for numbers in (table.hand_sizes, table.tricks, table.score):
        assert_type(numbers, tuple[int, ...])
    assert_type(table.rules.side_of(0), int)
    if result := table.last_hand:
        assert_type((result.winner, result.points, result.kot), tuple[int, int, bool])
        assert_type(result.tricks, tuple[int, ...])


def a_match() -> Game:
    game = hokm.new_game(Rules(players=2, target=1), seed=7, hakem=0, decks=())
    while (seat := game.turn) is not None:
        view = assert_type(game.view(seat), View)
        assert_type((view.seat, view.offered), tuple[int | None, Card | None])
        assert_type((view.hand, view.discarded), tuple[CardSet, CardSet])
        assert_type(legal.moves(view), Sequence[Move])
        move, _ = assert_type(basic.choose(view), tuple[Move, SelectionReason])
        legal.check(view, assert_type(hokm.parse_move(str(move), phase=view.phase), Move))
        game = assert_type(engine.apply(game, seat, move), Game)
    public_facts(game)
    public_facts(game.view(None))
    assert_type(game.moves, tuple[Move | hokm.Resignation, ...])
    assert_type(game.decks, tuple[tuple[Card, ...], ...])
    assert_type(hokm.play_match(["basic", "counting", "basic", my_bot], Rules(), seed=7), Game)
    return game


def a_server() -> None:
    game = engine.apply(hokm.new_game(hakem=0), 0, "trump:S", at=0)
    view = game.view(0)
    assert wire.decode_view(assert_type(wire.encode(view), dict[str, Any])) == view
    assert assert_type(hokm.loads(assert_type(hokm.dumps(game), str)), Game) == game
    assert_type(hokm.record.replay(game), list[Game])
    for event in assert_type(wire.events_for(game, 0, since=0), list[wire.Event]):
        assert_type(hokm.words.say(event, names=["Ava", "Ben"]), str)
    try:
        engine.apply(assert_type(engine.resign(game, 1), Game), 0, "QH")
    except hokm.HokmError as error:
        assert error.code == "game_over"
        assert_type(hokm.words.say(error, lang="fa"), str)


def a_study(game: Game) -> None:
    earlier = engine.rewind(game, 40)
    view = earlier.view(earlier.turn)
    for move, chance in hokm.analysis.odds(view).items():
        assert_type((move, chance), tuple[Move, float])
    assert_type(hokm.bots.get("search", seed=1, layouts=4)(view)[1], str)
    assert_type(neural.choose(view), tuple[Move, SelectionReason])
    assert_type(search.choose(view, layouts=4), tuple[Move, SelectionReason])
    assert_type(counting.choose(view), tuple[Move, SelectionReason])
    result = hokm.arena.compare("neural", my_bot, deals=10, seed=1, rules=Rules(), jobs=1)
    assert_type((result.hands, result.hand_rate), tuple[int, float])
    assert_type(result.interval, tuple[float, float])
    assert_type(hokm.display.svg(view, names=["Ava", "Ben"], lang="fa"), str)
    hokm.testing.check_bot(my_bot)


@settings(max_examples=3, deadline=None)
@given(hokm.testing.games(), hokm.testing.views())
def a_property(game: Game, view: View) -> None:
    public_facts(game)
    public_facts(view)


if __name__ == "__main__":
    without_a_game()
    a_server()
    a_study(a_match())
    a_property()
