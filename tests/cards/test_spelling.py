import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hokm import Card, CardSet, HokmError, Suit, Trick, parse_move
from hokm.cards import read_cards
from tests import rulebook
from tests.tabletop import refused, texts

SPELLINGS = {
    "TH": "10H|TH|XH|th|H10|10♥|♥10|10♡|10 ❤️|10 of Hearts|ten of hearts|hearts-10|۱۰ دل|ده دل"
    "|١٠ دل|ده لو دل|۱۰دل|１０Ｈ| 10h\n|\ufeffTH|10\u00a0H|\u200fده دل\u200e|\u202bدل ۱۰\u202c",
    "AS": "AS|as|SA|Spade Ace|آس پیک|اس پیک|آس پيك|آس\u200cپیک|as pik|aas pik|tak pik|A♠️",
    "2H": "02H|two of hearts|دو دل",
    "QS": "queen_of_spades|QUEEN OF SPADES",
    "AH": "تک دل|تك دل|as del",
    "KD": "شاه خشت|K D|shah khesht",
    "KH": "shah del",
    "QC": "بی\u200cبی گشنیز|بی بی گشنیز|بیبی گیشنیز|بي\u200cبي خاج|bibi gishniz",
    "QD": "bibi khesht",
    "JC": "سرباز خاج|sarbaz geshniz|sarbaz khaj",
    "7D": "هفت لو خشت|هفت\u200cلو خشت",
}
PERSIAN_RANKS = "دو سه چهار پنج شش هفت هشت نه ده سرباز بی‌بی شاه آس"
ENGLISH_RANKS = "two three four five six seven eight nine ten jack queen king ace"
FORMS = [
    (rulebook.RANKS, "CDHS", "{}{}"),
    (rulebook.RANKS.lower(), "cdhs", "{1}{0}"),
    (rulebook.RANKS, "♣♦♥♠", "{} {}"),
    (ENGLISH_RANKS.split(), ["clubs", "diamonds", "hearts", "spades"], "{} of {}"),
    (PERSIAN_RANKS.split(), ["گشنیز", "خشت", "دل", "پیک"], "{} {}"),
]


def spelled(card, form):
    ranks, suits, pattern = form
    rank, suit = rulebook.RANKS.index(card[0]), rulebook.SUITS.index(card[1])
    return pattern.format(ranks[rank], suits[suit])


@pytest.mark.parametrize(
    ("text", "card"), [(text, card) for card, ways in SPELLINGS.items() for text in ways.split("|")]
)
def test_a_card_is_read_as_people_write_it(text, card):
    assert str(Card.parse(text)) == card
    assert parse_move(text) is Card(card)


def test_every_card_is_read_in_every_form():
    for card, form in itertools.product(rulebook.DECK, FORMS):
        assert str(Card(spelled(card, form))) == card


@given(
    st.lists(st.sampled_from(["AS"] * 8 + rulebook.DECK), unique=True, max_size=13),
    st.lists(st.sampled_from(FORMS), min_size=13, max_size=13),
    st.sampled_from([",", ", ", "، ", ";", "\n", "\r\n", " and ", ", AND ", " و "]),
)
def test_a_list_with_separators_may_mix_forms(cards, forms, separator):
    text = separator.join(map(spelled, cards, forms))
    assert texts(read_cards(text + separator)) == cards


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("space", [" ", "\t", "  "])
def test_spaces_alone_separate_a_whole_deck(form, space):
    text = space.join(spelled(card, form) for card in rulebook.DECK)
    assert texts(read_cards(text)) == rulebook.DECK


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("as 2d", "AS 2D"),
        ("as del", "AH"),
        ("as 10 ♥", "AS TH"),
        ("as del as pik", "AH AS"),
        ("shah del as", "KH AS"),
        ("as as del", "AS AH"),
    ],
)
def test_a_lone_as_is_the_ace_of_spades(text, cards):
    assert texts(read_cards(text)) == cards.split()


def test_a_list_that_reads_two_ways_is_refused():
    with refused("bad_card", "two ways"):
        CardSet("as del shah khesht as")


def test_a_lone_d_is_diamonds_never_del():
    assert Suit.parse("D") is Suit.parse("d") is Suit.DIAMONDS
    assert Suit.parse("del") is Suit.HEARTS


@pytest.mark.parametrize("text", ["1H", "11H", "14S", "37", "H1", "۱ دل", "0", 37])
def test_numbering_schemes_are_refused_with_the_cause(text):
    with refused("bad_card", "numbering schemes"):
        Card(text)


@pytest.mark.parametrize(
    "text", ["", " ", "A", "H", "ZZ", "AS KH", "joker", "A\0S", b"AS", 1.5, []]
)
def test_what_is_not_one_card_is_refused(text):
    with refused("bad_card"):
        Card(text)


@pytest.mark.parametrize("cards", ["AS 2D AS", "TH, ده دل", ["AS", Card("AS")]])
def test_a_repeated_card_is_refused(cards):
    with refused("bad_card", "repeated"):
        CardSet(cards)


@pytest.mark.parametrize("unit", ["A", "AS ", "as ", "دل", ",", " "])
def test_a_megabyte_of_text_is_refused_for_its_length(unit):
    for read, code in [(Card, "bad_card"), (CardSet, "bad_card"), (parse_move, "bad_move")]:
        with refused(code, "limit"):
            read(unit * 1_000_000)


def test_an_endless_list_is_refused():
    with refused("bad_card"):
        CardSet(itertools.cycle(rulebook.DECK))


@given(st.text() | st.text("ASKH10 ,:_-♥دلپیکآس\u200c\ud800"))
def test_any_text_is_read_or_refused(text):
    for read in (Card, CardSet, Suit.parse, parse_move, lambda text: Trick("2C", trump=text)):
        try:
            value = read(text)
        except HokmError as error:
            assert str(error).isprintable()
        else:
            assert isinstance(value, Trick) or read(str(value)) == value


CHAT = {
    "KH": "شاه دل.|شاه دل!|شاه دل؟|شاه دل رو|شاه دل را|shahe del|shah-e del|شاهِ دل|(KH)",
    "AH": "«آس دل»|تک خال دل|“ace of hearts”",
    "AS": "Ace of Spades.|the ace of spades|ase pik|تکخال پیک|as!",
    "KS": "ks.|ks…",
    "2D": "دولوی خشت|دوی خشت",
    "TH": "ده لوی دل",
    "JS": "sarbaze pik",
    "QH": "bibi-ye del|bibiye del",
}


@pytest.mark.parametrize(
    ("text", "card"), [(text, card) for card, ways in CHAT.items() for text in ways.split("|")]
)
def test_a_card_is_read_as_people_chat(text, card):
    assert parse_move(text) is Card(text) is Card(card)


@pytest.mark.parametrize(
    "text", ["2.5H", ".5H", "2. 5H", "K.H", "!KH", "دل رو نه", "شاه دل نه", "kings", "aces", "the"]
)
def test_nothing_doubtful_is_guessed(text):
    with refused("bad_card"):
        Card(text)


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("آس", "'آس' is only a rank; add the suit"),
        ("7", "'7' is only a rank; add the suit"),
        ("Hearts", "'Hearts' is only a suit; add the rank"),
        ("king of harts", "'king of harts' is not a card"),
        ("2C 3C, Ten of Clubs Jack of Clobs 4C", "'Jack of Clobs' is not a card"),
        ("۱ دل", "'۱' is not a card"),
    ],
)
def test_a_refusal_quotes_the_words_as_they_were_typed(text, saying):
    with refused("bad_card", saying):
        CardSet(text)


def test_the_text_in_the_details_is_short_and_printable():
    with pytest.raises(HokmError) as caught:
        Card("a\x1b\u202e" * 999)
    assert len(text := caught.value.details["text"]) < 40 and text.isprintable()
