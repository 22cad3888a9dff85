"""Suits, ranks, cards and sets of cards, and how people spell them."""

from hokm.cards.card import DECK, Card, Rank, Suit, read_card, read_cards
from hokm.cards.cardset import (
    ALL_CARDS,
    NO_CARDS,
    CardSet,
    CardsLike,
    cards_in,
    mask_of,
    read_hand,
)

__all__ = [
    "ALL_CARDS",
    "DECK",
    "NO_CARDS",
    "Card",
    "CardSet",
    "CardsLike",
    "Rank",
    "Suit",
    "cards_in",
    "mask_of",
    "read_card",
    "read_cards",
    "read_hand",
]
