"""How the public table moves on. Nothing here knows a hidden card or checks a move."""

from hokm.cards import Card
from hokm.moves import Phase
from hokm.rules import ALL_DISCARDS, DRAWS, HAKEM_DISCARDS, Rules, is_kot, side_of
from hokm.table import HandResult, Standing, Table
from hokm.trick import Trick, empty_trick
from hokm.trump import Trump


def first_table(rules: Rules, hakem: int) -> Table:
    """The table at the start of a match."""
    standing = Standing._make(
        rules=rules,
        hand_number=1,
        hakem=hakem,
        redeals=0,
        score=(0,) * rules.sides,
        last_hand=None,
        deciding_trick=None,
        winner=None,
        resigned=None,
    )
    return opening(standing, version=0)


def opening(standing: Standing, version: int) -> Table:
    """The table of a new deal, where the hakem is to name trump."""
    rules = standing.rules
    return Table._make(
        standing=standing,
        version=version,
        phase=Phase.TRUMP,
        turn=standing.hakem,
        trick=empty_trick(None, rules.players, standing.hakem),
        finished_tricks=(),
        tricks=(0,) * rules.sides,
        discards=0,
        kept=(),
        bam=False,
    )


def after_redeal(table: Table) -> Table:
    """A new deck for the same hakem."""
    standing = table.standing
    return opening(standing._replace(redeals=standing.redeals + 1), table.version + 1)


def after_call(table: Table, trump: Trump) -> Table:
    """The hakem leads, or with two players, starts to discard."""
    phase = Phase.DISCARD if table.standing.rules.has_stock else Phase.PLAY
    trick = table.trick._replace(trump=trump)
    return table._replace(version=table.version + 1, phase=phase, trick=trick)


def after_discard(table: Table) -> Table:
    """The hakem discards three, then the other player two. Then the hakem draws."""
    discards, hakem = table.discards + 1, table.standing.hakem
    return table._replace(
        version=table.version + 1,
        phase=Phase.DRAW if discards == ALL_DISCARDS else Phase.DISCARD,
        turn=1 - hakem if HAKEM_DISCARDS <= discards < ALL_DISCARDS else hakem,
        discards=discards,
    )


def after_draw(table: Table, keep: bool) -> Table:
    """Turns at the stock alternate until it is gone. Then the hakem leads."""
    version, kept, hakem = table.version + 1, (*table.kept, keep), table.standing.hakem
    if len(kept) == DRAWS:
        return table._replace(version=version, phase=Phase.PLAY, turn=hakem, kept=kept)
    return table._replace(version=version, turn=(hakem + len(kept)) % 2, kept=kept)


def after_card(table: Table, seat: int, card: Card) -> Table:
    """The next seat plays, or if all have, the trick is taken."""
    trick = table.trick._add(card, seat)
    turn = (seat + 1) % trick.players
    if turn != trick.leader:
        return table._replace(version=table.version + 1, turn=turn, trick=trick)
    return _after_trick(table, trick)


def after_bam_choice(table: Table, bam: bool) -> Table:
    """`bam` plays on for every trick; `stop` scores the kot."""
    table = table._replace(version=table.version + 1, phase=Phase.PLAY, bam=bam)
    return table if bam else _scored(table, _most_tricks(table), kot=True)


def after_resignation(table: Table, seat: int) -> Table:
    """The other side wins; of two others, the one with more points, or if level the next seat."""
    rules, score = table.standing.rules, table.standing.score
    others = [rules.side_of((seat + step) % rules.players) for step in range(1, rules.sides)]
    standing = table.standing._replace(winner=max(others, key=score.__getitem__), resigned=seat)
    return _over(table._replace(version=table.version + 1), standing)


def _after_trick(table: Table, trick: Trick) -> Table:
    """The winner of a trick leads the next, unless it decided the hand."""
    rules, leader = table.standing.rules, trick.winner
    assert leader is not None
    tricks = list(table.tricks)
    tricks[side_of(leader, rules.players)] += 1
    table = table._replace(
        version=table.version + 1,
        turn=leader,
        trick=empty_trick(trick.trump, rules.players, leader),
        finished_tricks=(*table.finished_tricks, trick),
        tricks=tuple(tricks),
    )
    if table.bam:
        unbeaten = max(tricks) == sum(tricks) < rules.hand_size
        return table if unbeaten else _scored(table, _most_tricks(table), kot=True)
    winner = rules.hand_winner(tricks)
    if winner is None:
        return table
    if rules.bam and is_kot(tricks):
        return table._replace(phase=Phase.BAM)
    return _scored(table, winner, is_kot(tricks))


def _scored(table: Table, winner: int, kot: bool) -> Table:
    """Score a hand, then end the match or open the next deal."""
    standing, rules = table.standing, table.standing.rules
    score = list(standing.score)
    points = rules.hand_points(winner, standing.hakem, kot)
    if table.tricks[winner] == rules.hand_size:  # a bam that came off wins the match
        points = max(points, rules.target - score[winner])
    score[winner] += points
    standing = standing._replace(
        score=tuple(score),
        last_hand=HandResult(winner, points, table.tricks, kot),
        deciding_trick=table.finished_tricks[-1],
    )
    if score[winner] >= rules.target:
        return _over(table, standing._replace(winner=winner))
    hakem = rules.next_hakem(winner, standing.hakem)
    standing = standing._replace(hand_number=standing.hand_number + 1, hakem=hakem, redeals=0)
    return opening(standing, table.version)


def _over(table: Table, standing: Standing) -> Table:
    return table._replace(standing=standing, phase=Phase.OVER, turn=None)


def _most_tricks(table: Table) -> int:
    return table.tricks.index(max(table.tricks))
