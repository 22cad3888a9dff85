"""The fixed baseline that other bots are measured against. It is never improved."""

from collections.abc import Iterable

from hokm import legal
from hokm.bots.reasons import Decision, SelectionReason
from hokm.cards import DECK, Card, CardsLike, Rank, Suit, cards_in, read_hand
from hokm.errors import HokmError
from hokm.moves import CALLS, DISCARDS, Call, Choice, Phase
from hokm.rules import side_of
from hokm.state import View
from hokm.trick import Trick
from hokm.trump import TRUMPS, Trump, strength


def cost(card: Card, trump: Trump) -> tuple[bool, int, int]:
    """Any other card is cheaper than a trump; then the weaker rank; then the earlier suit."""
    return card.suit is trump, strength(card.rank, trump), card.suit.order


def _cost_ranks(trump: Trump) -> dict[Card, int]:
    ordered = sorted(DECK, key=lambda card: cost(card, trump))
    return {card: place for place, card in enumerate(ordered)}


_COST_RANKS = {trump: _cost_ranks(trump) for trump in TRUMPS}


def cheapest(cards: Iterable[Card], trump: Trump) -> Card:
    """The card that costs least."""
    return min(cards, key=_COST_RANKS[trump].__getitem__)


def choose_card(hand: CardsLike, trick: Trick) -> tuple[Card, SelectionReason]:
    """The cheapest legal card, unless an opponent holds the trick and can be beaten."""
    options = legal.cards(hand, trick)
    trump = trick.check_open()
    if not options:
        raise HokmError("no_legal_cards", "the hand is empty, so there is no card to play")
    if (winner := trick.winner) is None:
        return cheapest(options, trump), SelectionReason.LEAD
    seat = (trick.leader + len(trick.cards)) % trick.players
    if side_of(winner, trick.players) == side_of(seat, trick.players):
        return cheapest(options, trump), SelectionReason.SUPPORT_PARTNER
    if winners := cards_in(options.mask & trick.beaters):
        return cheapest(winners, trump), SelectionReason.BEAT_OPPONENT
    return cheapest(options, trump), SelectionReason.DISCARD


def choose_trump(hand: CardsLike) -> tuple[Call, SelectionReason]:
    """The longest suit; of equally long ones, the higher sum of ranks, then the later suit."""
    held = read_hand(hand)
    if not held:
        raise HokmError("no_legal_cards", "the hand is empty, so there is no suit to call")

    def appeal(suit: Suit) -> tuple[int, int, int]:
        cards = cards_in(held.mask & suit.mask)
        return len(cards), sum(card.rank for card in cards), suit.order

    return CALLS[max(Suit, key=appeal)], SelectionReason.LONGEST_SUIT


def worth_keeping(card: Card, trump: Trump) -> bool:
    """From the stock it keeps a trump, an ace or a king."""
    return card.suit is trump or card.rank >= Rank.KING


def choose(view: View) -> Decision:
    """Any decision. It never asks for a redeal and never plays bam."""
    legal.check_turn(view)
    if view.phase is Phase.PLAY:
        return choose_card(view.hand, view.trick)
    if view.trump is None:
        return choose_trump(view.hand)
    if view.phase is Phase.DISCARD:
        return DISCARDS[cheapest(view.hand, view.trump)], SelectionReason.SHED_CHEAPEST
    if view.offered is None:
        return Choice.STOP, SelectionReason.TAKE_KOT
    if worth_keeping(view.offered, view.trump):
        return Choice.KEEP, SelectionReason.KEEP_STRONG_CARD
    return Choice.PASS, SelectionReason.PASS_WEAK_CARD
