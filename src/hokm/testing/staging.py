"""A deck and legal moves under which the tricks of a hand go to chosen sides.

Random play almost never makes a kot or a 6-6-5, so the kit picks the outcome first. Seats and
sides are counted from the hakem, as a deck is dealt, so a staged hand fits anywhere in a match.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hokm.cards import Card, Rank, Suit, cards_in, mask_of
from hokm.legal import follow_suit
from hokm.moves import CALLS, DISCARDS, Choice, Move
from hokm.rules import (
    ALL_DISCARDS,
    DRAWS,
    FIRST_PACKET,
    HAKEM_DISCARDS,
    Rules,
    dealing_order,
    side_of,
)
from hokm.shuffle import Deck
from hokm.trump import Trump, winning_place

# How far the suits of a sorted deck are mixed: from a fair shuffle to one suit a player.
_MIXING = (1e9, 1e9, 3.0, 1.5, 1.0, 1.0)
_MAX_DEALS = 100_000


class StagedDeal(NamedTuple):
    """One deck, top card first, and the moves made with it."""

    deck: Deck
    moves: tuple[Move, ...]


def stage_play(
    rules: Rules, trump: Trump, takers: Sequence[int], random: Random, weak_five: bool = False
) -> StagedDeal:
    """A deal in which the sides `takers` take the tricks, in that order.

    With `weak_five`, the hakem's first five cards are as low as the hand allows.
    """
    hands, played = _hands_and_play(rules, trump, takers, random)
    spare = list(cards_in(rules.cards.mask & ~sum(map(mask_of, hands))))
    for cards in (*hands, spare):
        random.shuffle(cards)
    if weak_five:
        for cards in (hands[0], spare):
            cards.sort(key=lambda card: card.rank < Rank.JACK)
    if rules.has_stock:
        deck, drawing = _stock_for(hands, spare, random)
        return StagedDeal(deck, (CALLS[trump], *drawing, *played))
    seats = dealing_order(rules.packets, rules.players, 0)
    return StagedDeal(tuple([hands[seat].pop() for seat in seats]), (CALLS[trump], *played))


def stage_redeal(rules: Rules, random: Random) -> StagedDeal:
    """A deal whose hakem sees no ace, king, queen or jack, and asks for another."""
    five = random.sample([card for card in rules.cards if card.rank < Rank.JACK], FIRST_PACKET)
    rest = list(rules.cards - five)
    random.shuffle(rest)
    return StagedDeal((*five, *rest), (Choice.REDEAL,))


def _hands_and_play(
    rules: Rules, trump: Trump, takers: Sequence[int], random: Random
) -> tuple[list[list[Card]], list[Card]]:
    """Each seat's cards at the first lead, and the cards in the order played."""
    players = rules.players
    for _ in range(_MAX_DEALS):
        held, leader = _deal(rules, trump, random), 0
        hands: list[list[Card]] = [[] for _ in held]
        played: list[Card] = []
        for side in takers:
            seats = [(leader + place) % players for place in range(players)]
            places = [place for place, seat in enumerate(seats) if side_of(seat, players) == side]
            place = random.choice(places)
            trick = _trick_for(place, [held[seat] for seat in seats], trump, random)
            if trick is None:
                break
            for seat, card in zip(seats, trick, strict=True):
                held[seat] ^= card.bit
            # Trading two cards of one suit changes who wins, and nobody's duty to follow suit.
            best = winning_place(trick, trump)
            trick[place], trick[best] = trick[best], trick[place]
            for seat, card in zip(seats, trick, strict=True):
                hands[seat].append(card)
            played += trick
            leader = seats[place]
        else:
            return [
                [*hand, *cards_in(left)] for hand, left in zip(hands, held, strict=True)
            ], played
    raise RuntimeError(f"no deal was found in which the tricks go to {takers}")


def _deal(rules: Rules, trump: Trump, random: Random) -> list[int]:
    """The mask of each seat's hand. Many deals are lopsided, so that voids and ruffs come early."""
    size, mixing = rules.hand_size, random.choice(_MIXING)
    cards = random.sample(cards_in(rules.cards.mask), size * rules.players)
    spans = {suit: (start, start + mixing) for start, suit in enumerate(random.sample([*Suit], 4))}
    if isinstance(trump, Suit) and random.random() < 0.7:  # over-ruffs need trumps in many hands
        spans[trump] = (0, 3 + mixing)
    cards.sort(key=lambda card: random.uniform(*spans[card.suit]))
    hands = [mask_of(cards[start : start + size]) for start in range(0, len(cards), size)]
    random.shuffle(hands)
    return hands


def _trick_for(place: int, hands: list[int], trump: Trump, random: Random) -> list[Card] | None:
    """Legal cards from hands in playing order, such that the one at `place` is of the top suit."""
    trumps = trump.mask if isinstance(trump, Suit) else 0
    leads = [suit.mask for suit in Suit if hands[0] & suit.mask]
    random.shuffle(leads)
    ruffing = random.random() < 0.5  # the lead is what most seats lack, and all who can ruff do
    if ruffing:
        leads.sort(key=lambda led: sum(bool(hand & led) for hand in hands))
    for led in leads:
        options = [follow_suit(hand, led) for hand in hands]
        options[place] &= led | trumps
        if not options[place] & trumps:
            options = [cards & ~trumps for cards in options]
        elif ruffing:
            options = [cards & trumps or cards for cards in options]
        if all(options):
            return [random.choice(cards_in(cards)) for cards in options]
    return None


def _stock_for(
    hands: list[list[Card]], spare: list[Card], random: Random
) -> tuple[Deck, list[Move]]:
    """The deck, discards and draws that leave two players with these hands."""
    deck: list[Card] = []
    moves: list[Move] = []
    for hand, count in zip(hands, (HAKEM_DISCARDS, ALL_DISCARDS - HAKEM_DISCARDS), strict=True):
        discards = [spare.pop() for _ in range(count)]
        five = discards + [hand.pop() for _ in range(FIRST_PACKET - count)]
        deck += random.sample(five, FIRST_PACKET)
        moves += [DISCARDS[card] for card in discards]
    for turn in range(DRAWS):
        taken, lost = hands[turn % 2].pop(), spare.pop()
        keep = random.random() < 0.5
        deck += (taken, lost) if keep else (lost, taken)
        moves.append(Choice.KEEP if keep else Choice.PASS)
    return tuple(deck), moves
