"""Play a match against bots."""

import argparse
import io
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from hokm import bots, engine
from hokm.cli import files, options
from hokm.errors import HokmError
from hokm.rules import STANDARD
from hokm.state import Game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--bots",
        nargs="+",
        type=_bot_name,
        metavar="BOT",
        help="one for all the other seats, or one each from your right:"
        f" {', '.join(bots.NAMES)} or module:function (default: counting)",
    )
    add("--adviser", type=_bot_name, metavar="BOT", help="gives the hints (default: counting)")
    add("--names", nargs="+", metavar="NAME", help="yours, then the others' from your right")
    add("--lang", choices=("en", "fa"), help="English or Persian (default: en)")
    add("--seed", type=options.seed, metavar="S", help="deal the same cards every time")
    add("--save", type=Path, metavar="FILE", help="keep the match in this new file")
    add("--resume", type=Path, metavar="FILE", help="go on with a saved match")
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    from hokm.cli.terminal.dialogue import Dialogue
    from hokm.cli.terminal.saving import SavedMatch, check_free
    from hokm.cli.terminal.screen import Screen, can_print
    from hokm.display.sitting import DEFAULT_BOT, Sitting

    if args.lang == "fa" and not can_print("گچپژی"):
        message = "this terminal's encoding has no Persian; set PYTHONUTF8=1 or use --lang en"
        raise HokmError("bad_option", message)
    game = _saved_game(args) if args.resume else _new_game(args)
    if len(args.names or ()) > game.rules.players:
        raise HokmError("bad_option", f"give at most {game.rules.players} names, one a seat")
    others = [options.bot(name) for name in args.bots or [DEFAULT_BOT]]
    sitting = Sitting(game, others, adviser=options.bot(args.adviser or DEFAULT_BOT))
    if path := args.save or args.resume:
        check_free(path, own=args.resume)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # gives `input` its arrow keys, where Python has it
    screen = Screen(sitting.wording(args.lang or "en", args.names))
    Dialogue(sitting, screen, SavedMatch(path), _table_options(args)).run()


def _bot_name(text: str) -> str:
    """Checked but kept as typed, to be repeated in the command that resumes the match."""
    options.bot(text)
    return text


def _new_game(args: argparse.Namespace) -> Game:
    from hokm.display.sitting import players_with

    rules = options.rules_from(args)
    if args.players is None:
        rules = rules.replace(players=players_with(args.bots))
    return engine.new_game(rules, seed=args.seed)


def _saved_game(args: argparse.Namespace) -> Game:
    if any(getattr(args, name) is not None for name in ("seed", *STANDARD.as_dict())):
        message = "a saved match has its own rules and decks; leave out --seed and the rules"
        raise HokmError("bad_option", message)
    return files.load(args.resume)


def _table_options(args: argparse.Namespace) -> list[str]:
    """The options that a record does not hold."""
    words = []
    for name in ("bots", "adviser", "names", "lang"):
        if value := getattr(args, name):
            words += [f"--{name}", *([value] if isinstance(value, str) else value)]
    return words
