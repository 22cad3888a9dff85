"""A bot for the example server that is slow at tables playing to 99, and broken at 98 and 97."""

import time

from hokm.bots import basic


def choose(view):
    if view.rules.target == 99:
        time.sleep(60)
    if view.rules.target == 98:
        raise RuntimeError("broken")
    return ("keep", "illegal") if view.rules.target == 97 else basic.choose(view)
