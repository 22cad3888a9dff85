"""Check a saved game and print the match."""

import argparse
from itertools import pairwise
from typing import cast

import hokm
from hokm.cli import files
from hokm.cli.transcript import print_match
from hokm.match import Step
from hokm.moves import Move, Resignation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, as `hokm match --save` writes")


def run(args: argparse.Namespace) -> None:
    game = files.load(args.file)
    if not game.version:
        print(f"The match has not begun: seat {game.hakem} is hakem, and is to name trump.")
    steps = []
    for move, (before, after) in zip(game.moves, pairwise(hokm.record.replay(game)), strict=True):
        seat = move.seat if isinstance(move, Resignation) else game.rules.read_seat(before.turn)
        steps.append(Step(before, seat, cast(Move, move), "", after))
    print_match(steps)
