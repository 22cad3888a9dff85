"""What another engine is asked, and our answers, as plain JSON-ready values.

`check_engine` puts these questions to Python functions, and `hokm vectors` writes them out.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from hokm import engine, legal
from hokm.cards import ALL_CARDS, Suit
from hokm.errors import Code, HokmError
from hokm.moves import CALLS, DISCARDS, Choice, Move, Phase
from hokm.rules import MAX_REDEALS, dealing_order
from hokm.shuffle import Deck
from hokm.state import Game
from hokm.testing.plans import Turn, is_over_ruffed
from hokm.trick import Trick
from hokm.trump import NoTrump

PARTS = {
    "legal_cards": ("hand", "trick", "trump"),
    "trick_winner": ("trick", "trump"),
    "hand_winner": ("tricks",),
    "hand_points": ("tricks", "winner", "hakem"),
    "next_hakem": ("winner", "hakem"),
    "match_winner": ("score",),
}
"""The rules that can be checked alone, each with its arguments."""

FACTS = ("winner", "score", "hakem", "phase", "tricks", "turn", "trump", "trick", "hands", "legal")
"""What a whole engine can be asked about a game, causes before their effects."""
_CALLS_AND_CHOICES: tuple[Move, ...] = (*CALLS.values(), *Choice)


class Question(NamedTuple):
    """One call of a part, and what it should return."""

    part: str
    arguments: tuple[Any, ...]
    answer: Any


class Refusal(NamedTuple):
    """A move that must not be accepted."""

    seat: int
    move: Move
    code: Code


def questions(turn: Turn) -> Iterator[Question]:
    """The rules that decided this move and what came of it."""
    before, seat, _, after = turn
    rules, trump = before.rules, str(before.trump)
    if before.phase is Phase.PLAY:
        view = before.view(seat)
        arguments = (texts(view.hand), texts(view.trick), trump)
        yield Question("legal_cards", arguments, texts(legal.moves(view)))
    ended = _ends_hand(turn)
    result = after.last_hand if ended else None
    if trick := _finished_trick(turn):
        assert trick.best is not None
        yield Question("trick_winner", (texts(trick), trump), trick.cards.index(trick.best))
        if not before.bam:
            tricks = result.tricks if result else after.tricks
            yield Question("hand_winner", (list(tricks),), rules.hand_winner(tricks))
    if result:
        if not before.bam:
            arguments_of_points = (list(result.tricks), result.winner, before.hakem)
            yield Question("hand_points", arguments_of_points, result.points)
        yield Question("match_winner", (list(after.score),), after.winner)
        if not after.is_over:
            yield Question("next_hakem", (result.winner, before.hakem), after.hakem)


def corners(turn: Turn) -> list[str]:
    """The names of the rare things that this move does."""
    before, _, move, after = turn
    result = after.last_hand if _ends_hand(turn) else None
    trick = _finished_trick(turn) or after.trick
    reached = {
        "no_trump": isinstance(before.trump, NoTrump),
        "second_redeal": move is Choice.REDEAL and after.redeals == MAX_REDEALS,
        "ruff": trick.led is not before.trump and any(c.suit is before.trump for c in trick),
        "over_ruff": is_over_ruffed(trick.cards, before.trump),
        "past_target": max(after.score) > after.rules.target,
    }
    if result:
        by_hakem = result.winner == before.rules.side_of(before.hakem)
        every_trick = result.tricks[result.winner] == before.rules.hand_size
        reached |= {
            "kot": result.kot and by_hakem,
            "hakem_kot": result.kot and not by_hakem,
            "tie": result.tricks[result.winner] < max(result.tricks),
            "bam_lost": before.bam and not every_trick,
            "bam_won": every_trick,
        }
    return [name for name, is_reached in reached.items() if is_reached]


def facts(game: Game) -> dict[str, Any]:
    """The `FACTS` of a game, less those on which correct engines differ at this point."""
    known: dict[str, Any] = {"winner": game.winner, "score": list(game.score)}
    if not game.is_over:
        known |= {
            "hakem": game.hakem,
            "phase": str(game.phase),
            "tricks": list(game.tricks),
            "turn": game.turn,
            "trump": game.trump and str(game.trump),
            "trick": texts(game.trick),
        }
        if game.trump is not None:
            known["hands"] = [texts(hand) for hand in game.hands]
        known["legal"] = texts(legal.moves(game.view(game.turn)))
    return known


def refusals(game: Game) -> list[Refusal]:
    """The illegal moves that an engine is likeliest to let through."""
    found = []
    for seat, move in dict.fromkeys(_temptations(game)):
        try:
            legal.check(game.view(seat), move)
        except HokmError as error:
            found.append(Refusal(seat, move, error.code))
    return found


def deals(game: Game) -> list[dict[str, Any]]:
    """Each deal so far and a spare: its deck, top first, and each seat's cards as dealt."""
    rules = game.rules
    dealt = [(deal.deck, deal.opening.standing.hakem) for deal in game.deals]
    # An engine that wrongly deals again should be caught for that, not for running out of cards.
    dealt.append((engine.new_game(rules, seed=0).decks[0], game.hakem))

    def hands(deck: Deck, hakem: int) -> list[list[str]]:
        owners = dealing_order(rules.packets, rules.players, hakem)
        return [
            texts(card for card, owner in zip(deck, owners, strict=False) if owner == seat)
            for seat in range(rules.players)
        ]

    return [{"deck": texts(deck), "hands": hands(deck, hakem)} for deck, hakem in dealt]


def texts(items: Iterable[object]) -> list[str]:
    """Cards or moves as their tokens."""
    return list(map(str, items))


def _ends_hand(turn: Turn) -> bool:
    return turn.after.score != turn.before.score


def _finished_trick(turn: Turn) -> Trick | None:
    playing = turn.before.phase is Phase.PLAY
    return turn.after.last_trick if playing and not turn.after.trick.cards else None


def _temptations(game: Game) -> Iterator[tuple[int, Move]]:
    """Moves that are nearly right. Some may be legal."""
    seat, hands, trick = game.turn, game.hands, game.trick
    if seat is None:
        yield game.hakem, CALLS[Suit.SPADES]
        yield from ((other, min(hand)) for other, hand in enumerate(hands) if hand)
        return
    hand, others = hands[seat], [other for other in range(len(hands)) if other != seat]
    usual = legal.moves(game.view(seat))[0]
    if game.phase is Phase.PLAY:
        yield from ((seat, min(cards)) for suit in Suit if (cards := hand.of_suit(suit)))
        # Cards of the led suit, so that an engine cannot refuse them for the wrong reason.
        for elsewhere in (game.played, ALL_CARDS - game.played - hand):
            if cards := elsewhere.of_suit(trick.led or min(hand).suit):
                yield seat, max(cards)
        yield from ((o, min(legal.cards(hands[o], trick))) for o in others if hands[o])
    elif game.phase is Phase.DISCARD:
        for elsewhere in (hands[others[0]], game.view(seat).discarded):
            yield from ((seat, DISCARDS[card]) for card in sorted(elsewhere)[:1])
        yield others[0], DISCARDS[min(hands[others[0]])]
    else:
        yield from ((other, usual) for other in others)
    if not game.plays or game.phase is Phase.BAM:
        yield seat, min(hand)
        yield from ((seat, move) for move in _CALLS_AND_CHOICES)
    else:
        yield seat, CALLS[Suit.SPADES]
