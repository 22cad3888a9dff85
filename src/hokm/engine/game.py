"""Checked moves on a whole game: `legal` agrees, the table moves on, the hidden cards follow."""

import sys
from bisect import bisect_right
from collections.abc import Iterable

from hokm import legal
from hokm.cards import NO_CARDS, Card, CardSet, CardsLike, mask_of
from hokm.engine import flow
from hokm.errors import HokmError, expect, whole_number
from hokm.moves import Call, Choice, Discard, Move, Phase, Resignation, parse_move
from hokm.rules import FIRST_PACKET, STANDARD, Rules, read_rules
from hokm.shuffle import Dealer, Deck, Seed, draw_for_hakem, key_from
from hokm.state import Deal, Game
from hokm.table import Table

_TRUMP = Phase.TRUMP


def new_game(
    rules: Rules = STANDARD,
    *,
    seed: Seed | None = None,
    hakem: int | None = None,
    decks: Iterable[CardsLike] = (),
) -> Game:
    """Start a match.

    With no seed the shuffles come from the operating system's entropy. Seeds are for tests and
    studies, since a small one can be guessed. With no `hakem`, one is drawn. `decks` stacks the
    first deals, top card first, and the seed supplies later ones.
    """
    rules = read_rules(rules)
    return start(rules, Dealer(rules, key_from(seed), decks, draws_hakem=hakem is None), hakem)


def start(rules: Rules, dealer: Dealer, hakem: int | None) -> Game:
    """The game at version 0, with this dealer's decks."""
    if dealer.draws_hakem:
        hakem, _ace = draw_for_hakem(rules, dealer.key)[-1]
    table = flow.first_table(rules, rules.read_seat(hakem, "the hakem"))
    return _dealt(table, dealer, past=())


def apply(game: Game, seat: int, move: Move | str, *, at: int | None = None) -> Game:
    """The game after a seat's move, or the `HokmError` that says why it may not be made.

    `at` is the version that the player saw. If that seat has already made this move at that
    version, the game comes back unchanged, so a message is safe to send twice.
    """
    if type(game) is not Game:
        expect(game, Game, "the game")
    table = game.table
    seat = table.standing.rules.read_seat(seat)
    if type(move) is not Card:
        move = parse_move(move)
    if at is not None and _is_retry(game, seat, move, at):
        return game
    legal.check_move(table, seat, game.hands[seat], move)
    return _play(game, seat, move) if type(move) is Card else _decide(game, seat, move)


def resign(game: Game, seat: int) -> Game:
    """The game after a seat gives up the match, which it may do at any time before the end."""
    expect(game, Game, "the game")
    seat = game.rules.read_seat(seat)
    if game.is_over:
        raise legal.match_is_over()
    table = flow.after_resignation(game.table, seat)
    return game._replace(table=table, log=(*game.log, Resignation(seat)))


def rewind(game: Game, version: int) -> Game:
    """The game as it was at an earlier version. This replays one deal at most."""
    expect(game, Game, "the game")
    version = whole_number(version, 0, game.version, "bad_option", "the version")
    if version == game.version:
        return game
    number, deal = _deal_at(game, version)
    earlier = _dealt(deal.opening, game.dealer, game.past[:number], deal.deck)
    for move in deal.moves[: version - deal.opening.version]:
        earlier = redo(earlier, move)
    return earlier


def redo(game: Game, move: Move | Resignation | str) -> Game:
    """The game after an entry of a game's `moves`, made by whoever is on turn. It is checked."""
    if isinstance(move, Resignation):
        return resign(game, move.seat)
    if game.table.turn is None:
        raise legal.match_is_over()
    return apply(game, game.table.turn, move)


def _is_retry(game: Game, seat: int, move: Move, at: object) -> bool:
    """Whether this move was made already. At any other old or future version, it is stale."""
    version = whole_number(at, 0, sys.maxsize, "stale_move", "the version")
    if version == game.version:
        return False
    # The seat is tested first: what another seat discarded must not change the answer or its time.
    if version < game.version and rewind(game, version).turn == seat:
        _, deal = _deal_at(game, version)
        if deal.moves[version - deal.opening.version] == move:
            return True
    message = f"the game is at version {game.version}, not {version}; get the current view"
    raise HokmError("stale_move", message, at=version, version=game.version)


def _deal_at(game: Game, version: int) -> tuple[int, Deal]:
    deals = game.deals
    number = bisect_right(deals, version, key=lambda deal: deal.opening.version) - 1
    return number, deals[number]


def _play(game: Game, seat: int, card: Card) -> Game:
    table = flow.after_card(game.table, seat, card)
    if table.phase is _TRUMP:
        return _next_deal(game, card, table)
    hands = list(game.hands)
    hands[seat] = hands[seat].without(card)
    return game._replace(table=table, hands=tuple(hands), log=(*game.log, card))


def _decide(game: Game, seat: int, move: Move) -> Game:
    """Every move but a card played."""
    table, hands, discarded = game.table, list(game.hands), list(game.discarded)
    if type(move) is Call:
        table = flow.after_call(table, move.trump)
        hands = _full_hands(game.rules, game.hakem, game.deck)
    elif type(move) is Discard:
        table = flow.after_discard(table)
        hands[seat] = hands[seat].without(move.card)
        discarded[seat] = discarded[seat].adding(move.card)
    elif table.phase is Phase.DRAW:
        keep = move is Choice.KEEP
        table = flow.after_draw(table, keep)
        offered, following = game.stock[:2]
        hands[seat] = hands[seat].adding(offered if keep else following)
        if not keep or game.rules.see_discard:
            discarded[seat] = discarded[seat].adding(following if keep else offered)
    elif move is Choice.REDEAL:
        table = flow.after_redeal(table)
    else:
        table = flow.after_bam_choice(table, move is Choice.BAM)
    if table.phase is _TRUMP:
        return _next_deal(game, move, table)
    log = (*game.log, move)
    return game._replace(table=table, hands=tuple(hands), discarded=tuple(discarded), log=log)


def _next_deal(game: Game, last_move: Move, table: Table) -> Game:
    finished = Deal._make(opening=game.opening, deck=game.deck, moves=(*game.log, last_move))
    return _dealt(table, game.dealer, (*game.past, finished))


def _dealt(table: Table, dealer: Dealer, past: tuple[Deal, ...], deck: Deck = ()) -> Game:
    """Until trump is named, the hakem sees five cards and nobody else sees any."""
    rules = table.standing.rules
    deck = deck or dealer.deck(rules, len(past))
    hands = [NO_CARDS] * rules.players
    hands[table.standing.hakem] = CardSet._make(mask_of(deck[:FIRST_PACKET]))
    return Game._make(
        table=table,
        hands=tuple(hands),
        discarded=(NO_CARDS,) * rules.players,
        dealer=dealer,
        past=past,
        opening=table,
        deck=deck,
        log=(),
    )


def _full_hands(rules: Rules, hakem: int, deck: Deck) -> list[CardSet]:
    """Deal in packets, each round starting with the hakem."""
    masks, dealt = [0] * rules.players, 0
    for packet in rules.packets:
        for seat in range(hakem, hakem + rules.players):
            masks[seat % rules.players] |= mask_of(deck[dealt : dealt + packet])
            dealt += packet
    return [CardSet._make(mask) for mask in masks]
