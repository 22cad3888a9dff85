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


def build_parser(wanted: str | None = None) -> argparse.ArgumentParser:
    """The parser, with a subcommand for each module in `commands`, or only the one wanted."""
    parser = _Parser(prog="hokm", description="Hokm, the Persian trick-taking game.")
    parser.add_argument("--version", action="version", version=f"hokm {__version__}")
    parser.set_defaults(run=lambda _args: parser.print_help())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    names = [found.name for found in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:  # importing all would slow every start
        command = import_module(f"{commands.__name__}.{name}")
        summary = (command.__doc__ or "").partition("\n")[0]
        subparser = subparsers.add_parser(str(name), help=summary, description=command.__doc__)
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
            words = sys.argv[1:] if argv is None else argv
            args = build_parser(*words[:1]).parse_args(words)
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
