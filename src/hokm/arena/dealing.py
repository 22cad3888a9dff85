"""The cards of a run. A deal depends on the seed and on its own number, and on nothing else."""

import secrets
from dataclasses import dataclass
from typing import Any

import numpy as np

from hokm.batch import shuffled_decks
from hokm.batch.masks import Array
from hokm.cards import DECK
from hokm.engine.game import redo, start
from hokm.moves import CALLS
from hokm.rules import STANDARD, Rules, read_rules
from hokm.shuffle import Dealer, Seed, key_from
from hokm.state import Game
from hokm.trump import NoTrump, Trump, read_trump

_BLOCK = 512
"""Decks come in blocks, each with its own seed, so any stretch of them is cheap to reach."""


@dataclass(frozen=True)
class Deals:
    """An endless numbered series of deals. With `matches`, each has the decks of a whole match."""

    rules: Rules
    seed: int | str | bytes
    trump: Trump | None
    """The call that every hakem is made to make, if any."""
    matches: bool

    @classmethod
    def read(cls, rules: Rules, seed: Seed | None, trump: object, matches: bool) -> "Deals":
        """From a caller's options. With no seed one is drawn, so that the run can be repeated."""
        rules = read_rules(rules)
        key_from(seed)
        if isinstance(seed, bytes | bytearray):
            seed = bytes(seed)
        elif not isinstance(seed, str):
            seed = secrets.randbits(48) if seed is None else int(seed)
        call = None if trump is None else read_trump(trump, "bad_option")
        if isinstance(call, NoTrump):
            rules = rules.replace(no_trump=(*rules.no_trump, call))
        return cls(rules, seed, call, matches)

    @property
    def noun(self) -> str:
        """What one of them is called."""
        return "match" if self.matches else "deal"

    @property
    def most_hands(self) -> int:
        """How many hands one of them can last."""
        return self.rules.sides * (self.rules.target - 1) + 1 if self.matches else 1

    def where(self, number: int) -> str:
        """One of them, in words that say how to play it again."""
        return f"{self.noun} {number} of seed {self.seed!r}"

    def describe(self, first: int, count: int, interrupted: bool = False) -> str:
        """A stretch of them, as a sentence for a result's title."""
        plural = "" if count == 1 else "es" if self.matches else "s"
        facts = [
            f"{count:,} {self.noun}{plural}{f' from number {first:,}' if first else ''}",
            f"each from {'all three seats' if self.rules.sides == 3 else 'both sides'}",
            f"seed {self.seed!r}",
            *([repr(self.rules)] if self.rules != STANDARD else []),
            *([f"trump {self.trump}"] if self.trump else []),
        ]
        return f"{'Interrupted after ' * interrupted}{', '.join(facts)}."

    def as_dict(self) -> dict[str, Any]:
        """What it takes to deal them again, ready for JSON. A seed of bytes is given in hex."""
        seed = self.seed if isinstance(self.seed, int | str) else self.seed.hex()
        return {
            "seed": seed,
            "rules": self.rules.as_dict(),
            "trump": self.trump and str(self.trump),
        }

    def hakems(self, numbers: range) -> Array:
        """The first hakem of each. It goes round, so that partners take turns at it."""
        return np.arange(numbers.start, numbers.stop) % self.rules.players

    def decks(self, numbers: range) -> Array:
        """Card indices by deal, hand and place from the top."""
        first, stop = numbers.start * self.most_hands, numbers.stop * self.most_hands
        key = key_from(self.seed)
        blocks = [
            shuffled_decks(min(stop - base, _BLOCK), self.rules, seed=key + b"decks:%d" % base)
            for base in range(first - first % _BLOCK, stop, _BLOCK)
        ]
        return np.concatenate(blocks)[first % _BLOCK :].reshape(len(numbers), self.most_hands, -1)

    def called(self, game: Game) -> Game:
        """A game at the start of a hand, after the forced call if there is one."""
        return redo(game, CALLS[self.trump]) if self.trump else game

    def games(self, numbers: range, decks: Array) -> list[Game]:
        """The same deals on the engine. If redeals use up the decks, a key supplies more."""
        key, games = key_from(self.seed), []
        hakems = self.hakems(numbers).tolist()
        for number, hakem, own in zip(numbers, hakems, decks.tolist(), strict=True):
            stacked = tuple([tuple([DECK[index] for index in deck]) for deck in own])
            spare = key_from(key + b"redeals:%d" % number)
            dealer = Dealer._make(key=spare, stacked=stacked, draws_hakem=False)
            games.append(start(self.rules, dealer, hakem))
        return games
