"""Checked moves on a whole game: `legal` agrees, the table moves on, the hidden cards follow."""

import sys
from bisect import bisect_right
from collections.abc import Iterable

from hokm import legal
from hokm.cards import NO_CARDS, Card, CardsLike, mask_of
from hokm.engine import flow
from hokm.errors import HokmError, expect, whole_number
from hokm.moves import Call, Choice, Discard, Move, Phase, Resignation
from hokm.rules import FIRST_PACKET, STANDARD, Rules, dealing_order, read_rules
from hokm.shuffle import Dealer, Deck, Seed, draw_for_hakem, key_from
from hokm.state import Deal, Game, Secrets
from hokm.table import Table

_game = Game._make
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


def apply(game: Game, seat: int | None, move: Move | str, *, at: int | None = None) -> Game:
    """The game after a seat's move, or the `HokmError` that says why it may not be made.

    `at` is the version that the player saw. If that seat has already made this move at that
    version, the game comes back unchanged, so a message is safe to send twice.
    """
    if type(game) is not Game:
        expect(game, Game, "the game")
    table = game.table
    if seat is not table.turn or seat is None:
        seat = table.standing.rules.read_seat(seat)
    if type(move) is not Card:
        move = legal.read_move(table, move)
    if at is not None and _is_retry(game, seat, move, at):
        return game
    secrets = game.secrets
    legal.check_move(table, seat, secrets.holdings[seat] & table.unplayed, move)
    if type(move) is Card:
        table = flow.after_card(table, seat, move)
    else:
        table, secrets = _decide(game, seat, move)
    if table.standing.phase is _TRUMP:
        finished = Deal._make(opening=secrets.opening, deck=secrets.deck, moves=(*game.log, move))
        return _dealt(table, secrets.dealer, (*secrets.past, finished))
    return _game(table, secrets, game.log + (move,))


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
    earlier = _dealt(deal.opening, game.secrets.dealer, game.secrets.past[:number], deal.deck)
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


def _decide(game: Game, seat: int, move: Move) -> tuple[Table, Secrets]:
    """The table and the hidden cards after any move but a card played."""
    table, secrets = game.table, game.secrets
    if type(move) is Call:
        holdings = _deal_packets(game.rules, game.hakem, secrets.deck)
        return flow.after_call(table, move.trump), secrets._replace(holdings=holdings)
    if type(move) is Discard:
        return flow.after_discard(table), _exchanged(secrets, seat, take=None, drop=move.card)
    if move is Choice.KEEP:
        offered, following = game.stock[:2]
        seen = following if game.rules.see_discard else None
        return flow.after_draw(table, keep=True), _exchanged(secrets, seat, offered, drop=seen)
    if move is Choice.PASS:
        offered, following = game.stock[:2]
        return flow.after_draw(table, keep=False), _exchanged(secrets, seat, following, offered)
    if move is Choice.REDEAL:
        return flow.after_redeal(table), secrets
    return flow.after_bam_choice(table, move is Choice.BAM), secrets


def _exchanged(secrets: Secrets, seat: int, take: Card | None, drop: Card | None) -> Secrets:
    """A seat takes one card into its hand, and sees another go to the discards."""
    holdings, discarded = list(secrets.holdings), list(secrets.discarded)
    if take:
        holdings[seat] |= take.bit
    if drop:
        holdings[seat] &= ~drop.bit
        discarded[seat] = discarded[seat].adding(drop)
    return secrets._replace(holdings=tuple(holdings), discarded=tuple(discarded))


def _dealt(table: Table, dealer: Dealer, past: tuple[Deal, ...], deck: Deck = ()) -> Game:
    """Until trump is named, the hakem sees five cards and nobody else sees any."""
    rules = table.standing.rules
    deck = deck or dealer.deck(rules, len(past))
    holdings = [0] * rules.players
    holdings[table.standing.hakem] = mask_of(deck[:FIRST_PACKET])
    secrets = Secrets._make(
        dealer=dealer,
        past=past,
        opening=table,
        deck=deck,
        holdings=tuple(holdings),
        discarded=(NO_CARDS,) * rules.players,
    )
    return _game(table, secrets, ())


def _deal_packets(rules: Rules, hakem: int, deck: Deck) -> tuple[int, ...]:
    holdings = [0] * rules.players
    for card, seat in zip(deck, dealing_order(rules.packets, rules.players, hakem), strict=False):
        holdings[seat] |= card.bit
    return tuple(holdings)
