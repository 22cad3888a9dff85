"""A view from its JSON.

The hand is played again on the public table, under the validator, so that what comes back is a
view that the rules could have led to. Every other field must then agree with it.
"""

from collections.abc import Mapping
from typing import Any

from hokm import knowledge, legal
from hokm.cards import Card, CardSet, mask_of, read_card
from hokm.engine import flow
from hokm.errors import quote, whole_number
from hokm.moves import CALLS, Phase
from hokm.record.fields import fault, read_fields, read_list, read_switch, refusing_as, rules_from
from hokm.rules import ALL_DISCARDS, DRAWS, MAX_POINTS, MAX_REDEALS, Rules
from hokm.shuffle import MAX_DECKS
from hokm.state import View
from hokm.table import HandResult, Table
from hokm.trick import Trick
from hokm.trump import read_trump
from hokm.wire.encoding import encode

_READ = (
    *("type", "rules", "seat", "version", "hand_number", "hakem", "trump", "redeals", "hand"),
    *("plays", "score", "last_hand", "discard_count", "kept", "offered", "discarded", "bam"),
    *("is_over", "resigned"),
)
_SETS = ("hand", "discarded", "legal")
"""A client may have sorted these its own way."""
_MAX_VERSION = 100 * MAX_DECKS


def decode_view(data: Mapping[str, Any]) -> View:
    """The view that `encode` wrote. One that does not fit together is `bad_position`."""
    with refusing_as("bad_position", "this is not a possible view"):
        fields = read_fields(data, _READ, "it")
        rules = rules_from(fields["rules"])
        seat = None if fields["seat"] is None else rules.read_seat(fields["seat"])
        hand = _cards(fields["hand"], "hand")
        offered = None if fields["offered"] is None else read_card(fields["offered"])
        discarded = _cards(fields["discarded"], "discarded")
        plays = _plays(fields["plays"], rules)
        seen = [*hand, *discarded, *(card for _, card in plays), *filter(None, [offered])]
        if stray := CardSet(seen) - rules.cards:
            raise fault(f"{stray} is not in the deck")
        table = _played(_before_the_lead(fields, rules), fields, plays, seat, hand)
        view = View._make(table, seat, hand.mask, offered, discarded)
        _check_own_cards(view)
        _check_agreement(encode(view), fields)
        if not knowledge.splits(view).total:
            raise fault("the unseen cards cannot be dealt so that everyone has followed suit")
    return view


def _before_the_lead(fields: dict[str, Any], rules: Rules) -> Table:
    table = _opening(fields, rules)
    if fields["trump"] is not None:
        call = CALLS[read_trump(fields["trump"])]
        legal.check_move(table, table.standing.hakem, 0, call)
        table = flow.after_call(table, call.trump)
    # Steps that the phase has no room for are left out here, and found by `_check_agreement`.
    for _ in range(_number(fields["discard_count"], 0, ALL_DISCARDS, "discard_count")):
        if table.standing.phase is Phase.DISCARD:
            table = flow.after_discard(table)
    for keep in read_list(fields["kept"], DRAWS, "kept"):
        if table.standing.phase is Phase.DRAW:
            table = flow.after_draw(table, read_switch(keep, "each of kept"))
    return table


def _opening(fields: dict[str, Any], rules: Rules) -> Table:
    """The table as it was when this deal began."""
    score = list(_by_side(fields["score"], rules, 2 * MAX_POINTS, "score"))
    result, trick = _last_hand(fields["last_hand"], rules)
    if result and score[result.winner] < result.points:
        raise fault("the score lacks the last hand's points")
    if result and fields["is_over"] and fields["resigned"] is None:
        score[result.winner] -= result.points  # the last hand is this one, still on the table
    if max(score) >= rules.target:
        raise fault("the match was won before this hand")
    first = flow.first_table(rules, rules.read_seat(fields["hakem"], "the hakem"))
    standing = first.standing._replace(
        hand_number=_number(fields["hand_number"], 1, MAX_DECKS, "hand_number"),
        redeals=_number(fields["redeals"], 0, MAX_REDEALS * rules.redeal, "redeals"),
        score=tuple(score),
        last_hand=result,
        deciding_trick=trick,
    )
    return flow.opening(standing, version=0)


def _played(
    table: Table,
    fields: dict[str, Any],
    plays: list[tuple[int, Card]],
    viewer: int | None,
    hand: CardSet,
) -> Table:
    # A seat is known to have held each card that it went on to play.
    holdings = [
        mask_of(card for by, card in plays if by == seat) | (hand.mask if seat == viewer else 0)
        for seat in range(table.standing.rules.players)
    ]
    bam = read_switch(fields["bam"], "bam")
    for place, (seat, card) in enumerate(plays, 1):
        with refusing_as("bad_position", f"play {place}"):
            legal.check_move(table, seat, holdings[seat] & table.unplayed, card)
        table = flow.after_card(table, seat, card)
        if bam and table.standing.phase is Phase.BAM:
            table = flow.after_bam_choice(table, bam=True)
    if fields["resigned"] is not None and table.turn is not None:
        table = flow.after_resignation(table, table.standing.rules.read_seat(fields["resigned"]))
    elif fields["is_over"] and table.standing.phase is Phase.BAM:
        table = flow.after_bam_choice(table, bam=False)
    version = _number(fields["version"], table.version, _MAX_VERSION, "version")
    return table._replace(version=version)


def _check_own_cards(view: View) -> None:
    size = 0 if view.seat is None else view.hand_sizes[view.seat]
    if len(view.hand) != size:
        raise fault(f"the hand must have {size} cards, not {len(view.hand)}")
    if (view.offered is not None) != (view.phase is Phase.DRAW and view.turn == view.seat):
        raise fault("a card is offered when, and only when, the seat is to keep or pass")
    if len(view.discarded) > knowledge.discards_seen(view, view.seat):
        raise fault("discarded has more cards than this seat has seen go")


def _check_agreement(worked_out: dict[str, Any], given: dict[str, Any]) -> None:
    read_fields(given, worked_out, "it")
    for name, value in worked_out.items():
        stated = given[name]
        if stated == value or (name in _SETS and _same_items(stated, value)):
            continue
        raise fault(f"{name} is {quote(stated)}, but the rest of the view gives {quote(value)}")


def _same_items(stated: object, tokens: list[str]) -> bool:
    return (
        isinstance(stated, list)
        and len(stated) == len(tokens)
        and all(token in stated for token in tokens)
    )


def _plays(value: object, rules: Rules) -> list[tuple[int, Card]]:
    pairs = [read_list(play, 2, "a play") for play in read_list(value, 52, "plays")]
    if any(len(pair) != 2 for pair in pairs):
        raise fault("each play must be a seat and a card")
    return [(rules.read_seat(seat), read_card(card)) for seat, card in pairs]


def _last_hand(value: object, rules: Rules) -> tuple[HandResult | None, Trick | None]:
    if value is None:
        return None, None
    last = read_fields(value, ("winner", "points", "tricks", "kot", "deciding_trick"), "last_hand")
    result = HandResult(
        winner=_number(last["winner"], 0, rules.sides - 1, "the last hand's winner"),
        points=_number(last["points"], 1, MAX_POINTS, "the last hand's points"),
        tricks=_by_side(last["tricks"], rules, rules.hand_size, "the last hand's tricks"),
        kot=read_switch(last["kot"], "kot"),
    )
    parts = read_fields(last["deciding_trick"], ("cards", "trump", "leader"), "deciding_trick")
    cards = read_list(parts["cards"], rules.players, "the cards of deciding_trick")
    trick = Trick(cards, parts["trump"], rules.players, parts["leader"])
    if not trick.is_complete or trick.trump not in rules.trumps:
        raise fault("the trick that decided the last hand cannot have been played")
    return result, trick


def _cards(value: object, name: str) -> CardSet:
    return CardSet(read_list(value, 52, name))


def _by_side(value: object, rules: Rules, most: int, name: str) -> tuple[int, ...]:
    numbers = read_list(value, rules.sides, name)
    if len(numbers) != rules.sides:
        raise fault(f"{name} needs a number for each of {rules.sides} sides")
    return tuple(_number(number, 0, most, f"each of {name}") for number in numbers)


def _number(value: object, low: int, high: int, name: str) -> int:
    return whole_number(value, low, high, "bad_position", name)
