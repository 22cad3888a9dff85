"""Decks from a seed, by a method that gives the same cards on every Python and machine.

A seed is hashed with SHA-256 into a 32-byte key. To shuffle, SHAKE-256 stretches the key and a
label into one big-endian 64-bit number a card, and the cards are sorted by their numbers.
"""

import hashlib
import operator
import os
import struct
from collections.abc import Iterable
from itertools import islice
from typing import SupportsIndex, TypeAlias

from hokm.cards import Card, CardsLike, Rank, cards_in, read_cards
from hokm.errors import HokmError, quote
from hokm.rules import Rules
from hokm.value import Value

Seed: TypeAlias = SupportsIndex | str | bytes
Deck: TypeAlias = tuple[Card, ...]
KEY_BYTES = 32
MAX_DECKS = 1000
"""More deals than the longest match has: three sides to 99 points, with every redeal."""


def key_from(seed: Seed | None) -> bytes:
    """The key that a seed stands for, or with `None`, 256 bits from the operating system."""
    if seed is None:
        return os.urandom(KEY_BYTES)
    if isinstance(seed, bytes | bytearray):
        return hashlib.sha256(b"bytes:" + seed).digest()
    if isinstance(seed, str):
        return hashlib.sha256(b"str:" + seed.encode("utf-8", "surrogatepass")).digest()
    if not isinstance(seed, bool):
        try:
            return hashlib.sha256(b"int:%x" % operator.index(seed)).digest()
        except TypeError:
            pass
    raise HokmError("bad_seed", f"a seed is an integer, a string or bytes, not {quote(seed)}")


def numbers(key: bytes, label: str, count: int) -> tuple[int, ...]:
    """Uniform 64-bit numbers. Those of one label say nothing about another's, or about the key."""
    return struct.unpack(f">{count}Q", hashlib.shake_256(key + label.encode()).digest(8 * count))


def shuffled(rules: Rules, key: bytes, label: str) -> Deck:
    """The deck of these rules, shuffled, top card first."""
    cards = cards_in(rules.cards.mask)
    order = sorted(range(len(cards)), key=numbers(key, label, len(cards)).__getitem__)
    deck: Deck = operator.itemgetter(*order)(cards)
    return deck


def draw_for_hakem(rules: Rules, key: bytes) -> tuple[tuple[int, Card], ...]:
    """Cards turned up, as `(seat, card)`, from a random seat until an ace makes the first hakem."""
    deck = shuffled(rules, key, "hakem")
    first_ace = next(place for place, card in enumerate(deck) if card.rank is Rank.ACE)
    turned = enumerate(deck[: first_ace + 1], numbers(key, "seat", 1)[0])
    return tuple((seat % rules.players, card) for seat, card in turned)


class Dealer(Value):
    """The secret source of a game's decks: the stacked ones first, then the key's shuffles."""

    __slots__ = ("draws_hakem", "key", "stacked")
    key: bytes
    stacked: tuple[Deck, ...]
    draws_hakem: bool
    """Whether the first hakem is drawn from the key rather than given."""

    def __new__(
        cls, rules: Rules, key: bytes, decks: Iterable[CardsLike], draws_hakem: bool
    ) -> "Dealer":
        if isinstance(decks, str | bytes) or not isinstance(decks, Iterable):
            raise HokmError("bad_deck", "decks must be a list of decks, as in decks=[deck]")
        given = list(islice(decks, MAX_DECKS + 1))
        if len(given) > MAX_DECKS:
            raise HokmError("too_large", f"at most {MAX_DECKS} decks can be stacked")
        stacked = tuple(read_deck(rules, deck, f"deck {n}") for n, deck in enumerate(given, 1))
        return cls._make(key=key, stacked=stacked, draws_hakem=draws_hakem)

    def deck(self, rules: Rules, deal: int) -> Deck:
        """The deck of a deal, counting from 0. A redeal counts as a deal."""
        if deal < len(self.stacked):
            return self.stacked[deal]
        return shuffled(rules, self.key, f"deal:{deal}")

    def __repr__(self) -> str:
        return "<Dealer>"


def read_deck(rules: Rules, cards: CardsLike, name: str = "the deck") -> Deck:
    """A whole deck for these rules, top card first."""
    if isinstance(cards, set | frozenset):
        raise HokmError("bad_deck", f"{name} is a set, which has no order; give a list or a text")
    try:
        deck = read_cards(cards)
    except HokmError as error:
        raise HokmError("bad_deck", f"{name}: {error}") from None
    if extra := set(deck) - set(rules.cards):
        raise HokmError("bad_deck", f"{name} holds {extra.pop()}, which three players take out")
    if len(deck) != len(rules.cards):
        raise HokmError("bad_deck", f"{name} needs {len(rules.cards)} cards and has {len(deck)}")
    return deck
