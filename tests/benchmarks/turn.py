"""A seat's whole turn, dealing included, beside OpenSpiel's C++ Spades driven from Python.

Both sides pick a random legal move in the same way. We shuffle our own decks and draw for hakem
inside the timed loop. OpenSpiel deals by chance nodes, and is handed decks shuffled beforehand.
"""

import gc
import os
import random
import statistics
import subprocess
import sys
import tracemalloc
from functools import partial

import hokm
from hokm import Rules, engine, legal
from hokm.bots import basic
from tests.benchmarks.timing import duration, rates, report, seconds

MATCHES, SPADES_HANDS = 20, 200


def random_matches(rules):
    draw, turns = random.Random(1).random, 0
    for seed in range(MATCHES):
        game = hokm.new_game(rules, seed=seed)
        while (seat := game.turn) is not None:
            moves = legal.moves(game.view(seat))
            game = engine.apply(game, seat, moves[int(draw() * len(moves))])
        turns += game.version
    return turns


def basic_matches():
    return sum(hokm.play_match("basic", seed=seed).version for seed in range(MATCHES))


def spades_hands(spades, decks, observe):
    draw, turns = random.Random(1).random, 0
    for deck in decks:
        state = spades.new_initial_state()
        for card in deck:
            state.apply_action(card)
        while (seat := state.current_player()) >= 0:
            if observe:
                state.observation_tensor(seat)
            moves = state.legal_actions()
            state.apply_action(moves[int(draw() * len(moves))])
        assert state.is_terminal()
        turns += state.move_number() - len(deck)
    return turns


def beside_open_spiel():
    import pyspiel

    shuffler = random.Random(2)
    decks = [shuffler.sample(range(52), 52) for _ in range(SPADES_HANDS)]
    theirs = partial(spades_hands, pyspiel.load_game("spades"), decks)
    jobs = {
        "hokm, 4 players: view, legal moves, apply": partial(random_matches, Rules()),
        "OpenSpiel: observation tensor, legal actions, apply": partial(theirs, observe=True),
        "OpenSpiel: legal actions, apply": partial(theirs, observe=False),
        "hokm, 3 players": partial(random_matches, Rules(3)),
        "hokm, 2 players": partial(random_matches, Rules(2)),
        "hokm, 4 players, the basic bot through play_match": basic_matches,
    }
    measured = rates(jobs, rounds=9)
    for name, rate in measured.items():
        report(name, f"{rate:,.0f} turns/s")
    ours, observed, bare, *_ = measured.values()
    report("our whole turn against theirs", f"{ours / observed:.2f}x")
    report("our whole turn against their bare move", f"{ours / bare:.2f}x")


def early_and_late():
    """The same hand, played first in a match and again after hundreds and thousands of turns."""
    rules = Rules(target=99)
    deck = hokm.new_game(seed=1).decks[0]
    end = hokm.play_match("basic", rules, hakem=0, decks=[deck] * 200)
    deals = [deal for deal in end.deals if deal.opening.standing.hakem == 0]
    jobs = {}
    for wanted in (0, 500, 3000):
        deal = next(deal for deal in deals if deal.opening.version >= wanted)
        start = engine.rewind(end, deal.opening.version)
        jobs[f"a turn, from turn {start.version + 1:,}"] = partial(replay, start, deal.moves)
    for name, rate in rates(jobs).items():
        report(name, f"{1e6 / rate:.2f} µs")


def replay(start, moves, times=100):
    for _ in range(times):
        game = start
        for move in moves:
            legal.moves(game.view(game.turn))
            game = engine.apply(game, game.turn, move)
    return times * len(moves)


def import_time():
    timed = "import time; t = time.process_time(); import hokm; print(time.process_time() - t)"
    cached = {name: value for name, value in os.environ.items() if "BYTECODE" not in name}
    runs = [subprocess.check_output([sys.executable, "-c", timed], env=cached) for _ in range(9)]
    report("import hokm", duration(statistics.median(map(float, runs))))


def held_by_a_match(rules, seed):
    """The bytes that are freed when a match, one move from its end, is dropped."""
    tracemalloc.start()
    game = hokm.play_match("basic", rules, seed=seed)
    game = engine.rewind(game, game.version - 1)
    gc.collect()
    before, _ = tracemalloc.get_traced_memory()
    del game
    gc.collect()
    after, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return before - after


def bare_hand():
    hand, trick = hokm.CardSet("AS 3S 5D 9C TC"), hokm.Trick("KH 4H 7H", trump="S")
    report("legal.cards on a bare hand", duration(seconds(lambda: legal.cards(hand, trick))))
    report("basic.choose_card", duration(seconds(lambda: basic.choose_card(hand, trick))))


def main():
    beside_open_spiel()
    early_and_late()
    bare_hand()
    import_time()
    for players in (4, 3, 2):
        held = max(held_by_a_match(Rules(players), seed) for seed in range(5))
        report(f"held by a match of {players} players, the most of 5", f"{held / 1000:.0f} kB")
