"""Hypothesis strategies that draw only what a real match can reach."""

from typing import Any, TypeAlias

from hokm import engine
from hokm.cards import Card, CardSet, Suit
from hokm.errors import HokmError, needs_extra, quote
from hokm.moves import Phase, phase_of, read_phase
from hokm.rules import (
    FIRST_PACKET,
    MAX_POINTS,
    MAX_REDEALS,
    STANDARD,
    TRICKS_TO_WIN,
    Rules,
    read_rules,
)
from hokm.state import Game, View
from hokm.testing.plans import (
    KOTS,
    Ending,
    Plan,
    Script,
    endings,
    leading_to,
    past_the_target,
    stage,
    with_over_ruff,
)
from hokm.testing.reproduce import game_from, reproduction
from hokm.trick import Trick
from hokm.trump import NoTrump

with needs_extra("testing"):
    from hypothesis import note
    from hypothesis import strategies as st

RulesLike: TypeAlias = Rules | st.SearchStrategy[Rules] | None
PhaseLike: TypeAlias = Phase | str | None


def _points(*common: int) -> st.SearchStrategy[int]:
    """Mostly the common values, shrinking to the first."""
    any_points = st.integers(1, MAX_POINTS)
    return st.sampled_from((*common, None)).flatmap(lambda n: st.just(n) if n else any_points)


# Each field shrinks to its default.
_FIELDS: dict[str, st.SearchStrategy[Any]] = {
    "players": st.sampled_from((4, 3, 2)),
    "target": _points(7, 1, 2, 3, 4, 5, 11),
    "kot_points": _points(2, 2, 1, 3),
    "hakem_kot_points": _points(3, 3, 1, 2),
    "no_trump": st.sets(st.sampled_from(NoTrump)),
    "redeal": st.booleans(),
    "bam": st.booleans(),
    "removed_card": st.sampled_from(("2C", "2D", "2H", "2S")),
    "first_to_seven": st.booleans(),
    "see_discard": st.sampled_from((True, False)),
}
_NEEDS: dict[Phase | None, dict[str, Any]] = {
    Phase.DISCARD: {"players": 2},
    Phase.DRAW: {"players": 2},
    Phase.BAM: {"bam": True},
}
_MAX_EARLIER_HANDS = 12
# Card play comes up most often, and a failure shrinks towards the start of the hand.
_PHASES = (
    Phase.TRUMP,
    Phase.DISCARD,
    *[Phase.DRAW] * 3,
    *[Phase.PLAY] * 5,
    *[Phase.BAM] * 3,
    *[Phase.OVER] * 3,
)


def rules(
    rules: RulesLike = None, phase: PhaseLike = None, **fixed: Any
) -> st.SearchStrategy[Rules]:
    """Any rules that have this phase. Keywords fix fields, as in `rules(players=3)`."""
    return _rule_sets(rules, read_phase(phase), fixed)


def cards(rules: RulesLike = None, phase: PhaseLike = None) -> st.SearchStrategy[Card]:
    """A card of the deck, which is the same in every phase."""
    rule_sets = _rule_sets(rules, read_phase(phase))
    return _cards_of(STANDARD) if rules is None else rule_sets.flatmap(_cards_of)


def hands(rules: RulesLike = None, phase: PhaseLike = Phase.PLAY) -> st.SearchStrategy[CardSet]:
    """What the seat on turn may hold in a phase, or any seat once the match is won."""
    phase = read_phase(phase)
    return _hands(_rule_sets(rules, phase), phase)


def tricks(
    rules: RulesLike = None, phase: PhaseLike = Phase.PLAY, *, complete: bool = False
) -> st.SearchStrategy[Trick]:
    """The trick on the table, which is empty outside card play, or else a `complete` one."""
    phase = read_phase(phase)
    if complete and phase not in (None, Phase.PLAY):
        raise HokmError("bad_option", f"no trick is completed in the {phase} phase")
    return _tricks(_rule_sets(rules, phase), Phase.PLAY if complete else phase, complete)


def games(
    rules: RulesLike = None, phase: PhaseLike = None, *, resignations: bool = False
) -> st.SearchStrategy[Game]:
    """A match at any moment. With `resignations`, some of those that are over were given up."""
    phase = read_phase(phase)
    return _games(_rule_sets(rules, phase), phase, resignations)


def views(
    rules: RulesLike = None, phase: PhaseLike = None, *, any_seat: bool = False
) -> st.SearchStrategy[View]:
    """The view of the seat on turn, so a bot can be asked; or of `any_seat`, or a spectator."""
    phase = read_phase(phase)
    return _views(_rule_sets(rules, phase), phase, any_seat)


def _has_phase(rules: Rules, phase: Phase | None) -> bool:
    return all(getattr(rules, name) == value for name, value in _NEEDS.get(phase, {}).items())


def _rule_sets(
    given: RulesLike, phase: Phase | None, fixed: dict[str, Any] | None = None
) -> st.SearchStrategy[Rules]:
    fixed, needs = fixed or {}, _NEEDS.get(phase, {})
    if unknown := sorted(fixed.keys() - _FIELDS.keys()):
        message = f"Rules has no field {quote(unknown[0])}; it has {', '.join(_FIELDS)}"
        raise HokmError("bad_rules", message)
    is_strategy = isinstance(given, st.SearchStrategy)
    base = Rules(**needs) if given is None or is_strategy else read_rules(given)
    if not _has_phase(sample := base.replace(**fixed), phase):
        needed = ", ".join(f"{name}={value}" for name, value in needs.items())
        raise HokmError("bad_option", f"{sample!r} has no {phase} phase, which needs {needed}")
    if isinstance(given, st.SearchStrategy):
        changed = given.map(lambda drawn: read_rules(drawn).replace(**fixed))
        return changed.filter(lambda drawn: _has_phase(drawn, phase))
    if given is not None:
        return st.just(sample)
    return st.builds(
        Rules, **_FIELDS | {name: st.just(vars(sample)[name]) for name in needs | fixed}
    )


def _cards_of(rules: Rules) -> st.SearchStrategy[Card]:
    return st.sampled_from(tuple(rules.cards))


def _draw_phase(draw: st.DrawFn, rules: Rules, over: bool = True) -> Phase:
    phases = [phase for phase in _PHASES if over or phase is not Phase.OVER]
    return draw(st.sampled_from([phase for phase in phases if _has_phase(rules, phase)]))


@st.composite
def _hands(draw: st.DrawFn, rule_sets: st.SearchStrategy[Rules], phase: Phase | None) -> CardSet:
    rules = draw(rule_sets)
    after_kot = rules.hand_size - TRICKS_TO_WIN
    fewest, most = {
        Phase.TRUMP: (FIRST_PACKET, FIRST_PACKET),
        Phase.DISCARD: (3, FIRST_PACKET),
        Phase.DRAW: (2, rules.hand_size - 1),
        Phase.PLAY: (1, rules.hand_size),
        Phase.BAM: (after_kot, after_kot),
        Phase.OVER: (0, after_kot),
    }[phase or _draw_phase(draw, rules)]
    size, left = draw(st.integers(fewest, most)), list(rules.cards)
    return CardSet([left.pop(draw(st.integers(0, len(left) - 1))) for _ in range(size)])


@st.composite
def _tricks(
    draw: st.DrawFn, rule_sets: st.SearchStrategy[Rules], phase: Phase | None, complete: bool
) -> Trick:
    rules = draw(rule_sets)
    phase, players = phase or _draw_phase(draw, rules), rules.players
    trump = None if phase is Phase.TRUMP else draw(st.sampled_from(rules.trumps))
    size = players if complete else draw(st.integers(0, players - 1 if phase is Phase.PLAY else 0))
    played: list[Card] = []
    for _ in range(size):
        left = rules.cards - played
        # Cards of the led suit and trumps are the ones that contend, so they come up most.
        suit = draw(st.sampled_from((played[0].suit, trump, trump, None))) if played else None
        options = left.of_suit(suit) if isinstance(suit, Suit) else left
        played.append(draw(st.sampled_from(tuple(options))))
    return Trick(played, trump, players, leader=draw(st.integers(0, players - 1)))


def _plans(rules: Rules, possible: tuple[Ending, ...]) -> st.SearchStrategy[Plan]:
    return st.builds(
        Plan,
        st.sampled_from(possible),
        st.integers(0, rules.sides - 1),
        st.sampled_from(rules.trumps),
        st.integers(0, MAX_REDEALS if rules.redeal else 0),
        st.integers(0, 2**32 - 1),
    )


def _draw_game(draw: st.DrawFn, rules: Rules, phase: Phase) -> Game:
    """Some whole hands, then one that stops in this phase."""
    hakem = draw(st.integers(0, rules.players - 1))
    possible = endings(rules) + (Ending.LAST_TRICK,) * (3 if rules.players == 3 else 0)  # for ties
    earlier = draw(st.lists(_plans(rules, possible), max_size=_MAX_EARLIER_HANDS))
    last = draw(_plans(rules, KOTS if phase is Phase.BAM else possible))
    over_ruff = 0
    if phase is Phase.PLAY and draw(st.sampled_from((False, False, True))):
        last, over_ruff = with_over_ruff(rules, last)
    if phase is Phase.OVER and draw(st.booleans()):
        plans = past_the_target(rules, last)
    else:
        plans = leading_to(rules, earlier, last, wins=phase is Phase.OVER)
    deals = Script(rules, hakem, plans).deals
    moves = [move for deal in deals for move in deal.moves]
    if phase is not Phase.OVER:
        start = len(moves) - sum(len(deal.moves) for deal in stage(rules, last))
        stops = [stop for stop in range(start, len(moves)) if phase_of(moves[stop]) is phase]
        # Drawing for the trick and the place in it apart lets either shrink without the other.
        step = rules.players if phase is Phase.PLAY else 1
        trick = draw(st.sampled_from(range(len(stops) // step)))
        stop = stops[trick * step + draw(st.sampled_from(range(step)))]
        stop = max(stop, stops[over_ruff])
        undealt = max(0, start + last.redeals - stop)
        deals, moves = deals[: len(deals) - undealt], moves[:stop]
    return game_from(rules, hakem=hakem, decks=[deal.deck for deal in deals], moves=moves)


@st.composite
def _games(
    draw: st.DrawFn, rule_sets: st.SearchStrategy[Rules], phase: Phase | None, resignations: bool
) -> Game:
    rules = draw(rule_sets)
    phase = phase or _draw_phase(draw, rules)
    if resignations and phase is Phase.OVER and draw(st.booleans()):
        game = _draw_game(draw, rules, _draw_phase(draw, rules, over=False))
        game = engine.resign(game, draw(st.integers(0, rules.players - 1)))
    else:
        game = _draw_game(draw, rules, phase)
    note(f"game = {reproduction(game)}")
    return game


@st.composite
def _views(
    draw: st.DrawFn, rule_sets: st.SearchStrategy[Rules], phase: Phase | None, any_seat: bool
) -> View:
    rules = draw(rule_sets)
    game = _draw_game(draw, rules, phase or _draw_phase(draw, rules, over=any_seat))
    seat = game.turn
    if any_seat or seat is None:
        seat = draw(st.sampled_from([*range(rules.players), *[None] * any_seat]))
    note(f"view = {reproduction(game)}.view({seat})")
    return game.view(seat)
