import pickle
from functools import partial

import pytest

from hokm import bots
from tests.tabletop import refused


class Cautious:
    def choose(self, view):
        return bots.basic.choose(view)

    __call__ = choose


def reckless(view):
    return bots.random.choose(view)


def test_a_name_a_module_or_a_callable_is_a_bot():
    assert bots.get("basic") is bots.get(" Basic ") is bots.get(bots.basic) is bots.basic.choose
    assert bots.get(reckless) is reckless
    assert pickle.loads(pickle.dumps(bots.get("basic"))) is bots.basic.choose


@pytest.mark.parametrize("bot", ["clever", "", "reasons", "os.system", None, 3, pickle])
def test_an_unknown_bot_is_told_the_names(bot):
    with refused("unknown_bot", "random, basic"):
        bots.get(bot)


def test_options_are_checked_when_the_bot_is_made():
    with refused("bad_option", "takes seed"):
        bots.get("random", sede=1)
    with refused("bad_option", "takes none"):
        bots.get("basic", seed=1)
    with refused("bad_seed"):
        bots.get("random", seed=1.5)


def test_a_bot_goes_by_the_name_that_tells_it_from_others():
    given = ["basic", bots.get("random", seed=1), partial(reckless), Cautious(), Cautious().choose]
    assert list(map(bots.name_of, given)) == ["basic", "random", "reckless", "Cautious", "Cautious"]
