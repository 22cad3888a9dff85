import pickle

import pytest

import hokm
from hokm import HokmError, Rank, Rules, wire
from hokm.wire import events, history
from tests.wire import matches


class Client:
    """Keeps a table from events' JSON alone, with no rules. Its fields are named as a view's."""

    def __init__(self, seat):
        self.seat = seat
        self.last_hand = self.last_trick = self.winner = self.resigned = None

    def hear(self, event):
        self.version = event["version"]
        getattr(self, "on_" + event["type"])(
            **{k: event[k] for k in event.keys() - {"type", "version"}}
        )

    def on_match_started(self, rules):
        self.rules, self.score = rules, [0] * (3 if rules["players"] == 3 else 2)

    def on_hakem_chosen(self, seat, turned):
        self.hakem = seat

    def on_deal_started(self, hand_number, hakem, redeals):
        self.hand_number, self.hakem, self.redeals = hand_number, hakem, redeals
        self.hand, self.discarded, self.plays, self.trick, self.kept = set(), set(), [], [], []
        self.hand_sizes, self.tricks = [0] * self.rules["players"], [0] * len(self.score)
        self.trump, self.bam, self.discard_count = None, False, 0

    def on_cards_dealt(self, counts, cards):
        self.hand |= set(cards)
        self.hand_sizes = [size + more for size, more in zip(self.hand_sizes, counts, strict=True)]

    def on_turn_started(self, seat, phase, legal, offered):
        self.turn, self.phase, self.legal, self.offered = seat, phase, legal, offered

    def on_redeal_asked(self, seat):
        assert seat == self.hakem

    def on_trump_named(self, seat, trump):
        self.trump, self.last_trick = trump, None

    def on_card_discarded(self, seat, card):
        self.hand_sizes[seat] -= 1
        self.discard_count += 1
        self.hand -= {card}
        self.discarded |= {card} - {None}

    def on_card_drawn(self, seat, kept, taken, discarded):
        self.hand_sizes[seat] += 1
        self.kept.append(kept)
        self.hand |= {taken} - {None}
        self.discarded |= {discarded} - {None}

    def on_card_played(self, seat, card):
        self.hand_sizes[seat] -= 1
        self.hand -= {card}
        self.plays.append([seat, card])
        self.trick.append(card)

    def on_trick_won(self, seat, side, trick, tricks):
        assert (trick["cards"], trick["winner"]) == (self.trick, seat)
        self.tricks[side] += 1
        assert self.tricks == tricks
        self.last_trick, self.trick = trick, []

    def on_bam_decided(self, seat, bam):
        self.bam = bam

    def on_hand_scored(self, hand_number, seats, hakem_kot, score, **result):
        self.score[result["winner"]] += result["points"]
        assert (self.score, self.hand_number) == (score, hand_number)
        assert hakem_kot == (result["kot"] and self.hakem not in seats)
        self.last_hand = result | {"deciding_trick": self.last_trick}

    def on_resigned(self, seat):
        self.resigned = seat

    def on_match_won(self, winner, seats, score):
        assert score == self.score and seats[0] == winner
        self.winner = winner
        self.on_turn_started(None, "over", [], None)


@pytest.mark.parametrize("name", matches.NAMES)
def test_a_client_that_follows_only_events_agrees_with_the_view(name):
    games = matches.match(name)
    for seat in matches.viewers(games[0]):
        client, unheard = Client(seat), wire.events_for(games[-1], seat)[::-1]
        for game in games:
            while unheard and unheard[-1].version == game.version:
                client.hear(wire.encode(unheard.pop()))
            view = wire.encode(game.view(seat))
            view |= {part: set(view[part]) for part in ("hand", "discarded")}
            view["trick"] = view["trick"]["cards"]
            del view["type"], view["sides"], view["is_over"]
            assert vars(client) == view
        assert not unheard


@pytest.mark.parametrize("name", matches.NAMES)
def test_catching_up_from_any_version_gives_just_the_later_events(name):
    games = matches.match(name)
    everything = wire.events_for(games[-1], 1)
    for game in games:
        for since in {max(game.version - behind, -1) for behind in (0, 1, 3)}:
            expected = [event for event in everything if since < event.version <= game.version]
            assert wire.events_for(game, 1, since) == expected
    for since in range(0, len(games), 11):
        expected = [event for event in everything if since < event.version]
        assert wire.events_for(games[-1], 1, since=since) == expected


def test_the_matches_cause_every_kind_of_event():
    told = [
        event for name in matches.NAMES for event in wire.events_for(matches.match(name)[-1], 0)
    ]
    assert set(map(type, told)) == set(events.EVENTS)
    assert set(pickle.loads(pickle.dumps(told))) == set(told)


def test_the_last_card_of_a_hand_tells_what_follows_in_order():
    game = next(game for game in matches.match("four") if game.hand_number == 2)
    assert [event.type for event in wire.events_for(game, None, game.version - 1)] == [
        *("card_played", "trick_won", "hand_scored", "deal_started", "cards_dealt", "turn_started")
    ]


def test_a_kot_against_the_hakem_is_told_as_one():
    game = hokm.new_game(hakem=0, decks=[matches.sweeping_deck(Rules(), sweeper=1)])
    game = matches.played(game, first=["trump:S"], moves=29)[-1]
    (scored,) = [event for event in wire.events_for(game, 0) if event.type == "hand_scored"]
    assert (scored.hakem_kot, scored.points, scored.seats) == (True, 3, (1, 3))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cards_are_turned_up_to_the_first_ace_only_if_the_hakem_was_drawn(players):
    for seed in range(10):
        game = hokm.new_game(Rules(players), seed=seed)
        *others, (seat, ace) = wire.events_for(game, None)[1].turned
        assert (seat, ace.rank) == (game.hakem, Rank.ACE)
        assert Rank.ACE not in [card.rank for _, card in others]
        given = hokm.new_game(Rules(players), seed=seed, hakem=game.hakem)
        assert wire.events_for(given, None)[1] == events.HakemChosen(0, game.hakem, ())


def test_the_work_follows_the_events_asked_for(monkeypatch):
    game = matches.played(hokm.new_game(Rules(target=20), seed=1))[-1]
    applied, apply = [], hokm.engine.game.apply
    monkeypatch.setattr(hokm.engine.game, "apply", lambda *args: applied.append(1) or apply(*args))
    history.events_for(game, 0, since=game.version - 100)
    assert game.version > 1000 and 99 <= len(applied) <= 100 + 53


@pytest.mark.parametrize(
    ("seat", "since", "code"),
    [(4, None, "bad_seat"), ("0", 0, "bad_seat"), (0, 6, "bad_option"), (0, "2", "bad_option")],
)
def test_a_bad_seat_or_version_is_refused(seat, since, code):
    with pytest.raises(HokmError) as caught:
        wire.events_for(matches.match("four")[5], seat, since)
    assert caught.value.code == code
