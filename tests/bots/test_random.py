import pickle
from collections import Counter

from hypothesis import given, settings

from hokm import bots, legal, new_game, testing


@settings(max_examples=50)
@given(testing.views())
def test_its_move_is_legal_and_depends_on_the_seed_and_the_view_alone(view):
    bot = bots.get("random", seed=5)
    move, reason = bot(view)
    assert move in legal.moves(view)
    assert pickle.loads(pickle.dumps(bot))(pickle.loads(pickle.dumps(view))) == (move, reason)


def test_each_legal_move_is_as_likely_over_seeds_and_over_views():
    view = new_game(seed=1, hakem=0).view(0)
    by_seed = Counter(bots.random.choose(view, seed=seed) for seed in range(2000))
    by_view = Counter(bots.random.choose(new_game(seed=n, hakem=0).view(0)) for n in range(2000))
    for counts in (by_seed, by_view):
        assert len(counts) == 4
        assert all(420 < count < 580 for count in counts.values())  # four standard deviations


def test_with_a_seed_of_none_it_is_still_a_function_of_the_view():
    views = [new_game(seed=seed, hakem=0).view(0) for seed in range(40)]
    bot, other = bots.get("random", seed=None), bots.get("random", seed=None)
    assert list(map(bot, views)) == list(map(bot, views)) != list(map(other, views))
