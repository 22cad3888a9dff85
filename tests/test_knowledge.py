from collections import Counter
from itertools import combinations, islice
from math import factorial, sqrt

import pytest

import hokm
from hokm import Card, CardSet, HokmError, Rules, Suit, knowledge
from hokm.match import steps
from hokm.trump import beats

TABLES = [Rules(4), Rules(3), Rules(2), Rules(2, see_discard=False), Rules(no_trump="naras")]


def games(rules, seed, moves=130):
    made = steps(hokm.new_game(rules, seed=seed), hokm.bots.get("random", seed=seed))
    return [step.before for step in islice(made, moves)]


def shown_voids(view):
    found = [set() for _ in view.hand_sizes]
    for trick in (*view.finished_tricks, view.trick):
        for seat, card in trick.plays:
            if card.suit != trick.led:
                found[seat].add(trick.led)
    return found


def every_layout(view):
    """By brute force: each seat in turn takes any of the cards that it may hold."""
    lacks = shown_voids(view)
    out = set(view.rules.cards) - set(view.hand) - set(view.played) - set(view.discarded)
    partial = [((), out)]
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            partial = [((*hands, frozenset(view.hand)), left) for hands, left in partial]
            continue
        partial = [
            ((*hands, frozenset(hand)), left - set(hand))
            for hands, left in partial
            for hand in combinations([c for c in left if c.suit not in lacks[seat]], size)
        ]
    return [hands for hands, _ in partial]


def endgames(rules, seeds=range(12)):
    most = {4: 3, 3: 4, 2: 2}[rules.players]
    views = [game.view(game.turn) for seed in seeds for game in games(rules, seed)]
    found = [view for view in views if view.phase == "play" and max(view.hand_sizes) <= most]
    assert len(found) > 10
    return found


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_what_is_deduced_matches_every_layout_of_an_endgame(rules):
    for view in endgames(rules):
        everything = every_layout(view)
        assert knowledge.splits(view).total == len(everything)
        anywhere = [set().union(*hands) for hands in zip(*everything, strict=True)]
        assert [set(cards) for cards in knowledge.possible(view)] == anywhere
        opponents = [
            seat for seat in range(rules.players) if rules.side_of(seat) != rules.side_of(view.seat)
        ]
        hands = {layout[seat] for layout in everything for seat in opponents}
        sure = {
            card
            for card in view.hand
            if not any(
                beats(reply, card, view.trump)
                for hand in hands
                for reply in [c for c in hand if c.suit == card.suit] or hand
            )
        }
        assert knowledge.sure_winners(view) == sure


@pytest.mark.parametrize("rules", TABLES[:3], ids=repr)
def test_layouts_are_uniform_over_all_that_fit(rules):
    def unevenness(view):
        found = knowledge.splits(view)
        return len(set(found.weights)) * (10 < found.total < 250), len(found.pools)

    view = max(endgames(rules, range(20)), key=unevenness)
    everything = every_layout(view)
    assert len(everything) > 10
    drawn = knowledge.layouts(view, 60 * len(everything), seed=1)
    seen = Counter(tuple(map(frozenset, layout)) for layout in drawn)
    assert set(seen) == set(everything)
    chi_square, freedom = sum((n - 60) ** 2 / 60 for n in seen.values()), len(everything) - 1
    assert chi_square < freedom + 4 * sqrt(2 * freedom)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_layouts_fit_every_seat_and_a_spectator_in_every_phase(rules):
    for game in [*games(rules, seed=3, moves=90)[::2], hokm.play_match("random", rules, seed=3)]:
        for seat in (*range(rules.players), None):
            view = game.view(seat)
            lacks, out = shown_voids(view), knowledge.unseen(view)
            assert list(knowledge.voids(view)) == lacks
            (layout,) = knowledge.layouts(view, 1, seed=game.version)
            assert tuple(map(len, layout)) == game.hand_sizes
            assert len(set().union(*layout)) == sum(game.hand_sizes)
            for holder, hand in enumerate(layout):
                assert not {card.suit for card in hand} & lacks[holder]
                assert hand == view.hand if holder == seat else hand | game.hands[holder] <= out
            assert view.offered not in out
            assert not out & (view.hand | view.played | view.discarded)


def test_before_any_void_there_is_one_split_of_every_deal():
    view = games(Rules(), seed=1)[1].view(None)
    assert knowledge.splits(view).weights == (factorial(52) // factorial(13) ** 4,)


def test_voids_that_few_deals_fit_do_not_stall_the_sampler():
    # Seat 1 has shown out of all but diamonds, and needs all ten. One deal in 30 million fits.
    hand, played = "KC QC JC TC 9C 8C 7C 6C 5C 4C", "AC 2D 2C 3C  AS 3D 2S 3S  AH 4D 2H 3H"
    view = hokm.position(hand, "saras", played, rules=Rules(no_trump="saras"))
    diamonds = knowledge.unseen(view).of_suit("D")
    assert {layout[1] for layout in knowledge.layouts(view, 50, seed=1)} == {diamonds}
    assert not knowledge.possible(view)[2] & diamonds


def test_a_top_card_is_not_sure_while_it_can_be_ruffed():
    view = hokm.position("AS KS 2S AH KH JH 5D 4D 3D 5C 4C 3C 2C", trump="S")
    assert knowledge.top_cards(view) == CardSet("AS KS AH KH")
    assert knowledge.sure_winners(view) == CardSet("AS KS")


def test_top_cards_follow_the_order_that_the_call_sets():
    hand = "AS KS 2S 3S AH KH JH 5D 4D 3D 5C 4C 2C"
    view = hokm.position(hand, trump="naras", rules=Rules(no_trump="naras"))
    assert knowledge.top_cards(view) == knowledge.sure_winners(view) == CardSet("2S 3S 2C")


def test_voids_are_forgotten_when_the_hand_ends():
    played = games(Rules(), seed=2)
    start = next(n for n, game in enumerate(played) if game.hand_number == 2)
    assert any(knowledge.voids(played[start - 1].view(0)))
    assert not any(knowledge.voids(played[start].view(0)))


def test_the_removed_card_is_never_unseen():
    view = games(Rules(3, removed_card="2H"), seed=1)[1].view(None)
    assert Card("2H") not in knowledge.unseen(view)
    assert len(knowledge.unseen(view).of_suit(Suit.HEARTS)) == 12


def test_a_seed_repeats_the_layouts():
    view = games(Rules(), seed=1)[9].view(0)
    first, again, other = (list(knowledge.layouts(view, 3, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("count", "seed", "code"), [(-1, 1, "bad_option"), (1.5, 1, "bad_option"), (1, 0.5, "bad_seed")]
)
def test_bad_arguments_are_refused_before_the_first_layout(count, seed, code):
    with pytest.raises(HokmError) as refusal:
        knowledge.layouts(hokm.new_game(seed=1).view(0), count, seed=seed)
    assert refusal.value.code == code


@pytest.mark.parametrize("name", ["unseen", "voids", "top_cards", "possible", "sure_winners"])
def test_a_game_is_not_a_view(name):
    with pytest.raises(HokmError, match="must be a View"):
        getattr(knowledge, name)(hokm.new_game(seed=1))


@pytest.mark.parametrize("rules", TABLES)
def test_anyone_can_count_the_discards_that_a_seat_saw(rules):
    for game in games(rules, seed=1, moves=35):
        for seat in (None, *range(rules.players)):
            assert knowledge.discards_seen(game.view(None), seat) == len(game.view(seat).discarded)
