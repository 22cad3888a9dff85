"""Each event as a sentence. In Persian a trick is a دست and a hand is a دور."""

from collections.abc import Iterable

from hokm.cards import Card
from hokm.errors import HokmError, quote
from hokm.moves import Phase
from hokm.trump import NoTrump
from hokm.wire import events
from hokm.words import terms
from hokm.words.terms import Names, Pair

_TURNS: dict[Phase, Pair] = {
    Phase.TRUMP: ("{} to name trump.", "نوبت {} است که حکم را تعیین کند."),
    Phase.DISCARD: ("{} to discard.", "نوبت {} است که یک برگ بسوزاند."),
    Phase.DRAW: ("{} to keep or pass.", "نوبت {} است که برگ بردارد."),
    Phase.PLAY: ("{} to play.", "نوبت {} است."),
    Phase.BAM: ("{} to choose bam or stop.", "نوبت {} است که بگوید بام یا بس."),
}


def say_event(event: events.Event, lang: str, names: Names) -> str:
    return terms.pick(_Teller(lang, names).sentences(event), lang)


class _Teller:
    """Fills both languages' sentences with one language's words; only that sentence is used."""

    def __init__(self, lang: str, names: Names) -> None:
        self.lang, self.names = lang, names

    def sentences(self, event: events.Event) -> Pair:
        who = self.name(event.seat) if hasattr(event, "seat") else ""
        match event:
            case events.MatchStarted(rules=rules):
                players, target = self.number(rules.players), self.number(rules.target)
                return (
                    f"A match for {players} players began, to {_points(rules.target)}.",
                    f"بازی {players} نفره تا {target} امتیاز شروع شد.",
                )
            case events.HakemChosen(turned=()):
                return f"The first hakem is {who}.", f"حاکم اول {who} است."
            case events.HakemChosen(turned=turned):
                ace = self.card(turned[-1][1])
                return f"{who} drew the {ace} and became hakem.", f"{ace} به {who} افتاد و حاکم شد."
            case events.DealStarted():
                return self.deal(event)
            case events.CardsDealt(cards=cards) if cards:
                yours = terms.listed([self.card(card) for card in cards], self.lang)
                return f"You were dealt the {yours}.", f"{yours} به شما رسید."
            case events.CardsDealt(counts=counts):
                count = self.number(sum(counts))
                return f"{count} cards were dealt.", f"{count} برگ پخش شد."
            case events.TurnStarted(phase=phase):
                return _TURNS[phase][0].format(who), _TURNS[phase][1].format(who)
            case events.RedealAsked():
                return f"{who} asked for a redeal.", f"{who} پخش دوباره خواست."
            case events.TrumpNamed(trump=trump):
                call = terms.pick(terms.TRUMPS[trump], self.lang)
                if isinstance(trump, NoTrump):
                    return f"{who} called {call}, with no trump.", f"{who} {call} اعلام کرد."
                return f"{who} named {call} as trump.", f"{who} {call} را حکم کرد."
            case events.CardDiscarded(card=Card() as card):
                name = self.card(card)
                return f"{who} discarded the {name}.", f"{who} {name} را سوزاند."
            case events.CardDiscarded():
                return f"{who} discarded a card.", f"{who} یک برگ سوزاند."
            case events.CardDrawn():
                return self.draw(event, who)
            case events.CardPlayed(card=card):
                name = self.card(card)
                return f"{who} played the {name}.", f"{who} {name} را بازی کرد."
            case events.TrickWon():
                return f"{who} took the trick.", f"{who} دست را گرفت."
            case events.BamDecided(bam=True):
                return f"{who} called bam and played on.", f"{who} بام گفت و بازی را ادامه داد."
            case events.BamDecided():
                return f"{who} stopped at the kot.", f"{who} به کت بسنده کرد."
            case events.HandScored():
                return self.hand(event)
            case events.Resigned():
                return f"{who} resigned.", f"{who} از بازی انصراف داد."
            case events.MatchWon(winner=winner, seats=seats, score=score):
                side, result = self.side(seats), self.tally(score, winner)
                won = "بردند" if len(seats) > 1 else "برد"
                return f"{side} won the match {result}.", f"{side} بازی را {result} {won}."
        raise HokmError("missing_input", f"there are no words for {quote(event)}")

    def deal(self, event: events.DealStarted) -> Pair:
        number, hakem = self.number(event.hand_number), self.name(event.hakem)
        if event.redeals:
            return f"Hand {number} was dealt again.", f"برگ‌های دور {number} دوباره پخش شد."
        return (
            f"Hand {number} began, with {hakem} as hakem.",
            f"دور {number} شروع شد؛ حاکم: {hakem}.",
        )

    def draw(self, event: events.CardDrawn, who: str) -> Pair:
        if event.taken is None:
            if event.kept:
                return f"{who} kept the card.", f"{who} برگ را نگه داشت."
            return f"{who} passed and took the next card.", f"{who} رد کرد و برگ بعدی را برداشت."
        taken = self.card(event.taken)
        if event.discarded is None:
            return f"{who} kept the {taken}.", f"{who} {taken} را نگه داشت."
        lost = self.card(event.discarded)
        if event.kept:
            return (
                f"{who} kept the {taken} and discarded the {lost}.",
                f"{who} {taken} را نگه داشت و {lost} را سوزاند.",
            )
        return (
            f"{who} passed the {lost} and took the {taken}.",
            f"{who} {lost} را رد کرد و {taken} را برداشت.",
        )

    def hand(self, event: events.HandScored) -> Pair:
        side, tricks = self.side(event.seats), self.tally(event.tricks, event.winner)
        kot = ("a hakem kot", "حاکم کت") if event.hakem_kot else ("a kot", "کت")
        how = (f"with {kot[0]}", f"با {kot[1]}") if event.kot else (tricks, tricks)
        plural = "ند" if len(event.seats) > 1 else ""
        return (
            f"{side} won the hand {how[0]} and scored {_points(event.points)}.",
            f"{side} این دور را {how[1]} برد{plural} و "
            f"{self.number(event.points)} امتیاز گرفت{plural}.",
        )

    def tally(self, by_side: tuple[int, ...], winner: int) -> str:
        """The winner's number first."""
        numbers = map(self.number, by_side[winner:] + by_side[:winner])
        return terms.pick(("–", " به "), self.lang).join(numbers)

    def name(self, seat: int) -> str:
        return terms.seat_name(seat, self.lang, self.names)

    def side(self, seats: Iterable[int]) -> str:
        return terms.side_name(seats, self.lang, self.names)

    def card(self, card: Card) -> str:
        return terms.card_name(card, self.lang)

    def number(self, number: int) -> str:
        return terms.digits(number, self.lang)


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"
