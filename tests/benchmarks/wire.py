"""What a server pays for each message and each save, on a match and on one ten times as long."""

import json
from functools import partial

import hokm
from hokm import Rules, fair, wire, words
from tests.benchmarks.timing import duration, report, seconds


def each(call, things):
    return seconds(lambda: [call(thing) for thing in things]) / len(things)


def main():
    for target in (7, 70):
        game = hokm.play_match("basic", Rules(target=target), seed="wire benchmark")
        text, last_games = hokm.dumps(game), hokm.record.replay(game)[-200:]
        views = [earlier.view(earlier.turn) for earlier in last_games]
        sent = [json.loads(json.dumps(wire.encode(view))) for view in views]
        events = wire.events_for(game, 0, since=game.version - 200)
        size = sum(len(json.dumps(data)) for data in sent) // len(sent)
        print(f"{game.version:,} moves; record {len(text):,} bytes; view {size:,} bytes")
        timings = {
            "wire.encode, a view": each(wire.encode, views),
            "wire.decode_view": each(wire.decode_view, sent),
            "wire.events_for, the last move": each(
                lambda earlier: wire.events_for(earlier, 0, earlier.version - 1), last_games
            ),
            "wire.events_for, the whole match": seconds(partial(wire.events_for, game, 0)),
            "wire.encode, an event": each(wire.encode, events),
            "words.say, an event in Persian": each(partial(words.say, lang="fa"), events),
            "fair.commitment": each(fair.commitment, last_games),
            "dumps": seconds(partial(hokm.dumps, game)),
            "loads": seconds(partial(hokm.loads, text)),
        }
        for label, spent in timings.items():
            report(f"  {label}", duration(spent))
