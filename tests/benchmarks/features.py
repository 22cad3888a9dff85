"""Every public feature, from Python and the command line, at its usual size and at ten times it.

Each cell is CPU time and peak memory: what Python allocates, or for a command the whole process.
`growth` is the large job's time over the small one's, at its worst among the numbers of players.
"""

import gc
import os
import subprocess
import sys
import tempfile
import tracemalloc
from functools import cache, partial
from pathlib import Path

import hokm
from hokm import (
    CardSet,
    Rules,
    analysis,
    arena,
    bots,
    display,
    engine,
    fair,
    knowledge,
    legal,
    wire,
)
from hokm.batch import Batch
from hokm.bots.arrays import array_form
from tests.benchmarks.env import steps as env_steps
from tests.benchmarks.timing import duration, seconds

PLAYERS = (4, 3, 2)


@cache
def finished(players, size):
    """A match to 7 points, or to 70."""
    return hokm.play_match("basic", Rules(players, target=7 * size), seed="features")


@cache
def late(players, size):
    """That match a few tricks before its end, where the seat on turn has a choice."""
    end = finished(players, size)
    games = (engine.rewind(end, version) for version in range(end.version - 16, 0, -1))
    return next(game for game in games if len(legal.moves(game.view(game.turn))) > 2)


def same_at_any_length(players, size):
    """Calls about one moment of a match, whose cost must not follow its length."""
    game = late(players, size)
    view, end = game.view(game.turn), finished(players, size)
    move, sent, typed = legal.moves(view)[0], wire.encode(view), [card for _, card in view.plays]
    after = engine.apply(game, view.seat, move)
    position = {"hakem": view.hakem, "rules": view.rules}
    return {
        "new_game": lambda: hokm.new_game(game.rules),
        "apply a token": lambda: engine.apply(game, view.seat, str(move), at=game.version),
        "apply a retry": lambda: engine.apply(after, view.seat, move, at=game.version),
        "read a Persian hand": lambda: CardSet("آس پیک، بی‌بی دل، ۱۰ خشت، هفت لو گشنیز، شاه دل"),
        "position": lambda: hokm.position(view.hand, view.trump, typed, **position),
        "encode a view": lambda: wire.encode(view),
        "decode_view": lambda: wire.decode_view(sent),
        "events of one move": lambda: wire.events_for(after, 0, since=game.version),
        "commit, open and verify": lambda: fair.verify(fair.commitment(end), fair.opening(end)),
        "sure_winners": lambda: knowledge.sure_winners(view),
        "svg of a view": lambda: display.svg(view, lang="fa"),
        "counting": lambda: bots.counting.choose(view),
        "neural": lambda: bots.neural.choose(view),
    }


def growing(players, size):
    """Jobs that are ten times as large at size 10."""
    rules, end, game = Rules(players), finished(players, size), late(players, 1)
    view, text, events = game.view(game.turn), hokm.dumps(end), wire.events_for(end, 0)
    quiet = {"rules": rules, "seed": 1, "progress": False}
    opening = engine.rewind(end, 25 * size)
    return {
        "play_match to 7": lambda: hokm.play_match("basic", end.rules, seed="features"),
        "dumps": lambda: hokm.dumps(end),
        "loads": lambda: hokm.loads(text),
        "record.replay": lambda: hokm.record.replay(end),
        "events of a match": lambda: wire.events_for(end, 0),
        "say those events": lambda: [hokm.words.say(event, lang="fa") for event in events],
        "1,000 layouts": lambda: list(knowledge.layouts(view, 1000 * size, seed=1)),
        "from_view, 10,000 hands": lambda: Batch.from_view(view, 10_000 * size, seed=1),
        "batch, 10,000 hands": lambda: Batch.deal(10_000 * size, rules).play(array_form("basic")),
        "arena, 20,000 basic deals": lambda: arena.compare(
            "basic", "basic", 20_000 * size, **quiet
        ),
        "arena, 200 neural deals": lambda: arena.compare("neural", "basic", 200 * size, **quiet),
        "arena, 10 neural v counting": lambda: arena.compare(
            "neural", "counting", 10 * size, **quiet
        ),
        "differences, 20 deals": lambda: arena.differences("counting", "basic", 20 * size, **quiet),
        "odds, 192 layouts": lambda: analysis.odds(view, layouts=192 * size),
        "review of 25 moves": lambda: analysis.review(opening),
        "check_bot, 100 positions": lambda: hokm.testing.check_bot(
            "basic", rules, positions=100 * size
        ),
        "200 vectors": lambda: list(hokm.testing.vectors(rules, count=200 * size)),
        "env, 4,000 steps": lambda: [env_steps(hokm.env.env(players=players)) for _ in range(size)],
    }


def commands(folder, players, size):
    record = folder / f"{players}-{size}.json"
    record.write_text(hokm.dumps(finished(players, size)), "utf-8")
    table, game = ["--players", players], late(players, size)
    view = game.view(game.turn)
    played = " ".join(str(card) for _, card in view.plays)
    suggest = ["suggest", *table, "--hakem", view.hakem, "--trump", view.trump]
    suggest += ["--hand", view.hand, "--played", played]
    return {
        "hokm match": ["match", *table, "--seed", "features", "--target", 7 * size],
        "hokm replay": ["replay", record],
        "hokm play, to the prompt": ["play", *table, "--target", 7 * size],
        "hokm suggest": suggest,
        "hokm suggest --bot search": [*suggest, "--bot", "search"],
        "hokm arena, 20,000 deals": ["arena", "basic", "basic", *table, "--deals", 20_000 * size],
        "hokm vectors, 200": ["vectors", *table, "--count", 200 * size],
    }


def measure_call(call):
    gc.collect()
    gc.freeze()  # or the collector would charge each job for all the others' data
    spent = seconds(call, rounds=1, budget=0.01)
    if spent < 0.1:
        spent = seconds(call, rounds=3, budget=0.01)
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return spent, peak


def measure_command(folder, arguments):
    # A child's peak memory counts its parent's until it starts, so a small process starts it.
    starter = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], input=b'', capture_output=True, check=True);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss * 1024)"
    )
    command = [sys.executable, "-c", starter, sys.executable, "-m", "hokm", *map(str, arguments)]
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return min(
        tuple(map(float, subprocess.check_output(command, env=cached, cwd=folder).split()))
        for _ in "12"
    )


def show(jobs_at, measure):
    jobs = {(players, size): jobs_at(players, size) for players in PLAYERS for size in (1, 10)}
    for name in jobs[4, 1]:
        cells = {key: measure(each[name]) for key, each in jobs.items()}
        growth = max(cells[players, 10][0] / cells[players, 1][0] for players in PLAYERS)
        shown = (f"{duration(spent)} {peak / 1e6:6.2f} MB" for spent, peak in cells.values())
        print(f"{name:<28}{''.join(f'{cell:>21}' for cell in shown)}{growth:8.1f}", flush=True)


def main():
    heads = (f"{players} players{size}" for players in PLAYERS for size in ("", ", 10×"))
    print(f"{'':<28}{''.join(f'{head:>21}' for head in heads)}{'growth':>8}")
    lengths = (finished(players, size).version for players in PLAYERS for size in (1, 10))
    print(f"{'moves in the match':<28}{''.join(f'{length:>21,}' for length in lengths)}")
    show(same_at_any_length, measure_call)
    show(growing, measure_call)
    with tempfile.TemporaryDirectory() as folder:
        show(partial(commands, Path(folder)), partial(measure_command, folder))
