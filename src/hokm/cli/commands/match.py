"""Have bots play a whole match, and show each move with its reason."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from hokm import bots, engine, match
from hokm.cli import files, options
from hokm.cli.transcript import print_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        nargs="+",
        type=options.bot,
        default=["basic"],
        metavar="BOT",
        help=f"one for all, one a side or one a seat: {', '.join(bots.NAMES)} or module:function"
        " (default: basic)",
    )
    parser.add_argument(
        "--seed", type=options.seed, metavar="S", help="deal the same cards every time"
    )
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="write the match's record, to a new file or over a finished match",
    )
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = options.rules_from(args)
    if args.players is None and len(args.bots) == 3:
        rules = rules.replace(players=3)
    names = [bots.name_of(bot) for bot in match.seat_bots(args.bots, rules)]
    if args.save:
        files.check_replaceable(args.save)
    game = engine.new_game(rules, seed=args.seed)

    def steps() -> Iterator[match.Step]:
        nonlocal game
        for step in match.steps(game, args.bots):
            game = step.after
            yield step

    try:
        print_match(steps(), names)
    except BrokenPipeError:
        # `hokm match --save FILE | head` has lost its reader, but is still owed a whole match.
        if args.save:
            for _ in steps():
                pass
        raise
    finally:
        if args.save and game.version:
            files.save(game, args.save)
