"""A view from typed-in play, so that a server with its own state can ask any bot anything."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import islice

from hokm import knowledge, legal
from hokm.cards import Card, CardSet, CardsLike, cards_in, mask_of, read_card, read_cards
from hokm.engine import flow
from hokm.errors import HokmError, quote, whole_number
from hokm.moves import CALLS, Choice, Move, Phase, parse_move
from hokm.rules import DRAWS, FIRST_PACKET, MAX_REDEALS, STANDARD, Rules, read_rules
from hokm.state import View
from hokm.table import Table
from hokm.trump import Trump, TrumpLike, read_trump

__all__ = ["position"]


def position(
    hand: CardsLike,
    trump: TrumpLike | None = None,
    played: CardsLike = (),
    *,
    hakem: int = 0,
    rules: Rules = STANDARD,
    score: Sequence[int] | None = None,
    seat: int | None = None,
    redeals: int = 0,
    bam: bool = False,
    offered: Card | str | None = None,
    discarded: CardsLike = (),
    kept: str | Iterable[bool | str] | None = None,
) -> View:
    """The view of the seat on turn. An impossible position is refused as `bad_position`.

    `played` is every card of this hand so far, in order from the hakem's first lead, and `hand` is
    all that the seat still holds. With five cards and no `trump`, it is the hakem's call. `score`
    is by side. `seat` is checked against whose turn it is. After a kot at a table with bam, the
    choice is still to make unless more cards follow or `bam` is true.

    With two players, a hand of five or fewer is about to discard, and one that is `offered` a card
    is drawing. That is the hakem unless `seat` or `kept` says otherwise. `discarded` is the cards
    that the seat saw go, and `kept` says of each turn at the stock so far, the hakem's first,
    whether the card was kept. Without `kept`, those turns count as passes.
    """
    rules = read_rules(rules)
    held, cards = read_cards(hand, "bad_position"), _in_order(played)
    gone = read_cards(discarded, "bad_position")
    offer = None if offered is None else read_card(offered)
    _check_cards(rules, hand=held, played=cards, discarded=gone, offered=(offer,) if offer else ())
    if seat is not None:
        seat = _number(seat, rules.players - 1, "seat")
    if not isinstance(bam, bool):
        raise _impossible(f"bam must be True or False, not {quote(bam)}")
    draws = None if kept is None else _read_kept(kept)
    if (offer or gone or draws) and not rules.has_stock:
        raise _impossible("offered, discarded and kept are for two players: give rules=Rules(2)")

    def seen_at(table: Table) -> View:
        return View._make(table, table.turn, mask_of(held), offer, CardSet._make(mask_of(gone)))

    table = _opening(rules, hakem, score, redeals)
    if trump is not None:
        table = _called(table, read_trump(trump, "bad_position"))
    elif cards or offer or gone or draws or len(held) > FIRST_PACKET:
        message = f"trump is named on {FIRST_PACKET} cards, so give it, as in trump='S'"
        raise _impossible(message, cause="no_trump")
    if table.standing.phase is Phase.DISCARD:
        drawn = bool(cards) or (not offer and len(held) == rules.hand_size)
        steps = map(seen_at, _building_hands(table, draws or ()))
        table = _two_player_step(steps, Phase.PLAY if drawn else None, seat, draws).table
    view = seen_at(_played_out(table, cards, bam))
    _check_seat(view, seat)
    _check_discards(view)
    _check_suits_were_followed(view)
    return view


def _in_order(played: CardsLike) -> tuple[Card, ...]:
    if isinstance(played, Set) and len(played) > 1:
        raise _impossible("played is a set, which has no order; give a list or a text")
    return read_cards(played, "bad_position")


def _check_cards(rules: Rules, **places: tuple[Card, ...]) -> None:
    """Each card is in the deck and in one place."""
    found: dict[Card, str] = {}
    deck = rules.cards
    for place, cards in places.items():
        for card in cards:
            if card not in deck:
                message = f"{card} is taken out when three play"
                raise _impossible(message, cause="removed", card=str(card))
            if found.setdefault(card, place) != place:
                message = f"{card} is in both {found[card]} and {place}"
                raise _impossible(message, cause="repeated", card=str(card))


def _read_kept(kept: object) -> tuple[bool, ...]:
    refusal = _impossible(f"kept must list keep or pass for each turn, not {quote(kept)}")
    turns = kept.replace(",", " ").replace("،", " ").split() if isinstance(kept, str) else kept
    if not isinstance(turns, Iterable):
        raise refusal
    draws = []
    for turn in islice(turns, DRAWS + 1):
        try:
            move = {True: Choice.KEEP, False: Choice.PASS}.get(turn) or parse_move(turn)
        except (HokmError, TypeError):
            raise refusal from None
        if move not in (Choice.KEEP, Choice.PASS):
            raise refusal
        draws.append(move is Choice.KEEP)
    if len(draws) > DRAWS:
        raise _impossible(f"kept lists more than the {DRAWS} turns at the stock")
    return tuple(draws)


def _opening(rules: Rules, hakem: int, score: Sequence[int] | None, redeals: int) -> Table:
    table = flow.first_table(rules, _number(hakem, rules.players - 1, "hakem"))
    if score is not None:
        ordered = isinstance(score, Iterable) and not isinstance(score, str | bytes | Set | dict)
        given = tuple(islice(score, rules.sides + 1)) if ordered else ()
        if len(given) != rules.sides:
            example = (3, 1, 0)[: rules.sides]
            raise _impossible(f"score needs one number a side, as in {example}, not {quote(score)}")
        name = "while the match goes on, a side's score"
        points = tuple(_number(points, rules.target - 1, name) for points in given)
        table = table._replace(standing=table.standing._replace(score=points))
    for _ in range(_number(redeals, MAX_REDEALS, "redeals")):
        _check_hakem_may(table, Choice.REDEAL)
        table = flow.after_redeal(table)
    return table


def _called(table: Table, trump: Trump) -> Table:
    _check_hakem_may(table, CALLS[trump])
    return flow.after_call(table, trump)


def _building_hands(table: Table, draws: Sequence[bool]) -> Iterator[Table]:
    """With two players, the table at each discard and draw, and then at the first lead."""
    keeps = iter(draws)
    while (phase := table.standing.phase) is not Phase.PLAY:
        yield table
        if phase is Phase.DISCARD:
            table = flow.after_discard(table)
        else:
            table = flow.after_draw(table, next(keeps, False))
    yield table


def _two_player_step(
    steps: Iterable[View], phase: Phase | None, seat: int | None, draws: Sequence[bool] | None
) -> View:
    """The step that fits what was given. Where both players have one, it is the hakem's."""
    views = list(steps)
    size, offer = len(views[0].hand), views[0].offered
    if phase is Phase.PLAY and offer:
        raise _impossible("a card is offered only before the first lead")
    phase = phase or (Phase.DRAW if offer else Phase.DISCARD)
    views = [view for view in views if view.phase is phase]
    if phase is not Phase.PLAY:
        views = [view for view in views if seat in (None, view.seat)]
        sizes = [_hand_size(view) for view in views]
        views = [view for view, wanted in zip(views, sizes, strict=True) if wanted == size]
        if not views:
            hint = "" if offer else "; play starts with 13, and a draw needs the card offered"
            who = "a player" if seat is None else f"seat {seat}"
            message = f"{who} holds {min(sizes)} to {max(sizes)} cards at a {phase}, not {size}"
            raise _impossible(message + hint)
    if draws is not None:
        turns = " or ".join(sorted({str(len(view.kept)) for view in views}))
        if not (views := [view for view in views if len(view.kept) == len(draws)]):
            raise _impossible(f"kept lists {len(draws)} turns, but this hand comes after {turns}")
    # At equal hand sizes the players have seen unequal numbers of discards, which tells them apart.
    seen = knowledge.discards_seen
    return min(views, key=lambda v: (len(v.discarded) != seen(v, v.seat), v.seat != v.hakem))


def _played_out(table: Table, cards: Sequence[Card], bam: bool) -> Table:
    for count, card in enumerate(cards, 1):
        if table.standing.phase is Phase.BAM:
            table = flow.after_bam_choice(table, bam=True)
        assert table.turn is not None
        table = flow.after_card(table, table.turn, card)
        if result := table.standing.last_hand:
            tricks = "-".join(map(str, result.tricks))
            message = f"the hand ended {tricks} with {card}, card {count} of played"
            raise _impossible(f"{message}, so nobody is on turn", cause="ended", card=str(card))
    if bam and table.standing.phase is Phase.BAM:
        return flow.after_bam_choice(table, bam=True)
    if bam and not table.standing.bam:
        raise _impossible("bam comes only after a kot, at a table with Rules(bam=True)")
    return table


def _hand_size(view: View) -> int:
    assert view.seat is not None
    return view.hand_sizes[view.seat]


def _check_seat(view: View, seat: int | None) -> None:
    if seat not in (None, view.seat):
        message = (
            f"with seat {view.hakem} as hakem it is seat {view.seat}'s turn, not seat {seat}'s"
        )
        raise _impossible(message, cause="turn", seat=seat, turn=view.seat)
    if len(view.hand) != (size := _hand_size(view)):
        message = f"seat {view.seat} is on turn and must hold {size}, but hand has {len(view.hand)}"
        message += "; give all its cards and every card played"
        raise _impossible(message, cause="hand_size", turn=view.seat, size=size)


def _check_discards(view: View) -> None:
    if view.discarded and len(view.discarded) > (most := knowledge.discards_seen(view, view.seat)):
        given = len(view.discarded)
        raise _impossible(f"discarded has {given}, but seat {view.seat} can have seen only {most}")


def _check_suits_were_followed(view: View) -> None:
    """Each card was legal given what its player proved to hold, and the rest can be dealt."""
    known = [0] * view.rules.players
    for seat, card in view.plays:
        known[seat] |= card.bit
    known[view.rules.read_seat(view.seat)] |= view.held
    for number, trick in enumerate((*view.finished_tricks, view.trick), 1):
        for seat, card in trick.plays:
            playable = legal.follow_suit(known[seat], trick.cards[0].suit.mask)
            if not playable & card.bit:
                message = f"seat {seat} played {card} on {trick.cards[0]} in trick {number}"
                message += f" while it held {cards_in(playable)[0]}, but it must follow suit"
                raise _impossible(message, cause="revoke", seat=seat, card=str(card))
            known[seat] ^= card.bit
    if not knowledge.splits(view).total:
        lacks = [
            f"seat {seat} has no {' or '.join(suit.name.lower() for suit in sorted(suits))}"
            for seat, suits in enumerate(knowledge.voids(view))
            if suits and seat != view.seat
        ]
        message = f"the unseen cards cannot be dealt so that {' and '.join(lacks)}"
        raise _impossible(f"{message}; someone did not follow suit, or a card is mistyped")


def _check_hakem_may(table: Table, move: Move) -> None:
    try:
        legal.check_move(table, table.standing.hakem, 0, move)
    except HokmError as error:
        raise _impossible(error.message) from None


def _number(value: object, most: int, name: str) -> int:
    return whole_number(value, 0, most, "bad_position", name)


def _impossible(message: str, **details: str | int | None) -> HokmError:
    return HokmError("bad_position", message, **details)
