"""Ask a bot what to do in a position that you type in, and why."""

import argparse
import re

from hokm import bots, match
from hokm.cli import options
from hokm.errors import HokmError, quote
from hokm.state import View
from hokm.trump import NoTrump, read_trump


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument

    def add_list(flag: str, item: str, meaning: str, required: bool = False) -> None:
        add(flag, nargs="*", action="extend", metavar=item, required=required, help=meaning)

    add_list("--hand", "CARD", "all that the seat on turn still holds", required=True)
    add("--trump", metavar="CALL", help="leave it out to ask for the hakem's call on five cards")
    add_list("--played", "CARD", "every card of this hand so far, from the hakem's first lead")
    add(
        "--bot",
        default="counting",
        help=f"{', '.join(bots.NAMES)} or module:function (default: counting)",
    )
    add("--odds", action="store_true", help="also give each move's chance; needs hokm[sim]")
    add("--lang", choices=("en", "fa"), default="en", help="English or Persian (default: en)")
    add("--hakem", type=int, default=0, metavar="SEAT", help="the hakem's seat (default: 0)")
    add("--seat", type=int, metavar="SEAT", help="the seat on turn, as a check")
    add_list("--score", "POINTS", "by side, as in 3-1")
    add("--redeals", type=int, default=0, metavar="N", help="how often this hand was dealt again")
    add("--playing-on", action="store_true", help="with --bam: bam has just been chosen")
    add("--offered", metavar="CARD", help="two players: the card to keep or pass")
    add_list("--discarded", "CARD", "two players: the discards that this seat saw")
    add_list("--kept", "CHOICE", "two players: keep or pass, for each turn at the stock so far")
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    from hokm import words

    try:
        print(*_advice(args), sep="\n")
    except HokmError as error:
        message = words.say(error, "fa") if args.lang == "fa" else error.message
        if error.details.get("cause") == "no_trump":
            english = "trump is named on five cards, so add --trump, as in --trump S"
            message = words.pick((english, f"{message} مثلاً: --trump S"), args.lang)
        raise HokmError(error.code, message, **error.details) from None


def _advice(args: argparse.Namespace) -> list[str]:
    from hokm import words

    view = _position(args)
    move, reason = match.ask(options.read_bot(args.bot), view)
    ours = isinstance(reason, bots.SelectionReason)
    lines = [f"{move}  {words.say(reason, args.lang) if ours else reason}"]
    if args.odds:
        from hokm import analysis

        ranked = sorted(analysis.odds(view).items(), key=lambda item: -item[1])
        width = max(len(str(each)) for each, _ in ranked)
        heading = ("Chance of winning the hand:", "احتمال بردن این دور:")
        lines += ["", words.pick(heading, args.lang)]
        lines += [f"{each!s:{width}}  {chance:6.1%}" for each, chance in ranked]
    return lines


def _position(args: argparse.Namespace) -> View:
    from hokm.positions import position

    rules = options.rules_from(args)
    call = None if args.trump is None else read_trump(args.trump, "bad_position")
    if isinstance(call, NoTrump):
        rules = rules.replace(no_trump=(*rules.no_trump, call))
    return position(
        " ".join(args.hand),
        call,
        " ".join(args.played or ()),
        hakem=args.hakem,
        rules=rules,
        score=None if args.score is None else _score(" ".join(args.score)),
        seat=args.seat,
        redeals=args.redeals,
        bam=args.playing_on,
        offered=args.offered,
        discarded=" ".join(args.discarded or ()),
        kept=None if args.kept is None else " ".join(args.kept),
    )


def _score(text: str) -> list[int]:
    if not re.fullmatch(r"\d{1,3}([\s,،:–-]+\d{1,3})*", text.strip()):
        message = f"--score takes points by side, as in 3-1, not {quote(text)}"
        raise HokmError("bad_option", message, option="--score")
    return [int(points) for points in re.findall(r"\d+", text)]
