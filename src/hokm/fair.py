"""Proof that a deck was fixed before the first move made with it.

A server shows `commitment(game)` when a deal starts and `opening(game)` when it is over, and a
player checks one against the other with `verify`. Neither is ever part of a view or an event.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hokm.cards import ALL_CARDS, Card, CardSet, CardsLike, read_cards, read_hand
from hokm.errors import HokmError, expect, quote, whole_number
from hokm.record.fields import read_fields, read_hex, refusing_as
from hokm.rules import Rules, dealing_order
from hokm.shuffle import MAX_DECKS, numbers, read_deck
from hokm.state import Game

__all__ = ["Opening", "commitment", "deal_number", "opening", "verify"]


@dataclass(frozen=True)
class Opening:
    """All that a commitment hid."""

    deal: int
    """Which deal of the match, from 1. A redeal counts."""
    players: int
    hakem: int
    salt: str
    deck: tuple[Card, ...]
    """Top card first."""

    @property
    def commitment(self) -> str:
        """The SHA-256 of one line of text, so that a client in any language can work it out."""
        head = f"hokm-deal:1:{self.deal}:{self.players}:{self.hakem}:{self.salt}"
        return hashlib.sha256(f"{head}:{' '.join(map(str, self.deck))}".encode()).hexdigest()

    def dealt(self, seat: int) -> CardSet:
        """The cards that this deck deals to a seat: with two players, the first five."""
        rules = Rules(self.players)
        seat, order = rules.read_seat(seat), dealing_order(rules.packets, self.players, self.hakem)
        return CardSet(card for card, to in zip(self.deck, order, strict=False) if to == seat)

    def as_dict(self) -> dict[str, Any]:
        """JSON-ready, and `verify` takes it as it is."""
        return {"type": "opening", **vars(self), "deck": [str(card) for card in self.deck]}


def deal_number(game: Game) -> int:
    """Which deal is on the table, from 1. A redeal counts."""
    expect(game, Game, "the game")
    return len(game.secrets.past) + 1


def commitment(game: Game, deal: int | None = None) -> str:
    """64 hexadecimal digits that fix the current deck, or an earlier deal's, and give away none."""
    current = deal_number(game)
    return _opening(game, current if deal is None else _read_deal(deal, current)).commitment


def opening(game: Game, deal: int | None = None) -> Opening:
    """The whole deck of the latest deal that is over, or of an earlier one, with its salt."""
    current = deal_number(game)
    finished = current if game.is_over else current - 1
    number = max(finished, 1) if deal is None else _read_deal(deal, current)
    if number > finished:
        message = f"deal {number} is still being played; open it when it is over"
        raise HokmError("not_allowed", message, deal=number)
    return _opening(game, number)


def verify(
    commitment: str,
    opening: Opening | Mapping[str, Any],
    *,
    seat: int | None = None,
    hand: CardsLike | None = None,
) -> bool:
    """Whether the opening is the one committed to, and if given, deals this hand to this seat."""
    if not isinstance(commitment, str):
        raise HokmError("missing_input", f"the commitment must be text, not {quote(commitment)}")
    if (seat is None) != (hand is None):
        raise HokmError("missing_input", "give both seat and hand, or neither")
    opened = _read_opening(opening.as_dict() if isinstance(opening, Opening) else opening)
    dealt_so = seat is None or hand is None or read_hand(hand) <= opened.dealt(seat)
    return dealt_so and opened.commitment == commitment.strip().lower()


def _opening(game: Game, number: int) -> Opening:
    deal = game.deals[number - 1]
    # The key's stream under a label of its own, which says nothing about any shuffle's stream.
    stream = numbers(game.secrets.dealer.key, f"salt:{number}", 4)
    salt = "".join(f"{part:016x}" for part in stream)
    return Opening(number, game.rules.players, deal.opening.standing.hakem, salt, deal.deck)


def _read_deal(deal: object, current: int) -> int:
    return whole_number(deal, 1, current, "bad_option", "the deal")


def _read_opening(data: object) -> Opening:
    """Strictly, so that one committed line of text cannot be split into fields in two ways."""
    with refusing_as("bad_deck", "this is not an opening"):
        fields = read_fields(data, ("deal", "players", "hakem", "salt", "deck"), "it")
        rules, deck = Rules(fields["players"]), read_cards(fields["deck"])
        if rules.players == 3 and len(missing := ALL_CARDS - deck) == 1:
            rules = rules.replace(removed_card=min(missing))
        return Opening(
            deal=_read_deal(fields["deal"], MAX_DECKS),
            players=rules.players,
            hakem=rules.read_seat(fields["hakem"], "the hakem"),
            salt=read_hex(fields["salt"], 64, "the salt"),
            deck=read_deck(rules, deck),
        )
