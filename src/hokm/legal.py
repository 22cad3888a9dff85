"""The validator: what may be played, decided only from what a seat can see."""

from collections.abc import Sequence
from typing import Any, TypeVar

from hokm.cards import (
    DECK,
    Card,
    CardSet,
    CardsLike,
    Rank,
    cards_in,
    mask_of,
    read_card,
    read_hand,
    spelling,
)
from hokm.errors import HokmError, expect
from hokm.moves import CALLS, DISCARDS, Call, Choice, Discard, Move, Phase, parse_move, phase_of
from hokm.rules import MAX_REDEALS
from hokm.state import View
from hokm.table import Standing, Table
from hokm.trick import Trick

__all__ = ["cards", "check", "check_card", "check_turn", "moves"]

_Mask = TypeVar("_Mask", bound=Any)
_PLAY = Phase.PLAY
HONOURS = mask_of(card for card in DECK if card.rank >= Rank.JACK)
_CHOICES = {Phase.DRAW: (Choice.KEEP, Choice.PASS), Phase.BAM: (Choice.BAM, Choice.STOP)}
_WHAT_TO_DO = {
    Phase.TRUMP: "name trump, as in trump:S",
    Phase.DISCARD: "discard a card, as in discard:2C",
    Phase.DRAW: "keep or pass",
    Phase.PLAY: "play a card",
    Phase.BAM: "choose bam or stop",
}


def follow_suit(hand: _Mask, led_suit: _Mask) -> _Mask:
    """Follow the led suit if you can; otherwise play anything. Takes masks, or arrays of them."""
    following: Any = hand & led_suit
    # An array has no `or`, and on one integer the arithmetic for it is several times slower.
    is_one = type(following) is int
    playable: _Mask = (following or hand) if is_one else following | hand * (following == 0)
    return playable


def cards(hand: CardsLike, trick: Trick) -> CardSet:
    """The cards of a hand that may be played to a trick."""
    return CardSet._make(_playable(_hand_for(hand, trick), trick.cards))


def check_card(hand: CardsLike, trick: Trick, card: Card | str) -> None:
    """Raise the error that says why a card may not be played, if there is one."""
    held, card = _hand_for(hand, trick), read_card(card)
    if not _playable(held, trick.cards) & card.bit:
        raise _why_not_card(held, trick.cards, card)


def moves(view: View) -> Sequence[Move]:
    """Every move that the seat may make: none unless it is on turn."""
    if type(view) is not View:
        expect(view, View, "the view")
    table, seat = view.table, view.seat
    if seat is None or seat != table.turn:
        return ()
    if table.standing.phase is _PLAY:
        return cards_in(follow_suit(view.held, table.led))
    if table.standing.phase in _CHOICES:
        return _CHOICES[table.standing.phase]
    if table.standing.phase is Phase.DISCARD:
        return tuple([DISCARDS[card] for card in view.hand])
    calls = tuple([CALLS[trump] for trump in table.standing.rules.trumps])
    return calls if _why_no_redeal(table.standing, view.held) else (*calls, Choice.REDEAL)


def check(view: View, move: Move | str) -> None:
    """Raise what `engine.apply` would, if it would refuse this move."""
    expect(view, View, "the view")
    check_move(view.table, view.rules.read_seat(view.seat), view.held, read_move(view.table, move))


def check_turn(view: View) -> Sequence[Move]:
    """The seat's moves, or if it has none, the error that says why. A bot starts with this."""
    if options := moves(view):
        return options
    raise out_of_turn(view.table, view.seat)


def read_move(table: Table, move: Move | str) -> Move:
    """A token means the same in every phase. The phase only words the refusal of other text."""
    try:
        return parse_move(move)
    except HokmError:
        phase = table.standing.phase
    meant = parse_move(move, phase=phase)
    advice = f"send {meant}, or read what people type with parse_move(text, phase=view.phase)"
    facts = {"phase": str(phase), "move": str(meant)}
    raise spelling.unreadable("bad_move", str(move), f"is not a whole move; {advice}", **facts)


def check_move(table: Table, seat: int, hand: int, move: Move) -> None:
    """The one check behind `check` and `engine.apply`, on a view's table, seat and `held`."""
    if seat != table.turn:
        raise out_of_turn(table, seat)
    if type(move) is Card and table.standing.phase is _PLAY:
        if not follow_suit(hand, table.led) & move.bit:
            raise _why_not_card(hand, table.cards, move)
    elif phase_of(move) is not table.standing.phase:
        message = f"{move} cannot be played now; {_WHAT_TO_DO[table.standing.phase]}"
        raise HokmError("wrong_phase", message, move=str(move), phase=str(table.standing.phase))
    elif type(move) is Discard:
        if not hand & move.card.bit:
            raise _not_held(move.card)
    elif type(move) is Call:
        if move.trump not in (allowed := table.standing.rules.trumps):
            message = f"{move.trump} is not played at this table; call one of {', '.join(allowed)}"
            raise HokmError("not_allowed", message, move=str(move))
    elif move is Choice.REDEAL and (why := _why_no_redeal(table.standing, hand)):
        raise HokmError("not_allowed", f"{why}; name trump", move=str(move))


def _playable(hand: int, trick: tuple[Card, ...]) -> int:
    return follow_suit(hand, trick[0].suit.mask) if trick else hand


def _why_not_card(hand: int, trick: tuple[Card, ...], card: Card) -> HokmError:
    if not hand & card.bit:
        return _not_held(card)
    led = trick[0].suit
    message = f"{card} does not follow suit: {led.name.lower()} were led, so play one of yours"
    return HokmError("must_follow_suit", message, card=str(card), suit=str(led))


def _why_no_redeal(standing: Standing, hand: int) -> str | None:
    if not standing.rules.redeal:
        return "this table has no redeals"
    if standing.redeals >= MAX_REDEALS:
        return "the cards have been dealt again twice already"
    if hand & HONOURS:
        return "a redeal needs five cards with no ace, king, queen or jack"
    return None


def _hand_for(hand: CardsLike, trick: Trick) -> int:
    """The mask of a bare hand, once it is known to fit a trick that can take a card."""
    held = read_hand(hand).mask
    expect(trick, Trick, "the trick")
    trick.check_open()
    for card in trick.cards:
        if held & card.bit:
            raise HokmError("bad_trick", f"{card} is both held and on the table", card=str(card))
    return held


def _not_held(card: Card) -> HokmError:
    return HokmError(
        "card_not_held", f"you do not hold {card}; choose one of yours", card=str(card)
    )


def out_of_turn(table: Table, seat: int | None) -> HokmError:
    """The refusal of a seat that is not on turn."""
    if table.turn is None:
        return match_is_over()
    who = "a spectator" if seat is None else f"seat {seat}"
    message = f"it is seat {table.turn}'s turn, so {who} must wait"
    return HokmError("not_your_turn", message, seat=seat, turn=table.turn)


def match_is_over() -> HokmError:
    """The refusal of anything done after the end."""
    return HokmError("game_over", "the match is over; start a new game")
