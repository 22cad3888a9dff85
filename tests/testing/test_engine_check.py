import re
from types import SimpleNamespace

import numpy as np
import pytest

import hokm
from hokm import HokmError, Rules, engine, legal
from hokm.testing import RULE_SETS, check_engine
from tests import rulebook
from tests.testing import gallery

# Each fault, the words that tell it, and the fewest moves in which any game can show it.
GALLERY = [
    (gallery.RevokeAllowed, r"seat \d played \w\w while holding \w+s, and it was accepted", 3),
    (gallery.ForcedTrump, r"seat \d played \w\w while holding no \w+s, and it was refused", 3),
    (gallery.AceLow, r"A\w takes the trick .* but it went to [^A]", 4),
    (gallery.TenSortedAsText, r"T\w takes the trick .* but it went to \d", 4),
    (gallery.FirstTrumpWins, r"\w(\w) takes the trick .* but it went to \w\1", 4),
    (gallery.ThirteenTricks, r"with tricks [07]-[07] side \d wins .* the hand goes on", 29),
    (gallery.KotsSwapped, r"kot\) with seat \d as hakem, which scores \d, but it scored \d", 22),
    (gallery.HakemPassesBackwards, r"so seat \d is the next hakem, but it was seat \d", 22),
    (gallery.EndsOnlyOnSeven, r"8.* in a match to 7 side \d wins .* the match goes on", 66),
    (gallery.StuckAtSixSixFive, r"tricks (5-6-6|6-5-6|6-6-5) .* the hand goes on", 52),
]
each_fault = pytest.mark.parametrize(
    ("broken", "words", "fewest"), GALLERY, ids=[row[0].__name__ for row in GALLERY]
)
QUICK = {"rules": Rules(target=2), "hands": 1}


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr("hokm.testing.engine_check._FRESH_MOVES", 50)


def report_of(*args, **options):
    with pytest.raises(AssertionError) as caught:
        check_engine(*args, **options)
    return str(caught.value)


def length_in(report):
    return int(re.search(r"This is move (\d+)", report)[1])


def pasted(report):
    scope = {"hokm": hokm}
    exec(report.partition("`import hokm`:\n")[2], scope)
    return scope["game"]


def test_every_part_of_the_rulebook_agrees_under_every_rule_set():
    agreement = check_engine(gallery.Sound())
    assert len(agreement.parts) == 6
    assert agreement.rule_sets == len(RULE_SETS)
    assert agreement.hands >= 200


def test_the_whole_rulebook_agrees_in_all_that_can_be_observed():
    def observe(match):
        seen = match.sees(match.turn)
        names = ("winner", "score", "hakem", "phase", "tricks", "turn", "trump", "trick")
        extra = {"hands": match.hands, "legal": match.legal_moves(match.turn)}
        return {name: seen[name] for name in names} | extra

    def new_game(hakem, deals, rules):
        match = rulebook.Match(rules.as_dict(), [deal["deck"] for deal in deals], hakem)
        assert match.hands == deals[0]["hands"]
        return match

    house = RULE_SETS[5]
    check_engine(
        new_game=new_game, apply=rulebook.Match.apply, observe=observe, rules=house, hands=1
    )


@each_fault
def test_a_broken_part_is_caught_by_default_in_the_shortest_game(broken, words, fewest):
    report = report_of(broken())
    assert re.search(words, report.splitlines()[0])
    assert length_in(report) == fewest
    assert fewest - pasted(report).version in (0, 1)


@pytest.mark.full
def test_the_whole_engine_that_the_faults_are_put_into_is_sound():
    check_engine(gallery.whole(gallery.Sound()))


@pytest.mark.full
@each_fault
def test_the_same_fault_is_caught_inside_a_whole_engine(broken, words, fewest):
    assert length_in(report_of(gallery.whole(broken()))) == fewest


@pytest.mark.full
@pytest.mark.parametrize("seed", range(1, 6))
@each_fault
def test_catching_a_fault_is_not_the_luck_of_one_seed(broken, words, fewest, seed):
    assert length_in(report_of(broken(), seed=seed)) <= fewest + 4


def test_the_pasted_game_is_the_one_in_which_the_revoke_was_accepted(short_search):
    report = report_of(gallery.whole(gallery.RevokeAllowed()), **QUICK)
    seat, card = re.match(r"seat (\d) played (\w\w)", report).groups()
    with pytest.raises(HokmError) as refusal:
        engine.apply(pasted(report), int(seat), card)
    assert refusal.value.code == "must_follow_suit"


class AnyoneMayPlay(gallery.Engine):
    def apply(self, seat, move):
        if self.phase == "play" and move in self.hands[seat]:
            self.turn, was = seat, self.turn
            if move not in self.legal_moves(seat):
                self.turn = was
        super().apply(seat, move)


class TakesTheCardFirst(gallery.Engine):
    def apply(self, seat, move):
        if move not in self.legal_moves(seat) and self.trick and move in self.hands[seat]:
            self.hands[seat].remove(move)
            return False
        return super().apply(seat, move)


class PlaysOnAfterTheEnd(gallery.Engine):
    def apply(self, seat, move):
        return True if self.phase == "over" else super().apply(seat, move)


class RedealsForEver(gallery.Engine):
    def legal_moves(self, seat):
        self.redeals = 0
        return super().legal_moves(seat)


class TrustsTheClient(gallery.Engine):
    def apply(self, seat, move):
        if self.phase == "play" and seat == self.turn and move[1:] == "".join(self.trick)[1:2]:
            self.hands[seat] = list({*self.hands[seat], move})
        super().apply(seat, move)


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (AnyoneMayPlay, r"played \w\w on seat \d's turn, and it was accepted"),
        (TakesTheCardFirst, r"and it was refused, but hands changed from"),
        (PlaysOnAfterTheEnd, r"after the match was won \d-\d, and it was accepted"),
        (RedealsForEver, r"chose redeal where the rules forbid it, and it was accepted"),
        (TrustsTheClient, r"without holding it, and it was accepted"),
    ],
)
def test_a_whole_engine_must_refuse_illegal_moves_unharmed(broken, words, short_search):
    rules = Rules(target=1, redeal=True)
    assert re.search(words, report_of(gallery.whole(gallery.Sound(), broken), rules, hands=1))


def test_an_engine_may_return_new_states_and_spell_cards_its_own_way():
    def observe(game):
        hands = [[str(card).replace("T", "10").lower() for card in hand] for hand in game.hands]
        moves = legal.moves(game.view(game.turn))[::-1]
        return {"hands": hands, "score": np.array(game.score), "trump": game.trump, "legal": moves}

    def new_game(hakem, deals, rules):
        return hokm.new_game(rules, hakem=hakem, decks=[deal["deck"] for deal in deals])

    adapter = {"new_game": new_game, "apply": engine.apply, "observe": observe}
    check_engine(adapter, Rules(target=1), hands=1)


@pytest.mark.parametrize(
    "parts",
    [
        {"trick_winner": lambda trick, trump: trick[rulebook.trick_winner(trick, trump)]},
        {"trick_winner": lambda trick, trump: np.int64(rulebook.trick_winner(trick, trump))},
        {"legal_cards": lambda hand, trick, _: reversed(rulebook.legal_cards(hand, trick))},
        {"legal_cards": lambda hand, trick, _: " ".join(rulebook.legal_cards(hand, trick))},
        {"legal_cards": lambda hand, trick, _: set(rulebook.legal_cards(hand, trick))},
        {
            "legal_cards": lambda hand, trick, _: (rulebook.legal_cards(hand, trick), hand.clear())[
                0
            ]
        },
    ],
)
def test_one_part_is_enough_and_may_answer_in_any_reasonable_form(parts):
    assert check_engine(**parts, **QUICK).parts == tuple(parts)


def test_parts_that_do_not_take_the_rules_are_held_to_the_standard_ones(short_search):
    def next_hakem(winner, hakem):
        return hakem if hakem % 2 == winner else (hakem + 1) % 4

    assert check_engine(next_hakem=next_hakem, hands=1).rule_sets == 1
    assert "Rules(players=3)" in report_of(next_hakem=next_hakem, rules=Rules(3), hands=1)


def test_a_crash_is_reported_with_its_call_and_keeps_its_traceback(short_search):
    with pytest.raises(AssertionError, match=r"hand_winner\(\[.*\]\) raised ZeroDiv") as caught:
        check_engine(hand_winner=lambda tricks: 1 // 0, **QUICK)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_an_unreadable_answer_is_a_difference(short_search):
    assert "reading the answer" in report_of(legal_cards=lambda hand, trick, trump: [37], **QUICK)


@pytest.mark.parametrize(
    ("adapter", "options", "words"),
    [
        (None, {}, "nothing to check"),
        (object(), {}, "nothing to check"),
        ({"legal_moves": len}, {}, "'legal_moves' is not one of"),
        (
            SimpleNamespace(legal_card=len, match_winner=len),
            {},
            "has legal_card and no legal_cards",
        ),
        ({"apply": engine.apply}, {}, "needs both new_game and apply"),
        ({"trick_winner": lambda trick: 0}, {}, r"function of \(trick, trump\)"),
        ({"trick_winner": 3}, {}, "must be a function"),
        (gallery.Sound, {}, "must be a function"),
        (gallery.Sound(), {"hands": 0}, "hands must be"),
        (gallery.Sound(), {"rules": []}, "nothing would be checked"),
        (gallery.Sound(), {"rules": 3}, "not a Rules"),
        (gallery.whole(gallery.Sound()), {"observe": lambda _: {"scores": 0}}, "not .'scores'"),
        (gallery.whole(gallery.Sound()), {"observe": lambda _: {}}, "must return a dict"),
    ],
)
def test_an_adapter_that_would_check_nothing_or_cannot_be_called_is_refused(
    adapter, options, words
):
    with pytest.raises(HokmError, match=words):
        check_engine(adapter, **{"hands": 1} | options)
