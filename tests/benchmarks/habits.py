"""What each of the counting bot's habits is worth, and how long the bot and its aids take.

A habit's worth is the share of hands that a side loses by dropping it, against the whole bot.
A hand is replayed only from the first card at which the habit makes a difference.
"""

from collections import Counter, defaultdict
from itertools import islice
from math import sqrt

import hokm
from hokm import Call, Rules, engine, knowledge, legal
from hokm.bots import counting
from hokm.bots.counting import leads, replies
from hokm.match import steps
from tests.benchmarks.timing import duration, report, seconds

DEALS = 4000
TABLES = {
    "four players": (4, None, leads.WITH_A_PARTNER),
    "four players, saras": (4, "saras", leads.WITHOUT_TRUMPS),
    "three players": (3, None, leads.AGAINST_TWO),
    "two players": (2, None, leads.AGAINST_ONE),
}


def play(game, side=None, dropped=()):
    """Each game before a move, with the answer there, until the hand ends; and then its winner."""
    made = []
    while game.last_hand is None:
        view = game.view(game.turn)
        answer = counting.choose_without(
            dropped if side == game.rules.side_of(view.seat) else (), view
        )
        made.append((game, answer))
        game = engine.apply(game, view.seat, answer[0])
    return made, game.last_hand.winner


def losses(rules, trump, seed, habits):
    """By habit, the hands of one deal that its sides lose without it, less those that they gain."""
    game = hokm.new_game(rules, seed=f"habits {seed}", hakem=0)
    made, winner = play(engine.apply(game, 0, Call(trump)) if trump else game)
    lost, replayed = Counter(), set()
    for game, (move, reason) in made:
        side = rules.side_of(game.turn)
        if reason not in habits or (side, reason) in replayed:
            continue
        if counting.choose_without({reason}, game.view(game.turn))[0] != move:
            replayed.add((side, reason))
            lost[reason] += (winner == side) - (play(game, side, {reason})[1] == side)
    return lost


def worth(players, trump, habits, deals):
    """By habit that ever changed a card: its worth, and half the width of the 95% interval."""
    rules, found = Rules(players, no_trump=trump or ()), defaultdict(list)
    for seed in range(deals):
        for habit, lost in losses(rules, trump, seed, habits).items():
            found[habit].append(lost / rules.sides)
    for habit in filter(found.__contains__, habits):
        mean = sum(found[habit]) / deals
        variance = sum(each**2 for each in found[habit]) / deals - mean**2
        yield habit, mean, 1.96 * sqrt(variance / deals)


def speed():
    for players in (4, 3, 2):
        made = steps(hokm.new_game(Rules(players, target=99), seed=1), "counting")
        views = [step.before.view(step.seat) for step in islice(made, 1500)]
        views = [view for view in views if len(legal.moves(view)) > 1]
        jobs = {
            "counting, a decision with a choice": counting.choose,
            "knowledge.splits": knowledge.splits,
            "knowledge.sure_winners": knowledge.sure_winners,
        }
        for name, job in jobs.items():
            spent = seconds(lambda job=job, views=views: [*map(job, views)], rounds=3)
            report(f"{players} players: {name}", duration(spent / len(views)))
    hand, played = "JS 8S 6S QH 9H 9D 6D 9C 5C 2C", "AH 2H 3H 4H KH 2S 5H 6H 2D 3D 4D AD"
    view = hokm.position(hand, "S", played)
    report("position, three tricks in", duration(seconds(lambda: hokm.position(hand, "S", played))))
    spent = seconds(lambda: [*knowledge.layouts(view, 1000, seed=1)])
    report("knowledge.layouts, a layout", duration(spent / 1000))


def main(deals=DEALS):
    speed()
    for name, (players, trump, lead_habits) in TABLES.items():
        print(f"\n{name}: hands lost without each habit, {deals:,} deals")
        for habit, mean, margin in worth(players, trump, lead_habits | replies.HABITS, deals):
            report(habit.name, f"{mean:+.4f} ± {margin:.4f}")
