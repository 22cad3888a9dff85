"""Games set up from text, and views and refusals as plain values."""

import pickle
from contextlib import contextmanager

import pytest

import hokm
from hokm import HokmError, Resignation, Rules, engine, legal
from tests import rulebook


@contextmanager
def refused(code, saying=None):
    """The block must raise this code, in one short line that survives a pickle."""
    with pytest.raises(HokmError, match=saying) as caught:
        yield
    error = caught.value
    assert error.code == code, error
    assert len(str(error)) < 250
    assert len(str(error).splitlines()) == 1
    assert facts_of(pickle.loads(pickle.dumps(error))) == facts_of(error)


def facts_of(error):
    return type(error), error.code, str(error), error.details


def refusal(call, *args, **options):
    """All that a caller learns from a refusal, or `None` if the call is accepted."""
    try:
        call(*args, **options)
    except HokmError as error:
        return facts_of(error)
    return None


def texts(things):
    return [str(thing) for thing in things]


def suit(letter):
    """A whole suit, from the ace down."""
    return " ".join(rank + letter for rank in reversed(rulebook.RANKS))


def deck_for(*hands, rules=None):
    """The deck that deals these hands, the hakem's first. Other cards fill what they leave out."""
    rules = rules or Rules(len(hands))
    hands = [hand.split() for hand in hands]
    spare = [c for c in rulebook.deck_for(rules.as_dict()) if not any(c in hand for hand in hands)]
    deck = []
    for packet in rulebook.PACKETS[rules.players]:
        for hand in hands:
            deck += [(hand or spare).pop(0) for _ in range(packet)]
    return deck + spare


def dealt(*hands, hakem=0, **rules):
    """A new game whose first deal gives these hands, the hakem's first."""
    rules = Rules(len(hands), **rules)
    return hokm.new_game(rules, seed=0, hakem=hakem, decks=[deck_for(*hands, rules=rules)])


def play(game, tokens):
    """The game after these moves, each by the seat on turn."""
    for token in tokens.split():
        game = engine.apply(game, game.turn, token)
    return game


def play_until(game, done):
    """The game once `done(game)`, with each seat making its first legal move."""
    while not done(game):
        game = engine.apply(game, game.turn, legal.moves(game.view(game.turn))[0])
    return game


def seen(view):
    """A view in the terms of `rulebook.Match.sees`."""
    same = "version hand_number phase turn hakem trump redeals bam winner"
    result = view.last_hand
    return {name: getattr(view, name) for name in same.split()} | {
        "trick": texts(view.trick.cards),
        "leader": view.trick.leader,
        "last_trick": view.last_trick and texts(view.last_trick.cards),
        "plays": [(seat, str(card)) for seat, card in view.plays],
        "hand_sizes": list(view.hand_sizes),
        "kept": list(view.kept),
        "tricks": list(view.tricks),
        "score": list(view.score),
        "last_hand": result
        and {
            "winner": result.winner,
            "points": result.points,
            "tricks": list(result.tricks),
            "kot": result.kot,
        },
        "hand": texts(view.hand),
        "offered": view.offered and str(view.offered),
        "discarded": texts(view.discarded),
    }


def in_step(end):
    """The engine's game and the rulebook's match at each version of a game."""
    game = hokm.new_game(end.rules, hakem=engine.rewind(end, 0).hakem, decks=end.decks)
    book = rulebook.Match(end.rules.as_dict(), end.decks, game.hakem)
    yield game, book
    for move in end.moves:
        if isinstance(move, Resignation):
            game = engine.resign(game, move.seat)
            book.resign(move.seat)
        else:
            game = engine.apply(game, book.turn, str(move))
            book.apply(book.turn, str(move))
        yield game, book


def last_of(end):
    *_, last = in_step(end)
    return last
