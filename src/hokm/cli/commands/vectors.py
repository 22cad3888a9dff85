"""Write test cases, with their answers, for a Hokm engine in any language.

Each line of the output is one JSON object. With no flag for the rules, the cases cover every number
of players and every house rule.
"""

import argparse
import json

from hokm.cli import options
from hokm.rules import STANDARD


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--count", type=int, default=2000, metavar="N", help="at most N cases (default: 2000)")
    add("--seed", type=options.seed, default=0, metavar="S", help="picks the cases (default: 0)")
    add(
        "--kinds",
        nargs="+",
        action="extend",
        metavar="KIND",
        help="any of legal_cards, trick_winner, hand_winner, hand_points, next_hakem, match_winner"
        " and game (default: all)",
    )
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    from hokm.testing.cases import KINDS, vectors

    chosen = any(getattr(args, name) is not None for name in STANDARD.as_dict())
    rules = options.rules_from(args) if chosen else None
    kinds = " ".join(args.kinds or KINDS).replace(",", " ").replace("-", "_").split()
    for vector in vectors(rules, count=args.count, seed=args.seed, kinds=kinds):
        print(json.dumps(vector, separators=(",", ":")))
