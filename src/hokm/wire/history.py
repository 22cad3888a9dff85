"""What a seat saw happen.

An event is worked out from that seat's views before and after a move, so it cannot hold a card
that the views do not.
"""

from collections.abc import Iterator
from itertools import takewhile

from hokm import legal
from hokm.cards import Card, CardSet
from hokm.engine.game import redo, rewind
from hokm.errors import expect, whole_number
from hokm.moves import Call, Choice, Discard, Move, Phase, Resignation
from hokm.shuffle import draw_for_hakem
from hokm.state import Game, View
from hokm.wire import events
from hokm.wire.events import Event


def events_for(game: Game, seat: int | None, since: int | None = None) -> list[Event]:
    """What a seat, or with `None` a spectator, saw after version `since`; by default, all of it."""
    expect(game, Game, "the game")
    since = -1 if since is None else whole_number(since, -1, game.version, "bad_option", "since")
    earlier = rewind(game, max(since, 0))
    before = earlier.view(seat)
    seen = list(_match_start(earlier, before)) if since < 0 else []
    for move in _moves_after(game, earlier.version):
        earlier = game if earlier.version == game.version - 1 else redo(earlier, move)
        after = earlier.view(seat)
        seen += _caused_by(move, before, after)
        before = after
    return seen


def _moves_after(game: Game, version: int) -> list[Move | Resignation]:
    recent = takewhile(
        lambda deal: deal.opening.version + len(deal.moves) > version, reversed(game.deals)
    )
    moves = [move for deal in reversed(list(recent)) for move in deal.moves]
    return moves[len(moves) - (game.version - version) :]


def _match_start(game: Game, view: View) -> Iterator[Event]:
    dealer = game.secrets.dealer
    turned = draw_for_hakem(view.rules, dealer.key) if dealer.draws_hakem else ()
    yield events.MatchStarted(0, view.rules)
    yield events.HakemChosen(0, view.hakem, turned)
    yield from _what_comes_next(view)


def _caused_by(move: Move | Resignation, before: View, after: View) -> Iterator[Event]:
    version, seat = after.version, before.turn
    assert seat is not None
    if isinstance(move, Card):
        yield events.CardPlayed(version, seat, move)
        if not after.table.cards:
            yield _trick_won(before, after)
    elif isinstance(move, Call):
        yield events.TrumpNamed(version, seat, move.trump)
        counts = tuple(
            now - was for was, now in zip(before.hand_sizes, after.hand_sizes, strict=True)
        )
        yield events.CardsDealt(version, counts, after.hand - before.hand)
    elif isinstance(move, Discard):
        yield events.CardDiscarded(version, seat, _added(before.discarded, after.discarded))
    elif isinstance(move, Resignation):
        yield events.Resigned(version, move.seat)
    elif move is Choice.REDEAL:
        yield events.RedealAsked(version, seat)
    elif before.phase is Phase.DRAW:
        taken, dropped = _added(before.hand, after.hand), _added(before.discarded, after.discarded)
        yield events.CardDrawn(version, seat, move is Choice.KEEP, taken, dropped)
    else:
        yield events.BamDecided(version, seat, move is Choice.BAM)
    if after.score != before.score:
        yield _hand_scored(before, after)
    yield from _what_comes_next(after)


def _what_comes_next(view: View) -> Iterator[Event]:
    version, turn, phase = view.version, view.turn, view.phase
    if turn is None:
        assert view.winner is not None
        yield events.MatchWon(version, view.winner, view.rules.seats_of(view.winner), view.score)
        return
    if phase is Phase.TRUMP:
        yield events.DealStarted(version, view.hand_number, view.hakem, view.redeals)
        yield events.CardsDealt(version, view.hand_sizes, view.hand)
    yield events.TurnStarted(version, turn, phase, tuple(legal.moves(view)), view.offered)


def _trick_won(before: View, after: View) -> Event:
    trick, result = after.last_trick, after.last_hand
    seat = None if trick is None else trick.winner
    assert trick is not None and seat is not None
    tricks = result.tricks if result and after.score != before.score else after.tricks
    return events.TrickWon(after.version, seat, after.rules.side_of(seat), trick, tricks)


def _hand_scored(before: View, after: View) -> Event:
    result = after.last_hand
    assert result is not None
    seats = after.rules.seats_of(result.winner)
    return events.HandScored(
        version=after.version,
        hand_number=before.hand_number,
        winner=result.winner,
        seats=seats,
        points=result.points,
        tricks=result.tricks,
        kot=result.kot,
        hakem_kot=result.kot and before.hakem not in seats,
        score=after.score,
    )


def _added(before: CardSet, after: CardSet) -> Card | None:
    return next(iter(after - before), None)
