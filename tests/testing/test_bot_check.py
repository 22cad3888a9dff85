import random
from collections import Counter

import pytest

import hokm
from hokm import Choice, HokmError, NoTrump, Phase, Rules, legal
from hokm.bots import basic
from hokm.testing import RULE_SETS, check_bot


def failure_of(bot, **options):
    """The report, and the view that pasting it gives."""
    with pytest.raises(AssertionError) as caught:
        check_bot(bot, **options)
    scope = {"hokm": hokm}
    exec(str(caught.value).partition("`import hokm`:\n")[2], scope)
    return str(caught.value), scope["view"]


def views_asked(**options):
    asked = []

    def spy(view):
        asked.append(view)
        return basic.choose(view)

    check_bot(spy, **options)
    return asked


@pytest.mark.parametrize(
    "bot", ["basic", "random", lambda view: (str(legal.moves(view)[0]), "why")]
)
def test_a_sound_bot_passes(bot):
    check_bot(bot)


def test_eleven_positions_reach_every_phase_for_every_number_of_players():
    asked = views_asked(positions=11)
    assert set(Counter(asked).values()) == {2}
    assert len({(view.rules.players, view.phase) for view in asked}) == 11


def test_the_default_reaches_every_rule_set_and_call():
    asked = views_asked()
    assert {view.rules for view in asked} == set(RULE_SETS)
    assert {view.trump for view in asked} >= set(NoTrump)
    assert any(view.bam for view in asked)


def test_only_the_rules_given_are_asked_about_and_as_often_as_wanted():
    asked = views_asked(rules=Rules(3), positions=1500)
    assert len(asked) == 3000
    assert {view.rules for view in asked} == {Rules(3)}


def revokes(view):
    return (min(view.hand), "lowest") if view.phase is Phase.PLAY else basic.choose(view)


def redeals_for_ever(view):
    poor = view.rules.redeal and view.trump is None and all(card.rank < 11 for card in view.hand)
    return (Choice.REDEAL, "poor cards") if poor else basic.choose(view)


def knows_no_bam(view):
    return (min(view.hand), "lead") if view.phase is Phase.BAM else basic.choose(view)


def needs_a_trump_suit(view):
    return basic.choose(view)[0], f"{view.trump and view.trump.symbol} is trump"


def panics_at_match_point(view):
    return None if max(view.score) == 6 else basic.choose(view)


def fails_in_later_hands(view):
    return basic.choose(view)[0], "" if view.hand_number > 1 else "fine"


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (revokes, "made an illegal move (must_follow_suit)"),
        (redeals_for_ever, "made an illegal move (not_allowed)"),
        (knows_no_bam, "made an illegal move (wrong_phase)"),
        (needs_a_trump_suit, "raised AttributeError"),
        (panics_at_match_point, "returned None; a bot must return (move, reason)"),
        (fails_in_later_hands, "gave no reason"),
    ],
)
def test_a_broken_bot_is_caught_by_default_at_a_position_that_can_be_pasted(bot, words):
    report, view = failure_of(bot)
    assert report.startswith(f"bot {bot.__name__} {words}")
    assert ("hokm.position(" in report) == (bot is not fails_in_later_hands)
    try:
        answer = bot(view)
    except AttributeError:
        return
    assert answer is None or answer[0] not in legal.moves(view) or not answer[1]


class NeverForgetsACard:
    """Leads its highest card unless a higher one may still be out."""

    def __init__(self):
        self.gone = set()

    def __call__(self, view):
        self.gone |= set(view.played)
        if view.phase is Phase.PLAY and not view.trick.cards:
            best = max(view.hand, key=lambda card: card.rank)
            higher = {card for card in view.rules.cards.of_suit(best.suit) if card > best}
            return (best if higher <= self.gone else min(view.hand)), "lead"
        return basic.choose(view)


class RemembersThePreviousHand:
    """Calls the trump of the hand before."""

    def __init__(self):
        self.trump = "S"

    def __call__(self, view):
        if view.trump is None and view.hand_number > 1:
            return f"trump:{self.trump}", "it worked before"
        if isinstance(view.trump, hokm.Suit):
            self.trump = view.trump
        return basic.choose(view)


class RollsDice:
    def __init__(self):
        self.dice = random.Random(1)

    def __call__(self, view):
        return self.dice.choice(legal.moves(view)), "luck"


@pytest.mark.parametrize("kind", [NeverForgetsACard, RemembersThePreviousHand, RollsDice])
def test_a_bot_that_keeps_anything_between_calls_is_caught_by_default(kind):
    report, view = failure_of(kind())
    assert "to the same view" in report
    assert repr(view) in report


@pytest.mark.parametrize(
    ("bot", "options", "code"),
    [
        ("clever", {}, "unknown_bot"),
        ("basic", {"positions": 0}, "bad_option"),
        ("basic", {"positions": 10**9}, "bad_option"),
        ("basic", {"rules": "4"}, "bad_rules"),
        ("basic", {"seed": 1.5}, "bad_seed"),
    ],
)
def test_bad_options_are_refused(bot, options, code):
    with pytest.raises(HokmError) as refusal:
        check_bot(bot, **options)
    assert refusal.value.code == code
