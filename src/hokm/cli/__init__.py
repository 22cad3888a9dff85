"""The `hokm` command: finds the subcommands, and turns every expected failure into one line."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from hokm import __version__
from hokm.cli import commands
from hokm.errors import HokmError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_LONGEST_MESSAGE = 500


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HokmError("bad_option", message)


def build_parser() -> argparse.ArgumentParser:
    """The parser, with a subcommand for each module in `commands`."""
    parser = _Parser(prog="hokm", description="Hokm, the Persian trick-taking game.")
    parser.add_argument("--version", action="version", version=f"hokm {__version__}")
    parser.set_defaults(run=lambda _args: parser.print_help())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        if not found.name.startswith("_"):
            command = import_module(f"{commands.__name__}.{found.name}")
            summary = (command.__doc__ or "").partition("\n")[0]
            subparser = subparsers.add_parser(found.name, help=summary, description=command.__doc__)
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    summary = "Show this help, or a command's."
    helper = subparsers.add_parser("help", help=summary, description=summary)
    helper.add_argument("topic", nargs="?", choices=list(subparsers.choices), metavar="COMMAND")
    helper.set_defaults(run=lambda args: subparsers.choices.get(args.topic, parser).print_help())
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            args = build_parser().parse_args(argv)
            args.run(args)
        finally:
            _flush()
    except BrokenPipeError:
        return PIPE_CLOSED
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except HokmError as error:
        return _refuse(error.message)
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 0


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more at exit, and would report the same closed pipe or full disk.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _refuse(message: str) -> int:
    line = " ".join(message.splitlines())
    if len(line) > _LONGEST_MESSAGE:
        line = line[:_LONGEST_MESSAGE] + "..."
    print(f"hokm: {line}", file=sys.stderr)
    return BAD_INPUT
