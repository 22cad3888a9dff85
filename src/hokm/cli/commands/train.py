"""Train the network by self-play. Run it again to resume."""

import argparse

from hokm.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", default="hokm-training", metavar="FOLDER", help="for checkpoints and weights")
    add("--players", type=int, metavar="N", help="2, 3 or 4 (default: 4)")
    add("--hands", type=int, metavar="N", help="how many to play (default: 4000000)")
    add("--start", metavar="FILE", help="weights to begin from (default: random ones)")
    add("--seed", type=options.seed, metavar="S", help="(default: 0)")
    add("--crowd", type=float, metavar="X", help="share of tables with others (default: 0.65)")
    add("--rate", type=float, metavar="X", help="first learning rate (default: 0.002)")
    add("--bfloat16", action="store_true", help="quicker, but only if the processor has it")


def run(args: argparse.Namespace) -> None:
    from hokm.train import Plan, train

    given = {name: getattr(args, name) for name in vars(Plan())}
    plan = Plan(**{name: value for name, value in given.items() if value is not None})
    print(train(plan, args.out, start=args.start))
