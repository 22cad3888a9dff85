"""How the public table moves on. Nothing here knows a hidden card or checks a move."""

from hokm.cards import ALL_CARDS, Card
from hokm.moves import Phase
from hokm.rules import ALL_DISCARDS, DRAWS, HAKEM_DISCARDS, Rules, hand_winner, is_kot, side_of
from hokm.table import HandResult, Standing, Table, Taken
from hokm.trick import Trick
from hokm.trump import Trump, winning_place

_table, _taken, _trick = Table._make, Taken._make, Trick._make
_NEW_DEAL = {"phase": Phase.TRUMP, "trump": None, "discards": 0, "kept": (), "bam": False}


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
        **_NEW_DEAL,
    )
    return opening(standing, version=0)


def opening(standing: Standing, version: int) -> Table:
    """The table of a new deal, where the hakem is to name trump."""
    standing, hakem = standing._replace(**_NEW_DEAL), standing.hakem
    nothing_taken = _taken((), (0,) * standing.rules.sides, hakem)
    return _table(standing, nothing_taken, version, hakem, (), 0, ALL_CARDS.mask)


def after_redeal(table: Table) -> Table:
    """A new deck for the same hakem."""
    standing = table.standing
    return opening(standing._replace(redeals=standing.redeals + 1), table.version + 1)


def after_call(table: Table, trump: Trump) -> Table:
    """The hakem leads, or with two players, starts to discard."""
    phase = Phase.DISCARD if table.standing.rules.has_stock else Phase.PLAY
    return _moved(table, table.standing._replace(phase=phase, trump=trump), table.turn)


def after_discard(table: Table) -> Table:
    """The hakem discards three, then the other player two. Then the hakem draws."""
    discards, hakem = table.standing.discards + 1, table.standing.hakem
    phase = Phase.DRAW if discards == ALL_DISCARDS else Phase.DISCARD
    turn = 1 - hakem if HAKEM_DISCARDS <= discards < ALL_DISCARDS else hakem
    return _moved(table, table.standing._replace(phase=phase, discards=discards), turn)


def after_draw(table: Table, keep: bool) -> Table:
    """Turns at the stock alternate until it is gone. Then the hakem leads."""
    standing, kept = table.standing, table.standing.kept + (keep,)
    if len(kept) == DRAWS:
        return _moved(table, standing._replace(phase=Phase.PLAY, kept=kept), standing.hakem)
    return _moved(table, standing._replace(kept=kept), (standing.hakem + len(kept)) % 2)


def after_card(table: Table, seat: int, card: Card) -> Table:
    """The next seat plays, or if all have, the trick is taken."""
    standing, taken = table.standing, table.taken
    cards, unplayed = table.cards + (card,), table.unplayed ^ card.bit
    turn = (seat + 1) % standing.rules.players
    if turn == taken.leader:
        return _after_trick(table, cards, unplayed)
    led = table.led or card.suit.mask
    return _table(standing, taken, table.version + 1, turn, cards, led, unplayed)


def after_bam_choice(table: Table, bam: bool) -> Table:
    """`bam` plays on for every trick; `stop` scores the kot."""
    table = _moved(table, table.standing._replace(phase=Phase.PLAY, bam=bam), table.turn)
    return table if bam else _kot_scored(table)


def after_resignation(table: Table, seat: int) -> Table:
    """The other side wins; of two others, the one with more points, or if level the next seat."""
    rules, score = table.standing.rules, table.standing.score
    others = [rules.side_of((seat + step) % rules.players) for step in range(1, rules.sides)]
    winner = max(others, key=score.__getitem__)
    standing = table.standing._replace(phase=Phase.OVER, winner=winner, resigned=seat)
    return _moved(table, standing, turn=None)


def _moved(table: Table, standing: Standing, turn: int | None) -> Table:
    return table._replace(standing, version=table.version + 1, turn=turn)


def _after_trick(table: Table, cards: tuple[Card, ...], unplayed: int) -> Table:
    """The winner of a trick leads the next, unless it decided the hand."""
    standing, taken, rules = table.standing, table.taken, table.standing.rules
    trump, players = standing.trump, rules.players
    assert trump is not None
    taker = (taken.leader + winning_place(cards, trump)) % players
    counts = list(taken.counts)
    counts[side_of(taker, players)] += 1
    trick = _trick(cards, trump, players, taken.leader)
    taken = _taken(taken.tricks + (trick,), tuple(counts), taker)
    table = _table(standing, taken, table.version + 1, taker, (), 0, unplayed)
    if standing.bam:
        unbeaten = max(counts) == sum(counts) < rules.hand_size
        return table if unbeaten else _kot_scored(table)
    winner = hand_winner(taken.counts, players, rules.first_to_seven)
    if winner is None:
        return table
    if rules.bam and is_kot(counts):
        return table._replace(standing=standing._replace(phase=Phase.BAM))
    return _scored(table, winner, is_kot(counts))


def _kot_scored(table: Table) -> Table:
    counts = table.taken.counts
    return _scored(table, counts.index(max(counts)), kot=True)


def _scored(table: Table, winner: int, kot: bool) -> Table:
    """Score a hand, then end the match or open the next deal."""
    standing, taken, rules = table.standing, table.taken, table.standing.rules
    score = list(standing.score)
    points = rules.hand_points(winner, standing.hakem, kot)
    if taken.counts[winner] == rules.hand_size:  # a bam that came off wins the match
        points = max(points, rules.target - score[winner])
    score[winner] += points
    result = HandResult._make(winner, points, taken.counts, kot)
    standing = standing._replace(
        score=tuple(score), last_hand=result, deciding_trick=taken.tricks[-1]
    )
    if score[winner] >= rules.target:
        return table._replace(
            standing=standing._replace(phase=Phase.OVER, winner=winner), turn=None
        )
    hakem = rules.next_hakem(winner, standing.hakem)
    standing = standing._replace(hand_number=standing.hand_number + 1, hakem=hakem, redeals=0)
    return opening(standing, table.version)
