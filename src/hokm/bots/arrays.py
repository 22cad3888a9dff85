"""Bots in array form, which choose for a whole batch of views at once."""

from functools import partial

from hokm.batch import ArrayBot, Views
from hokm.batch.masks import (
    FIRST_CALL,
    KEEP,
    PASS,
    RANK_BITS,
    Array,
    by_suit,
    preferring,
    weakest,
)
from hokm.bots import BotLike, basic, get
from hokm.cards import DECK, Rank, mask_of
from hokm.moves import Phase
from hokm.trump import TRUMPS

import numpy as np  # isort: skip (after hokm.batch, which says what to install)

_APPEAL = RANK_BITS @ (100 + np.array(list(Rank)))  # length first, then the sum of ranks
_WORTH_KEEPING = np.array(
    [mask_of(card for card in DECK if basic.worth_keeping(card, trump)) for trump in TRUMPS]
)


def array_form(bot: BotLike) -> ArrayBot | None:
    """The bot as a function from `Views` to moves, or `None` if it has no such form.

    Give your own bot one by setting its attribute `array_form`.
    """
    choose, options = get(bot), {}
    if isinstance(choose, partial) and not choose.args and "array_form" not in vars(choose):
        options, choose = choose.keywords, choose.func
    many = basic_moves if choose is basic.choose else getattr(choose, "array_form", None)
    # `functools.wraps` copies attributes, but a wrapper may well play otherwise.
    inherited = getattr(getattr(choose, "__wrapped__", None), "array_form", None)
    if many is None or many is inherited or options.get("time_limit") is not None:
        return None
    return partial(many, **options) if options else many


def cheapest(cards: Array, trumps: Array, calls: Array) -> Array:
    """The card of each mask that costs least, as `basic.cost` has it."""
    return weakest(preferring(cards, ~trumps), calls)


def basic_moves(views: Views) -> Array:
    """What `basic.choose` would do in each view."""
    tables, options = views.tables, views.legal
    if tables.phase is Phase.TRUMP:
        appeal = _APPEAL.take(by_suit(views.hand)) * 4 + np.arange(4)[:, None]
        calls: Array = options & 1 << FIRST_CALL + (appeal.max(axis=0) & 3)
        return calls
    if tables.phase is Phase.DRAW:
        return options & np.where(views.offered & _WORTH_KEEPING.take(tables.calls), KEEP, PASS)
    if tables.place:
        partner = tables.partner_holds
        options = preferring(
            options, tables.beaters if partner is False else tables.beaters * ~partner
        )
    return cheapest(options, tables.trumps, tables.calls)
