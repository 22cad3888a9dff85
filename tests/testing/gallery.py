"""Engines that are each wrong in one way, made by spoiling the plain rulebook."""

from types import SimpleNamespace

from tests import rulebook


class Sound:
    """The rulebook's parts, as an adapter."""

    def legal_cards(self, hand, trick, trump):
        return rulebook.legal_cards(hand, trick)

    def strength(self, card, trump):
        return rulebook.strength(card, trump)

    def trick_winner(self, trick, trump):
        contenders = [c for c in trick if c[1] == trump] or [
            c for c in trick if c[1] == trick[0][1]
        ]
        return trick.index(max(contenders, key=lambda card: self.strength(card, trump)))

    def hand_winner(self, tricks, rules):
        end = rulebook.hand_end(tricks, rules.players, rules.first_to_seven)
        return end and end[0]

    def hand_points(self, tricks, winner, hakem, rules):
        if tricks[winner] != 7 or sum(tricks) != 7:
            return 1
        own = winner == rulebook.side_of(hakem, rules.players)
        return rules.kot_points if own else rules.hakem_kot_points

    def next_hakem(self, winner, hakem, rules):
        stays = winner == rulebook.side_of(hakem, rules.players)
        return hakem if stays else (hakem + 1) % rules.players

    def match_winner(self, score, rules):
        return score.index(max(score)) if max(score) >= rules.target else None


class RevokeAllowed(Sound):
    def legal_cards(self, hand, trick, trump):
        return hand


class ForcedTrump(Sound):
    def legal_cards(self, hand, trick, trump):
        following = [card for card in hand if trick and card[1] == trick[0][1]]
        return following or [card for card in hand if trick and card[1] == trump] or hand


class AceLow(Sound):
    def strength(self, card, trump):
        low = card[0] == "A" and trump in rulebook.SUITS
        return -1 if low else super().strength(card, trump)


class TenSortedAsText(Sound):
    def strength(self, card, trump):
        if trump not in rulebook.SUITS:
            return super().strength(card, trump)
        return {"T": "10", "J": "a", "Q": "b", "K": "c", "A": "d"}.get(card[0], card[0])


class FirstTrumpWins(Sound):
    def trick_winner(self, trick, trump):
        ruffs = [place for place, card in enumerate(trick) if card[1] == trump != trick[0][1]]
        return ruffs[0] if ruffs else super().trick_winner(trick, trump)


class ThirteenTricks(Sound):
    def hand_winner(self, tricks, rules):
        unfinished = rules.players != 3 and sum(tricks) < 13
        return None if unfinished else super().hand_winner(tricks, rules)


class KotsSwapped(Sound):
    def hand_points(self, tricks, winner, hakem, rules):
        swapped = rules.replace(
            kot_points=rules.hakem_kot_points, hakem_kot_points=rules.kot_points
        )
        return super().hand_points(tricks, winner, hakem, swapped)


class HakemPassesBackwards(Sound):
    def next_hakem(self, winner, hakem, rules):
        stays = super().next_hakem(winner, hakem, rules) == hakem
        return hakem if stays else (hakem - 1) % rules.players


class EndsOnlyOnSeven(Sound):
    def match_winner(self, score, rules):
        if rules.target != 7:
            return super().match_winner(score, rules)
        return score.index(7) if 7 in score else None


class StuckAtSixSixFive(Sound):
    def hand_winner(self, tricks, rules):
        return None if sorted(tricks) == [5, 6, 6] else super().hand_winner(tricks, rules)


class Engine(rulebook.Match):
    """The rulebook's match, changed in place, with its rules taken from an adapter's parts."""

    def __init__(self, parts, rules, hakem, deals):
        self.parts, self.house = parts, rules
        super().__init__(rules.as_dict(), [deal["deck"] for deal in deals], hakem)

    def legal_moves(self, seat):
        if self.phase == "play" and seat == self.turn:
            return self.parts.legal_cards(self.hands[seat], self.trick, self.trump)
        return super().legal_moves(seat)

    def take_trick(self):
        taker = (self.leader + self.parts.trick_winner(self.trick, self.trump)) % self.players
        side = rulebook.side_of(taker, self.players)
        self.tricks[side] += 1
        self.trick, self.leader, self.turn = [], taker, taker
        if self.bam:
            bidder = self.tricks.index(max(self.tricks))
            lacking = self.house.target - self.score[side] if side == bidder else 1
            if side != bidder or not any(self.hands):
                self.score_hand(bidder, kot=True, at_least=lacking)
        elif (winner := self.parts.hand_winner(self.tricks, self.house)) is not None:
            if self.house.bam and self.tricks[winner] == sum(self.tricks) == 7:
                self.phase = "bam"
            else:
                self.score_hand(winner, kot=False)

    def score_hand(self, side, kot, at_least=1):
        tricks = [7 * (other == side) for other in range(len(self.score))] if kot else self.tricks
        points = self.parts.hand_points(tricks, side, self.hakem, self.house)
        self.score[side] += max(points, at_least)
        if (winner := self.parts.match_winner(self.score, self.house)) is not None:
            self.end(winner)
        else:
            self.hakem, self.redeals = self.parts.next_hakem(side, self.hakem, self.house), 0
            self.deal()


def whole(parts, engine=Engine):
    """An adapter that shows nothing but the engine made of these parts."""
    shown = ("winner", "score", "hakem", "tricks", "turn", "hands")
    return SimpleNamespace(
        new_game=lambda hakem, deals, rules: engine(parts, rules, hakem, deals),
        apply=engine.apply,
        observe=lambda match: {name: getattr(match, name) for name in shown},
    )
