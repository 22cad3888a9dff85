"""A bot that counts cards and follows the habits of good players, giving each as its reason."""

from collections.abc import Callable, Container, Mapping
from typing import TypeVar

from hokm import legal
from hokm.bots import basic
from hokm.bots.counting import leads, opening, replies
from hokm.bots.counting.situation import Situation
from hokm.bots.reasons import Decision
from hokm.bots.reasons import SelectionReason as Why
from hokm.cards import Card
from hokm.moves import Choice, Phase
from hokm.state import View

__all__ = ["choose", "choose_without"]

_Now = TypeVar("_Now", bound=Situation)


def choose(view: View) -> Decision:
    """Any decision. A card comes from the first habit that has something to say."""
    return choose_without((), view)


def choose_without(dropped: Container[Why], view: View) -> Decision:
    """The decision without the card-play habits that give these reasons, to measure their worth."""
    options = legal.check_turn(view)
    if len(options) == 1:
        return options[0], Why.ONLY_MOVE
    if view.phase is Phase.PLAY:
        return _reply(view, dropped) if view.table.cards else _lead(view, dropped)
    if view.trump is None:
        return opening.call(view)
    if view.offered:
        return opening.draw(view, view.offered, view.trump)
    return _after_kot(view) if view.phase is Phase.BAM else basic.choose(view)


def _lead(view: View, dropped: Container[Why]) -> Decision:
    now = Situation(view)
    habits = leads.WITH_TRUMPS[view.rules.players] if now.trump_mask else leads.WITHOUT_TRUMPS
    decision = _first(habits, now, dropped)
    return decision or (basic.cheapest(view.hand, now.trump), Why.LEAD)


def _reply(view: View, dropped: Container[Why]) -> Decision:
    now = replies.Reply(view)
    decision = _first(replies.HABITS, now, dropped)
    return decision or (now.low(), Why.SUPPORT_PARTNER if now.partner_holds else Why.DISCARD)


def _first(
    habits: Mapping[Why, Callable[[_Now], Card | None]], now: _Now, dropped: Container[Why]
) -> Decision | None:
    for reason, habit in habits.items():
        if reason not in dropped and (card := habit(now)):
            return card, reason
    return None


def _after_kot(view: View) -> Decision:
    """A failed bam still scores the kot, so play on unless the kot wins the match already."""
    rules = view.rules
    side = rules.side_of(view.trick.leader)
    if view.score[side] + rules.hand_points(side, view.hakem, kot=True) >= rules.target:
        return Choice.STOP, Why.TAKE_KOT
    return Choice.BAM, Why.TRY_FOR_BAM
