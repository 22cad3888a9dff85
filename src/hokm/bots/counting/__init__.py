"""A bot that counts cards and follows the habits of good players, giving each as its reason."""

from hokm import legal
from hokm.bots import basic
from hokm.bots.counting.situation import Situation
from hokm.bots.reasons import Decision, SelectionReason
from hokm.moves import Phase
from hokm.state import View


def choose(view: View) -> Decision:
    """Any decision."""
    options = legal.check_turn(view)
    if len(options) == 1:
        return options[0], SelectionReason.ONLY_MOVE
    if view.phase is not Phase.PLAY:
        return basic.choose(view)
    now = Situation(view)
    if (best := now.trick.best) is None:
        for suit, cards in now.side_suits.items():
            if not now.above(cards[-1]) and not now.opponent_ruffs(suit):
                return now.high(cards), SelectionReason.LEAD
    elif now.threats:
        cards = now.suits.get(now.trick.cards[0].suit, ())
        winners = tuple(card for card in cards if now.beaters[best.index] & card.bit)
        if now.trick.winner == now.partner and winners and now.above(best) == now.above(cards[-1]):
            winners = ()
        if winners and (len(now.trick) == 2 or now.stands(winners[-1])):
            return now.high(winners), SelectionReason.BEAT_OPPONENT
    return basic.choose(view)
