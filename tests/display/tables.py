"""Games to draw, and ways to read a picture back."""

import re
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import hokm
from hokm import Card, Rules, bots
from hokm.display import svg
from hokm.match import steps

SVG = "{http://www.w3.org/2000/svg}"
HOUSE = {"no_trump": ("saras", "naras", "as_naras"), "redeal": True, "bam": True}
RULE_SETS = [Rules(players, **house) for players in (2, 3, 4) for house in ({}, HOUSE)]
# How the outline of each suit begins.
_OUTLINES = {"m-1 3a": "C", "m0-11q": "D", "m0 11c": "H", "m0-11c": "S"}


@cache
def match(rules, seed=1):
    """Every game of a short match of random play."""
    game = hokm.new_game(rules.replace(target=2), seed=seed)
    return [game, *(step.after for step in steps(game, bots.get("random", seed=seed)))]


def deck_with(tops, players=4):
    """A deck that starts with these cards."""
    first = [Card(name) for name in tops.split()]
    return first + [card for card in Rules(players).cards if card not in first]


def at_a_kot():
    """Seat 0 has led seven spades, holding all thirteen, and may now call bam."""
    spades, rest = (
        [card for card in Rules().cards if (card.suit == "S") is s] for s in (True, False)
    )
    deck = spades[:5] + rest[:15] + spades[5:9] + rest[15:27] + spades[9:] + rest[27:]
    game = hokm.new_game(Rules(bam=True), hakem=0, decks=[deck], seed=0)
    return next(step.after for step in steps(game, "basic") if step.after.phase == "bam")


def at_a_redeal():
    """Seat 0 may make any of the seven calls, or ask for a new deck."""
    return hokm.new_game(Rules(**HOUSE), hakem=0, decks=[deck_with("2C 3D 4H 5S TS")], seed=0)


def parsed(picture):
    return ElementTree.fromstring(picture)


def texts(picture):
    return [re.sub("[\u2068\u2069]", "", text.text) for text in parsed(picture).iter(f"{SVG}text")]


def controls(picture):
    return [element for element in parsed(picture).iter() if "data-move" in element.attrib]


def cards_drawn(picture):
    """Each card whose index is printed, with its group: a rank, and the suit drawn next to it."""
    found = {}
    for group in parsed(picture).iter(f"{SVG}g"):
        for rank, pip in pairwise(group):
            outline = re.match(r"M[-\d ]+(.{6})", pip.get("d", ""))
            if rank.tag == f"{SVG}text" and outline and outline[1] in _OUTLINES:
                found.setdefault(Card(rank.text + _OUTLINES[outline[1]]), group)
    return found


def place(group):
    return tuple(map(float, re.match(r"translate\((.+?)\)", group.get("transform"))[1].split()))


def readme_picture():
    """docs/images/table.svg. To write it again: python -m tests.display.tables"""
    game = hokm.engine.rewind(hokm.play_match("basic", seed=62), 465)
    return svg(game.view(0), names=["Sara", "Omid", "Mina", "Dariush"]) + "\n"


if __name__ == "__main__":
    from pathlib import Path

    (Path(__file__).parents[2] / "docs/images/table.svg").write_text(readme_picture(), "utf-8")
