"""A slow, plain rulebook for the tests to check against. It imports nothing from `hokm`.

Cards, calls and moves are their tokens ("AS", "naras", "trump:S"), hands are lists, and rules are
a dict with the fields of `Rules`. Nothing is cached or carried along that can be worked out.
"""

SUITS = "CDHS"
RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in SUITS for rank in RANKS]
WEAKEST_FIRST = {"naras": "AKQJT98765432", "as_naras": "KQJT98765432A"}
NO_TRUMP = ["saras", "naras", "as_naras"]
PACKETS = {2: [5], 3: [5, 4, 4, 4], 4: [5, 4, 4]}
TRICKS_IN_A_HAND = {2: 13, 3: 17, 4: 13}
DEFAULTS = {
    "players": 4,
    "target": 7,
    "kot_points": 2,
    "hakem_kot_points": 3,
    "no_trump": [],
    "redeal": False,
    "bam": False,
    "removed_card": "2C",
    "first_to_seven": False,
    "see_discard": True,
}


def in_order(cards):
    """Clubs to spades, low to high."""
    return sorted(cards, key=DECK.index)


def deck_for(rules):
    """The cards that a table plays with."""
    rules = DEFAULTS | rules
    return [card for card in DECK if rules["players"] != 3 or card != rules["removed_card"]]


def side_of(seat, players):
    return seat % 2 if players == 4 else seat


def strength(card, trump):
    """A card's place within its suit under a call: higher is stronger."""
    return WEAKEST_FIRST.get(trump, RANKS).index(card[0])


def legal_cards(hand, trick):
    """Follow the led suit if you can; otherwise play anything."""
    following = [card for card in hand if trick and card[1] == trick[0][1]]
    return in_order(following or hand)


def trick_winner(trick, trump):
    """The place of the card that holds a trick, 0 for the lead."""
    trumps = [card for card in trick if card[1] == trump]
    following = [card for card in trick if card[1] == trick[0][1]]
    return trick.index(max(trumps or following, key=lambda card: strength(card, trump)))


def hand_end(tricks, players, first_to_seven=False):
    """`(side, kot)` if these tricks by side decide a hand, else `None`. Bam is left to `Match`."""
    left = TRICKS_IN_A_HAND[players] - sum(tricks)
    for side, taken in enumerate(tricks):
        others = [count for other, count in enumerate(tricks) if other != side]
        if taken == 7 and not any(others):
            return side, True
        if taken >= 7 and (players != 3 or first_to_seven):
            return side, False
        if players == 3 and all(count + left < taken for count in others):
            return side, False
    if left == 0:
        (third,) = [side for side, taken in enumerate(tricks) if taken != max(tricks)]
        return third, False
    return None


def basic_card(hand, trick, trump, players=4):
    """The basic bot's card, and the name of its reason."""

    def cost(card):
        return card[1] == trump, strength(card, trump), SUITS.index(card[1])

    options = sorted(legal_cards(hand, trick), key=cost)
    if not trick:
        return options[0], "LEAD"
    if players == 4 and trick_winner(trick, trump) == len(trick) - 2:
        return options[0], "SUPPORT_PARTNER"
    for card in options:
        if trick_winner([*trick, card], trump) == len(trick):
            return card, "BEAT_OPPONENT"
    return options[0], "DISCARD"


class Match:
    """A whole match, changed in place by `apply` and `resign`.

    `decks` gives each deal's cards, top first: a list, or a function of the deal's number from 0.
    """

    def __init__(self, rules, decks, hakem):
        self.rules = DEFAULTS | rules
        self.players = self.rules["players"]
        self.deck_of = decks if callable(decks) else decks.__getitem__
        self.hakem = hakem
        self.score = [0] * (3 if self.players == 3 else 2)
        self.version = self.deals = self.redeals = 0
        self.hand_number = 1
        self.last_hand = self.last_trick = self.winner = None
        self.deal()

    def deal(self):
        self.stock = [str(card) for card in self.deck_of(self.deals)]
        assert sorted(self.stock) == sorted(deck_for(self.rules))
        self.deals += 1
        self.hands = [[] for _ in range(self.players)]
        for packet in PACKETS[self.players]:
            for step in range(self.players):
                for _ in range(packet):
                    self.hands[(self.hakem + step) % self.players].append(self.stock.pop(0))
        self.phase, self.turn, self.trump = "trump", self.hakem, None
        self.trick, self.leader, self.plays = [], self.hakem, []
        self.tricks = [0] * len(self.score)
        self.discards = []
        self.seen_discards = [[] for _ in range(self.players)]
        self.kept = []
        self.bam = False

    def hand_of(self, seat):
        """The cards that a seat has picked up."""
        if self.trump is None:
            return in_order(self.hands[seat][:5]) if seat == self.hakem else []
        return in_order(self.hands[seat])

    def legal_moves(self, seat):
        if seat is None or seat != self.turn:
            return []
        hand = self.hand_of(seat)
        if self.phase == "trump":
            calls = [*SUITS, *(call for call in NO_TRUMP if call in self.rules["no_trump"])]
            poor = not any(card[0] in "AKQJ" for card in hand)
            redeal = ["redeal"] if self.rules["redeal"] and poor and self.redeals < 2 else []
            return [f"trump:{call}" for call in calls] + redeal
        if self.phase == "discard":
            return [f"discard:{card}" for card in hand]
        if self.phase == "draw":
            return ["keep", "pass"]
        if self.phase == "bam":
            return ["bam", "stop"]
        return legal_cards(hand, self.trick)

    def refusal(self, seat, move):
        """The code with which a seat's well-formed token is refused, or `None`."""
        if self.phase == "over":
            return "game_over"
        if seat != self.turn:
            return "not_your_turn"
        if move in self.legal_moves(seat):
            return None
        kind, _, card = move.rpartition(":")
        words = {"redeal": "trump", "keep": "draw", "pass": "draw", "bam": "bam", "stop": "bam"}
        if (kind or words.get(move, "play")) != self.phase:
            return "wrong_phase"
        if self.phase == "trump":
            return "not_allowed"
        return "must_follow_suit" if card in self.hands[seat] else "card_not_held"

    def sees(self, seat):
        """What a seat may know, or with `None` a spectator, by the names of a view's fields."""
        drawing = self.phase == "draw" and seat == self.turn
        return {
            "version": self.version,
            "hand_number": self.hand_number,
            "phase": self.phase,
            "turn": self.turn,
            "hakem": self.hakem,
            "trump": self.trump,
            "redeals": self.redeals,
            "trick": list(self.trick),
            "leader": self.leader,
            "last_trick": self.last_trick,
            "plays": list(self.plays),
            "hand_sizes": [len(self.hand_of(other)) for other in range(self.players)],
            "kept": list(self.kept),
            "bam": self.bam,
            "tricks": list(self.tricks),
            "score": list(self.score),
            "last_hand": self.last_hand,
            "winner": self.winner,
            "hand": [] if seat is None else self.hand_of(seat),
            "offered": self.stock[0] if drawing else None,
            "discarded": [] if seat is None else in_order(self.seen_discards[seat]),
        }

    def apply(self, seat, move):
        assert move in self.legal_moves(seat), f"seat {seat} may not play {move}"
        self.version += 1
        if move == "redeal":
            self.redeals += 1
            self.deal()
        elif self.phase == "trump":
            self.trump, self.last_trick = move.removeprefix("trump:"), None
            self.phase = "discard" if self.players == 2 else "play"
        elif self.phase == "discard":
            self.discard(seat, move.removeprefix("discard:"))
        elif self.phase == "draw":
            self.draw(seat, keep=move == "keep")
        elif move == "stop":
            self.score_hand(side_of(seat, self.players), kot=True)
        elif move == "bam":
            self.phase, self.bam = "play", True
        else:
            self.play(seat, move)

    def resign(self, seat):
        assert self.phase != "over"
        self.version += 1
        following, last = (seat + 1) % self.players, (seat + 2) % self.players
        ahead = self.players == 3 and self.score[last] > self.score[following]
        self.end(side_of(last if ahead else following, self.players))

    def discard(self, seat, card):
        self.hands[seat].remove(card)
        self.discards.append(card)
        self.seen_discards[seat].append(card)
        if len(self.discards) == 3:
            self.turn = 1 - self.hakem
        if len(self.discards) == 5:
            self.phase, self.turn = "draw", self.hakem

    def draw(self, seat, keep):
        first, second = self.stock.pop(0), self.stock.pop(0)
        taken, dropped = (first, second) if keep else (second, first)
        self.hands[seat].append(taken)
        self.discards.append(dropped)
        if not keep or self.rules["see_discard"]:
            self.seen_discards[seat].append(dropped)
        self.kept.append(keep)
        self.turn = 1 - seat
        if not self.stock:
            self.phase, self.turn = "play", self.hakem

    def play(self, seat, card):
        self.hands[seat].remove(card)
        self.trick.append(card)
        self.plays.append((seat, card))
        self.turn = (seat + 1) % self.players
        if len(self.trick) == self.players:
            self.take_trick()

    def take_trick(self):
        taker = (self.leader + trick_winner(self.trick, self.trump)) % self.players
        side = side_of(taker, self.players)
        self.tricks[side] += 1
        self.last_trick, self.trick = self.trick, []
        self.leader = self.turn = taker
        if self.bam:
            bidder = self.tricks.index(max(self.tricks))
            if side != bidder:
                self.score_hand(bidder, kot=True)
            elif not any(self.hands):
                self.score_hand(bidder, kot=True, at_least=self.rules["target"] - self.score[side])
        elif end := hand_end(self.tricks, self.players, self.rules["first_to_seven"]):
            winner, kot = end
            if kot and self.rules["bam"]:
                self.phase = "bam"
            else:
                self.score_hand(winner, kot)

    def score_hand(self, side, kot, at_least=1):
        hakem_won = side == side_of(self.hakem, self.players)
        kot_points = self.rules["kot_points" if hakem_won else "hakem_kot_points"]
        points = max(kot_points if kot else 1, at_least)
        self.score[side] += points
        self.last_hand = {"winner": side, "points": points, "tricks": self.tricks, "kot": kot}
        if self.score[side] >= self.rules["target"]:
            self.end(side)
            return
        if not hakem_won:
            self.hakem = (self.hakem + 1) % self.players
        self.hand_number += 1
        self.redeals = 0
        self.deal()

    def end(self, winner):
        self.phase, self.turn, self.winner = "over", None, winner
