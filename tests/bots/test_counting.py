from collections import Counter
from itertools import islice

import pytest

import hokm
from hokm import Card, Rules, SelectionReason, legal, position
from hokm.bots import basic, counting
from hokm.bots.counting import leads, replies
from hokm.match import steps
from hokm.testing import check_bot
from hokm.trump import strength
from hokm.words.reasons import REASONS
from tests.bots.position_table import POSITIONS

Why = SelectionReason
ALL_CALLS = ("saras", "naras", "as_naras")
KOT = " ".join(f"{rank}S {rank}H {rank}D {rank}C" for rank in "2345678")


@pytest.fixture(scope="module")
def decisions():
    """Views with the bot's answers, from its own matches under several rules."""
    tables = [Rules(), Rules(), Rules(3), Rules(2), Rules(no_trump=ALL_CALLS, redeal=True)]
    matches = (
        steps(hokm.new_game(rules.replace(target=99), seed=seed), "counting")
        for seed, rules in enumerate(tables)
    )
    made = (step for match in matches for step in islice(match, 4000))
    return [(step.before.view(step.seat), step.move, step.reason) for step in made]


@pytest.mark.parametrize("case", POSITIONS, ids=str)
def test_it_makes_none_of_the_known_mistakes(case):
    assert counting.choose(case.view)[0] in case.answers


def test_it_keeps_a_bots_duties_under_every_rule_set():
    check_bot("counting")


@pytest.mark.parametrize(
    ("players", "trump"),
    [(4, None), (3, None), (2, None), (4, "saras"), (3, "naras"), (2, "as_naras")],
)
def test_it_beats_basic(players, trump):
    rules = Rules(players, no_trump=trump or ())
    result = hokm.arena.compare(
        "counting", "basic", 150, seed=1, rules=rules, trump=trump, jobs=1, progress=False
    )
    assert result.better == "counting"


def test_every_reason_has_a_sentence_in_both_languages():
    assert set(REASONS) == set(Why)
    assert all(english.isascii() and not persian.isascii() for english, persian in REASONS.values())


def test_every_habit_is_used(decisions):
    habits = leads.WITH_A_PARTNER | leads.AGAINST_TWO | leads.WITHOUT_TRUMPS | replies.HABITS
    assert set(habits) <= {reason for _, _, reason in decisions}


def test_in_last_seat_it_wins_whatever_it_can_and_spends_no_more_than_that(decisions):
    checked = 0
    for view, card, _ in decisions:
        if view.phase != "play" or len(view.trick) != view.rules.players - 1:
            continue
        side = view.rules.side_of
        ours = {c: side(view.trick.play(c).winner) == side(view.seat) for c in legal.moves(view)}
        assert ours[card] == any(ours.values())
        as_good = [c for c in ours if c.suit is card.suit and ours[c] == ours[card]]
        assert card is min(as_good, key=lambda c: strength(c.rank, view.trump))
        checked += 1
    assert checked > 3000


def test_in_last_seat_it_seldom_throws_an_honour_while_it_holds_a_small_card(decisions):
    thrown = Counter()
    for view, card, _ in decisions:
        if view.phase == "play" and len(view.trick) == view.rules.players - 1:
            cheapest = basic.cheapest(legal.moves(view), view.trump)
            is_honour = [strength(each.rank, view.trump) >= 9 for each in (card, cheapest)]
            thrown[is_honour == [True, False] and not view.trick.would_win(card)] += 1
    assert thrown[True] < thrown.total() / 100


def test_its_reasons_are_true(decisions):
    for view, card, reason in decisions:
        if not isinstance(card, Card):
            continue
        trick, partner = view.trick, (view.seat + 2) % 4 if view.rules.players == 4 else -1
        is_trump, is_ruff = card.suit is view.trump, trick.led not in (None, card.suit)
        truths = {
            Why.ONLY_MOVE: len(legal.moves(view)) == 1,
            Why.SUPPORT_PARTNER: trick.winner == partner,
            Why.BEAT_OPPONENT: trick.winner != partner and trick.would_win(card),
            Why.DISCARD: not any(map(trick.would_win, legal.moves(view))),
            Why.SECOND_HAND_LOW: len(trick) == 1,
            Why.THIRD_HAND_HIGH: len(trick) == 2 and trick.would_win(card),
            Why.RUFF: is_trump and is_ruff and trick.would_win(card),
            Why.RUFF_UNSURE_PARTNER: is_trump and is_ruff and trick.winner == partner,
            Why.DRAW_TRUMPS: is_trump,
            Why.CASH_WINNER: not is_trump and card in hokm.knowledge.top_cards(view),
            Why.LEAD_SINGLETON: len(view.hand.of_suit(card.suit)) == 1,
        }
        assert truths.get(reason, True), (view, card, reason)


def test_a_hand_that_it_cashes_out_is_won():
    claims = 0
    for rules in (Rules(target=60), Rules(2, target=30), Rules(3, target=20)):
        claimed = set()
        for step in steps(hokm.new_game(rules, seed=4), "counting"):
            if step.reason is Why.CASH_OUT:
                claimed.add(rules.side_of(step.seat))
            if step.after.score != step.before.score:
                assert claimed <= {step.after.last_hand.winner}
                claims += len(claimed)
                claimed.clear()
    assert claims > 50


def test_it_forgets_the_last_hands_cards_and_voids(decisions):
    later = [each for each in decisions if each[0].hand_number > 1 and each[0].rules.players > 2]
    for view, move, reason in later[::40]:
        played = [card for _, card in view.plays]
        facts = {"hakem": view.hakem, "rules": view.rules, "redeals": view.redeals}
        assert counting.choose(position(view.hand, view.trump, played, **facts)) == (move, reason)


@pytest.mark.parametrize(
    ("hand", "rules", "move"),
    [
        ("9S 5S 3S KH 2C", Rules(), "trump:S"),
        ("AS AH AD KC KS", Rules(), "trump:S"),
        ("AS AH AD KC KS", Rules(no_trump=ALL_CALLS), "trump:saras"),
        ("2S 2H 2D 3C 3S", Rules(no_trump=ALL_CALLS, redeal=True), "trump:naras"),
        ("AS AH 2D 2C 3S", Rules(no_trump=ALL_CALLS), "trump:as_naras"),
        ("AS KS QS 4S AH", Rules(no_trump=ALL_CALLS), "trump:S"),
        ("9S 5S 3D 7H 2C", Rules(redeal=True), "redeal"),
        ("9S 5S 3S 7S 2C", Rules(redeal=True), "trump:S"),
    ],
)
def test_it_makes_the_call_that_its_five_cards_suit(hand, rules, move):
    assert str(counting.choose(position(hand, rules=rules))[0]) == move


@pytest.mark.parametrize(
    ("hand", "trump", "offered", "move"),
    [
        ("5S 4S", "S", "2S", "keep"),
        ("5S 4S", "S", "KH", "keep"),
        ("5S 4S", "S", "QH", "pass"),
        ("5S AH", "S", "QH", "keep"),
        ("5S 4S", "naras", "2H", "keep"),
        ("5S 4S", "naras", "AH", "pass"),
    ],
)
def test_from_the_stock_it_keeps_trumps_and_likely_winners(hand, trump, offered, move):
    view = position(hand, trump, offered=offered, rules=Rules(2, no_trump="naras"))
    assert counting.choose(view)[0] == move


@pytest.mark.parametrize(("points", "move"), [(4, "bam"), (5, "stop")])
def test_it_plays_bam_unless_the_kot_wins_the_match(points, move):
    view = position("9S TS JS QS KS AS", "S", KOT, score=(points, 0), rules=Rules(bam=True))
    assert counting.choose(view)[0] == move


def test_a_dropped_habit_gives_way_to_the_next():
    view = position("8S 6S 3S AH 7H 5H 2H 9D 6D 3D 9C 5C 2C", "S")
    assert counting.choose(view) == (Card("AH"), Why.CASH_WINNER)
    assert counting.choose_without({Why.CASH_WINNER}, view) == (Card("2H"), Why.LEAD_LONG_SUIT)
