"""Cards, moves, reasons, events and errors in natural English and Persian."""

from hokm.bots.reasons import SelectionReason
from hokm.cards import Card, CardSet, Rank, Suit
from hokm.errors import HokmError, quote
from hokm.moves import MOVES, Call, Choice, Discard, Move, Phase, Resignation
from hokm.trick import Trick
from hokm.trump import NoTrump
from hokm.wire.events import Event, Resigned
from hokm.words import terms
from hokm.words.errors import say_error
from hokm.words.events import say_event
from hokm.words.reasons import REASONS
from hokm.words.terms import LANGUAGES, Names, digits, pick, seat_name, side_name

__all__ = ["LANGUAGES", "Names", "digits", "pick", "say", "seat_name", "side_name"]

_MOVES = {str(move): move for move in MOVES}
_TOKENS: dict[str, object] = {**_MOVES, **{reason.value: reason for reason in SelectionReason}}


def say(thing: object, lang: str = "en", names: Names = None) -> str:
    """The words for a card, cards, suit, call, move, phase, reason, event or error.

    `lang` is "en" or "fa", and `names` gives each seat's name. The words for a move can be read
    back by `parse_move`. A move's exact token or a reason's value stands for it, and a list of
    cards or moves is said in order. Any other text is said as it is.
    The result is plain text: escape it before it goes into a page.
    """
    match thing:
        case Card():
            return terms.card_name(thing, lang)
        case CardSet() | Trick():
            return terms.listed([terms.card_name(card, lang) for card in thing], lang)
        case Rank():
            return pick(terms.RANKS[thing], lang)
        case Suit() | NoTrump():
            return pick(terms.TRUMPS[thing], lang)
        case Call():
            return pick(("trump: ", "حکم "), lang) + say(thing.trump, lang)
        case Discard():
            return pick(("discard ", "بسوزان "), lang) + say(thing.card, lang)
        case Choice():
            return pick(terms.CHOICES[thing], lang)
        case Resignation():
            return say_event(Resigned(0, thing.seat), lang, names)
        case Phase():
            return pick(terms.PHASES[thing], lang)
        case SelectionReason():
            return pick(REASONS[thing], lang)
        case Event():
            return say_event(thing, lang, names)
        case HokmError():
            return say_error(thing, lang, names)
        case str():
            return say(_TOKENS[thing], lang) if thing in _TOKENS else pick((thing, thing), lang)
        case list() | tuple() if all(map(_is_move, thing)):
            return terms.listed([say(move, lang) for move in thing], lang)
    raise HokmError("missing_input", f"{quote(thing)} is not a card, move, reason, event or error")


def _is_move(thing: object) -> bool:
    return isinstance(thing, Move) or (isinstance(thing, str) and thing in _MOVES)
