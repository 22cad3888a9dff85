"""A long run of the engine beside the plain rulebook: `python -m tests.soak --hands 1000000`.

Matches under random rules are played from several threads. The legal moves are compared at every
move and the result at the end of every hand. At random points the soak also compares whole views,
sends illegal moves, saves and loads, or resumes a game that another thread has set aside.
"""

import argparse
import json
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from random import Random

import hokm
from hokm import Rules, engine, legal, wire
from hokm.moves import MOVES
from tests import rulebook
from tests.tabletop import deck_for, refusal, seen

TOKEN = {move: str(move) for move in MOVES}
TOKENS = list(TOKEN.values())
NONSENSE = ["", "1S", "AS KS", "trump:", "discard:S", "resign:0", "دل دل", None, 7, b"AS", ["AS"]]
MATCHES_A_ROUND = 50


class Book(rulebook.Match):
    """The rulebook, spared listing one position's moves twice."""

    listed_for = None

    def legal_moves(self, seat):
        if self.listed_for != (self.version, seat):
            self.listed_for, self.listed = (self.version, seat), super().legal_moves(seat)
        return self.listed


def random_rules(random):
    def points():
        return random.randint(1, 99 if random.random() < 0.002 else 7)

    return Rules(
        random.choice([2, 3, 4, 4]),
        target=points(),
        kot_points=points(),
        hakem_kot_points=points(),
        no_trump=random.sample(rulebook.NO_TRUMP, random.randint(0, 3)),
        removed_card="2" + random.choice(rulebook.SUITS),
        **{
            name: random.random() < 0.5
            for name in ("redeal", "bam", "first_to_seven", "see_discard")
        },
    )


def lopsided_deck(random, rules):
    """Nearly all the high cards to one seat, since fair decks seldom give a kot, bam or redeal."""
    cards = rulebook.deck_for(rules.as_dict())
    cards.sort(key=lambda card: rulebook.RANKS.index(card[0]) + random.random(), reverse=True)
    size = sum(rules.packets)
    hands = [" ".join(cards[seat * size : (seat + 1) * size]) for seat in range(rules.players)]
    random.shuffle(hands)
    return deck_for(*hands, rules=rules)


class Soak:
    """One match. `shelf` holds a game that any thread may read or replace."""

    def __init__(self, seed, shelf):
        self.random = random = Random(seed)
        self.counts, self.shelf = Counter(matches=1), shelf
        self.rules = rules = random_rules(random)
        decks = [lopsided_deck(random, rules) for _ in range(random.choice([0] * 7 + [2]))]
        hakem = random.choice([None, random.randrange(rules.players)])
        self.game = hokm.new_game(rules, seed=seed, hakem=hakem, decks=decks)
        self.book = Book(rules.as_dict(), lambda deal: self.game.decks[deal], self.game.hakem)

    def run(self, moves_between_extras):
        extras = [self.send_illegal, self.compare_views, self.share, self.reload, self.resign]
        while not self.game.is_over:
            self.play(self.random.randrange(2 * moves_between_extras))
            self.random.choices(extras, weights=[66, 24, 5, 4.5, 0.5])[0]()
        assert self.book.phase == "over"
        self.counts["moves"] = self.game.version
        return self.counts

    def play(self, moves):
        book, chance, token_of = self.book, self.random.random, TOKEN.__getitem__
        for _ in range(moves):
            game, seat, result = self.game, book.turn, book.last_hand
            assert game.turn == seat
            if seat is None:
                return
            options, tokens = legal.moves(game.view(seat)), book.legal_moves(seat)
            assert list(map(token_of, options)) == tokens
            pick = int(chance() * len(tokens))
            self.game = engine.apply(game, seat, options[pick])
            book.apply(seat, tokens[pick])
            if book.last_hand is not result:
                self.compare_result(redeals=game.redeals, bam=game.bam)

    def compare_result(self, redeals, bam):
        game, book, result = self.game, self.book, self.game.last_hand
        facts = result.winner, result.points, list(result.tricks), result.kot
        assert facts == tuple(book.last_hand.values())
        assert (list(game.score), game.winner) == (book.score, book.winner)
        assert (game.hakem, game.hand_number) == (book.hakem, book.hand_number)
        counts = self.counts
        counts["hands"] += 1
        counts[f"hands of {book.players} players"] += 1
        counts["kots"] += result.kot
        counts["redeals"] += redeals
        counts["bams"] += bam
        counts["bams made"] += bam and max(result.tricks) == sum(result.tricks)

    def compare_views(self):
        seat = self.random.choice([None, self.book.turn, *range(self.book.players)])
        view = self.game.view(seat)
        assert seen(view) == self.book.sees(seat)
        assert [TOKEN[move] for move in legal.moves(view)] == self.book.legal_moves(seat)
        self.counts["views compared"] += 1
        if self.random.random() < 0.1:
            assert wire.decode_view(json.loads(json.dumps(wire.encode(view)))) == view
            self.counts["views sent and read back"] += 1

    def send_illegal(self):
        """The rulebook is not told, so any trace that a refusal left is a disagreement later."""
        game, book, random = self.game, self.book, self.random
        anyone = random.randrange(book.players)
        seat = anyone if book.turn is None or random.random() < 0.2 else book.turn
        token = random.choice(random.choice([TOKENS, book.hand_of(seat) or TOKENS]))
        stale = game.version + random.choice([1, -game.version - 1])
        mistakes = [
            (book.refusal(seat, token), seat, token, None),
            ("bad_move", seat, random.choice(NONSENSE), None),
            ("bad_seat", random.choice([-1, book.players, None, "0", 0.0, True]), token, None),
            ("stale_move", seat, token, stale),
        ]
        code, seat, move, at = random.choices(mistakes, weights=[17, 1, 1, 1])[0]
        if code is not None:
            error = refusal(engine.apply, game, seat, move, at=at)
            assert error is not None and error[1] == code, (seat, move, code, error)
            self.counts["illegal moves"] += 1
            self.counts[f"refused as {code}"] += 1

    def reload(self):
        """Play goes on from the loaded game."""
        loaded = hokm.loads(hokm.dumps(self.game))
        assert loaded == self.game
        self.game = loaded
        self.counts["saves and loads"] += 1

    def share(self):
        """Branch from the game of whichever match came here last, while its owner plays on."""
        seat, mine = self.book.turn, self.game
        self.shelf.append((mine, seat, self.book.sees(seat), self.book.legal_moves(seat)))
        game, seat, facts, tokens = self.shelf.pop(0)
        for token in tokens[:1]:
            after = engine.apply(game, seat, token, at=game.version)
            assert engine.apply(after, seat, token, at=game.version) is after
        assert seen(game.view(seat)) == facts
        self.counts["games shared"] += 1

    def resign(self):
        if not self.game.is_over:
            seat = self.random.randrange(self.book.players)
            self.game = engine.resign(self.game, seat)
            self.book.resign(seat)
            self.compare_views()
            self.counts["resignations"] += 1


def soak_match(seed, shelf, moves_between_extras):
    try:
        return Soak(seed, shelf).run(moves_between_extras)
    except Exception as error:
        error.add_note(f"in the match with seed {seed!r}")
        raise


def soak(hands, *, seed=0, threads=4, moves_between_extras=30):
    """Yields the counts so far after each round of matches, until enough hands are played."""
    first = Soak(f"{seed}:shelf", [])
    shelf = [(first.game, None, first.book.sees(None), [])]
    play = partial(soak_match, shelf=shelf, moves_between_extras=moves_between_extras)
    totals = Counter()
    with ThreadPoolExecutor(threads) as pool:
        for start in count(step=MATCHES_A_ROUND):
            seeds = [f"{seed}:{number}" for number in range(start, start + MATCHES_A_ROUND)]
            for counts in pool.map(play, seeds):
                totals.update(counts)
            yield totals
            if totals["hands"] >= hands:
                return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=4)
    args = parser.parse_args()
    sys.setswitchinterval(0.001)
    for number, totals in enumerate(soak(args.hands, seed=args.seed, threads=args.threads)):
        if number % 20 == 0 or totals["hands"] >= args.hands:
            seconds = {"CPU seconds": round(time.process_time(), 1)}
            print(json.dumps(seconds | dict(sorted(totals.items()))), flush=True)


if __name__ == "__main__":
    main()
