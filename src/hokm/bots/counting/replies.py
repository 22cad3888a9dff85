"""Habits for playing to a trick that another has led."""

from collections.abc import Callable

from hokm.bots.counting.situation import Holding, Situation
from hokm.bots.reasons import SelectionReason as Why
from hokm.cards import Card
from hokm.state import View

_JACK = 9
"""The strength of the lowest honour."""


class Reply(Situation):
    """A situation with a card on the table."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        best = self.trick.best
        assert best is not None
        self.best, self.led = best, self.trick.cards[0].suit
        self.partner_holds = self.trick.winner == self.partner
        self.following = self.holdings.get(self.led, ())
        beaters = self.beaters[best.index]
        self.winners = tuple([card for card in self.following or self.trumps if card.bit & beaters])
        """The cards that would take over the trick: of the led suit, or else trumps."""

    def is_decisive(self) -> bool:
        """Whether this trick could end the hand, so that nothing is worth saving."""
        return any(map(self.would_decide, range(self.view.rules.sides)))

    def low(self) -> Card:
        """The legal card that is least use to keep."""
        if self.following or not self.side_suits:
            return (self.following or self.trumps)[0]
        return min(self.side_suits, key=self._use_of_lowest)[0]

    def _use_of_lowest(self, cards: Holding) -> tuple[int, ...]:
        lowest, above_best = cards[0], self.above(cards[-1])
        # A king needs one small card to outlast the ace, and a queen two.
        guards = len(cards) == above_best + 1
        above = above_best if guards and above_best <= 2 else self.above(lowest)
        if above <= 2 or self.strength(lowest) >= _JACK:
            return 1, -min(above, 3), self.strength(lowest)
        if self.trumps:  # make a void to ruff
            return 0, len(cards), self.strength(lowest)
        if self.trump_mask:  # length is worth little while others can ruff it
            return 0, -len(cards), self.strength(lowest)
        return 0, len(cards) > above_best, len(cards), self.strength(lowest)


def support_partner(now: Reply) -> Card | None:
    """Play low when partner's card stands, and discard where a ruff is unlikely to help it."""
    if not now.partner_holds:
        return None
    idle_ruff = not now.following and (now.above(now.best) <= 1 or now.opponent_ruffs(now.led))
    return now.low() if idle_ruff or now.stands(now.best) else None


def hold_up(now: Reply) -> Card | None:
    """Ahead of partner, keep a lone top card that cannot be ruffed until it can take an honour."""
    if not (now.partner_to_play and now.following and now.has_top(now.following)):
        return None
    can_be_ruffed = now.trump_mask and now.led is not now.trump
    if can_be_ruffed or now.above(now.best) <= 1 or now.has_sequence(now.following):
        return None
    assert now.partner is not None
    return None if now.lacks(now.partner, now.led) or now.is_decisive() else now.following[0]


def beat_opponent(now: Reply) -> Card | None:
    """Take an opponent's trick with the cheapest card of the suit that stands."""
    if not now.following or now.partner_holds:
        return None
    return next(filter(now.stands, now.winners), None)


def third_hand_high(now: Reply) -> Card | None:
    """After partner, play high to shut out the last player, but no higher than does the job."""
    if now.partner is None or now.partner_to_play or not (now.following and now.winners):
        return None
    if now.opponent_ruffs(now.led):
        return None if now.partner_holds else now.winners[0]
    card = now.high(now.winners)
    return None if now.partner_holds and now.above(card) == now.above(now.best) else card


def second_hand_low(now: Reply) -> Card | None:
    """Straight after the lead, do not spend a high card that the next player may beat."""
    return now.low() if now.following and now.winners and len(now.trick.cards) == 1 else None


def avoid_overruff(now: Reply) -> Card | None:
    """Ahead of an opponent who will ruff too, discard, unless partner is out of trumps."""
    if len(now.trick.cards) > 1 or now.following or not now.opponent_ruffs(now.led):
        return None
    if not now.winners or (now.partner is not None and not now.may_trump(now.partner)):
        return None
    card = now.low()
    return (
        card if card.suit is not now.trump and now.above(card) and not now.is_decisive() else None
    )


def ruff(now: Reply) -> Card | None:
    """Take an opponent's trick with the lowest trump that does it."""
    return now.winners[0] if now.winners and not (now.following or now.partner_holds) else None


def ruff_unsure_partner(now: Reply) -> Card | None:
    """Ruff partner's card when the last player is likely to beat it."""
    return now.winners[0] if now.winners and not now.following and now.partner_holds else None


HABITS: dict[Why, Callable[[Reply], Card | None]] = {
    Why.SUPPORT_PARTNER: support_partner,
    Why.HOLD_UP: hold_up,
    Why.BEAT_OPPONENT: beat_opponent,
    Why.THIRD_HAND_HIGH: third_hand_high,
    Why.SECOND_HAND_LOW: second_hand_low,
    Why.AVOID_OVERRUFF: avoid_overruff,
    Why.RUFF: ruff,
    Why.RUFF_UNSURE_PARTNER: ruff_unsure_partner,
}
