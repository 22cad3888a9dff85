"""The PettingZoo environment."""

import copy
import pickle
import random
import warnings

import numpy as np
import pytest

import hokm
from hokm import CardSet, HokmError, NoTrump, Phase, Rules, knowledge, legal
from hokm.bots import basic
from hokm.cards import DECK
from hokm.trump import TRUMPS

pytestmark = pytest.mark.full
HOUSE = {"no_trump": tuple(NoTrump), "redeal": True, "bam": True, "target": 3}
TABLES = [Rules(players, **house) for players in (2, 3, 4) for house in ({}, HOUSE)]


def started(seed=1, **options):
    table = hokm.env.env(**options)
    table.reset(seed=seed)
    return table


def play(table, choose=basic.choose):
    """Each agent's final reward."""
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], over, _, _ = table.last()
        table.step(None if over else hokm.env.action_of(choose(table.view(agent))[0]))
    return rewards


@pytest.mark.parametrize("episode", ["hand", "match"])
@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_pettingzoos_own_tests_pass(rules, episode):
    from pettingzoo.test import api_test, seed_test

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")  # once it is over
        api_test(hokm.env.env(rules, episode=episode), num_cycles=1000)
        seed_test(lambda: hokm.env.env(rules, episode=episode))


def cards(cells):
    return CardSet(DECK[index] for index in np.flatnonzero(cells))


def assert_describes(seen, view):
    rules, players = view.rules, view.rules.players
    part = {name: seen["observation"][at] for name, at in hokm.env.fields(rules).items()}
    seats = [(view.seat + step) % players for step in range(players)]
    sides = [rules.side_of(seat) for seat in seats[: rules.sides]]
    actions = np.flatnonzero(seen["action_mask"])
    assert {hokm.env.move_of(action, view) for action in actions} == set(legal.moves(view))
    assert cards(part["hand"]) == view.hand
    finished = view.plays[: len(view.plays) - len(view.trick.cards)]
    for name, plays in (("played", finished), ("trick", view.trick.plays)):
        by_seat = [{card for by, card in plays if by == seat} for seat in seats]
        assert list(map(cards, part[name].reshape(players, -1))) == by_seat
    assert cards(part["order"]) == view.played
    assert [part["order"][card.index] for _, card in view.plays] == [*range(1, len(view.plays) + 1)]
    voids = [{TRUMPS[n] for n in np.flatnonzero(row)} for row in part["voids"].reshape(players, -1)]
    assert voids == [knowledge.voids(view)[seat] for seat in seats]
    assert part["trump"].tolist() == [trump == view.trump for trump in TRUMPS]
    assert part["phase"].tolist() == [phase == view.phase for phase in Phase]
    assert part["hakem"].tolist() == [seat == view.hakem for seat in seats]
    assert part["turn"].tolist() == [seat == view.turn for seat in seats]
    assert part["tricks"].tolist() == [view.tricks[side] for side in sides]
    assert part["needs"].tolist() == [max(0, rules.target - view.score[side]) for side in sides]
    assert (part["redeals"][0], part["bam"][0]) == (view.redeals, view.bam)
    if rules.has_stock:
        assert cards(part["offered"]) == {view.offered} - {None}
        assert cards(part["discarded"]) == view.discarded
        draws = [row for row in part["draws"].reshape(-1, 2).tolist() if any(row)]
        assert draws == [[kept, not kept] for kept in view.kept]


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_each_observation_and_mask_says_what_that_seats_view_does(rules):
    table, chance = started(rules=rules.replace(target=3), episode="match"), random.Random(1)
    for agent in table.agent_iter():
        for seat, each in enumerate(table.possible_agents):
            assert_describes(table.observe(each), table.game.view(seat))
        mask = table.observe(agent)["action_mask"]
        table.step(chance.choice(np.flatnonzero(mask)) if mask.any() else None)


def test_an_observation_does_not_change_with_the_hidden_cards():
    deck = list(hokm.new_game(seed=1).decks[0])
    other = deck.copy()
    other[5:10], other[10:15] = deck[10:15], deck[5:10]  # the first packets of seats 1 and 2
    tables = hokm.env.env(), hokm.env.env()
    for table, cards in zip(tables, (deck, other), strict=True):
        table.reset(options={"hakem": 0, "decks": [cards]})
        table.step(hokm.env.action_of("trump:S"))
    seen = [[t.observe(agent)["observation"].tobytes() for t in tables] for agent in table.agents]
    assert [one == other for one, other in seen] == [True, False, False, True]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_match_is_the_engines_and_pays_its_winners_one(players):
    table = started(7, players=players, episode="match")
    rewards, game = play(table), hokm.play_match("basic", Rules(players), seed=7)
    assert table.game == game
    winners = [game.rules.side_of(seat) == game.winner for seat in range(players)]
    assert [rewards[agent] == 1 for agent in table.possible_agents] == winners
    assert sum(rewards.values()) == 0


def test_a_hand_pays_its_points():
    table = hokm.env.env(kot_points=5)
    spades_to_hakem = [
        *DECK[39:44],
        *DECK[:15],
        *DECK[44:48],
        *DECK[15:27],
        *DECK[48:],
        *DECK[27:39],
    ]
    table.reset(options={"hakem": 1, "decks": [spades_to_hakem]})
    assert play(table) == {"player_0": -5, "player_1": 5, "player_2": -5, "player_3": 5}


def test_a_seed_fixes_the_later_episodes_too_and_they_differ():
    def decks(table):
        return [table.reset() or table.game.decks for _ in range(3)]

    assert decks(started(1)) == decks(started(1)) != decks(started(2))
    assert len(set(decks(started(1)))) == 3
    assert decks(hokm.env.env()) != decks(hokm.env.env())


@pytest.mark.parametrize("action", [0, 61, 64, -1, None, 52.0, "trump:S", True, np.array([52, 53])])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = started()
    before = table.game, table.agent_selection
    with pytest.raises(HokmError):
        table.step(action)
    assert (table.game, table.agent_selection) == before


def test_misuse_gets_a_clear_error():
    for options in ({"player": 3}, {"episode": "trick"}, {"render_mode": "rgb"}, {"players": 5}):
        with pytest.raises(HokmError):
            hokm.env.env(**options)
    fresh = hokm.env.env()
    for call in (lambda: fresh.step(0), fresh.last, lambda: next(iter(fresh.agent_iter()))):
        with pytest.raises(HokmError, match="reset"):
            call()
    play(table := started())
    with pytest.raises(HokmError, match="reset"):
        table.step(None)
    with pytest.raises(HokmError, match="player_3"):
        table.observe("player_4")


def test_a_copy_plays_on_by_itself():
    table = started()
    copies = copy.deepcopy(table), pickle.loads(pickle.dumps(table))
    assert play(copies[0]) == play(copies[1])
    assert table.game.version == 0


def test_rendering_shows_only_the_cards_of_the_agent_on_turn(capsys):
    table = started(render_mode="ansi")
    assert table.render() == repr(table.view(table.agent_selection))
    started(render_mode="human").step(np.array(52))
    assert "trump C" in capsys.readouterr().out
