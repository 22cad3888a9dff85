"""Say which bot is better: each deal is played with the bots in every position.

Two bots get a comparison with its 95% interval, and more get a round robin. Ctrl-C prints what
was finished.
"""

import argparse
import json
from typing import Any

from hokm import bots
from hokm.cli import options
from hokm.errors import HokmError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    kinds = f"{', '.join(bots.NAMES)} or module:function; A+B seats two as partners"
    first = add("first", type=_side, metavar="BOT", help=kinds)
    others = add("others", type=_side, nargs="+", metavar="BOT", help="its opponent, or several")
    first.required = others.required = False  # `run` says better than argparse what is missing
    length = parser.add_mutually_exclusive_group().add_argument
    length("--deals", type=int, metavar="N", help="how many single hands to deal (default: 1000)")
    length("--matches", type=int, metavar="N", help="play whole matches instead")
    add("--differences", action="store_true", help="show where two bots choose differently")
    add("--seed", type=options.seed, metavar="S", help="deal the same cards every time")
    add("--first-deal", type=int, default=0, metavar="N", help="start further on with that seed")
    add("--trump", metavar="CALL", help="make every hakem call this")
    add("--jobs", type=int, metavar="N", help="worker processes, or -1 for one a core (default: 1)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--quiet", action="store_true", help="show no progress bar")
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    if not args.others:
        raise HokmError("bad_option", "name at least two bots, as in: hokm arena counting basic")
    from hokm import arena

    sides = [args.first, *args.others]
    settings: dict[str, Any] = {"rules": options.rules_from(args), "progress": not args.quiet}
    for name in ("deals", "matches", "seed", "first_deal", "trump", "jobs"):
        if getattr(args, name) is not None:
            settings[name] = getattr(args, name)
    result: arena.Comparison | arena.Differences | arena.Standings
    if args.differences:
        if len(sides) > 2 or args.matches is not None or not all(map(callable, sides)):
            raise HokmError("bad_option", "--differences takes two single bots, and no --matches")
        result = arena.differences(*sides, **settings)
    elif len(sides) == 2:
        result = arena.compare(*sides, **settings)
    else:
        result = arena.round_robin(sides, **settings)
    print(json.dumps(result.as_dict(), indent=2) if args.json else result, flush=True)
    if result.interrupted:
        raise KeyboardInterrupt  # for its exit status


def _side(text: str) -> bots.Bot | tuple[bots.Bot, ...]:
    return tuple(map(options.bot, text.split("+"))) if "+" in text else options.bot(text)
