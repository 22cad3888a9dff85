"""Whether a bot's cards look natural to a partner."""

import hokm
from hokm import Rules, legal, match
from hokm.trump import strength


def is_needless_honour(view, card):
    """In last seat: one of the top four ranks, where a small card gives the trick to the same side.

    A small trump is no saving on another suit's honour, so it does not count.
    """

    def taker(each):
        return view.rules.side_of(view.trick.play(each).winner)

    def is_honour(each):
        return strength(each.rank, view.trump) >= 9

    return is_honour(card) and any(
        not is_honour(other)
        and taker(other) == taker(card)
        and (other.suit is card.suit or other.suit is not view.trump)
        for other in legal.moves(view)
    )


def last_seat_waste(bot, hands, players=4):
    """How many needless honours a bot plays in last seat, and how many choices it has there."""
    wasted = plays = 0
    for number in range(hands):
        game = hokm.new_game(Rules(players, target=1), seed=f"manners {number}")
        for step in match.steps(game, bot):
            view = step.before.view(step.seat)
            if len(view.trick) == players - 1 and len(legal.moves(view)) > 1:
                plays += 1
                wasted += is_needless_honour(view, step.move)
    return wasted, plays
