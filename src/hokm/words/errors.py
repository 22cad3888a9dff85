"""Each refusal, as it would be said to a player."""

from hokm.cards import Card
from hokm.errors import Code, HokmError
from hokm.moves import Choice, Phase
from hokm.trump import read_trump
from hokm.words.terms import TRUMPS, Names, Pair, card_name, digits, pick, seat_name

# The English goes on with the error's own message, which says what was wrong with the input.
ERRORS: dict[Code, Pair] = {
    "bad_seat": ("This table has no such seat", "این میز چنین جایی ندارد."),
    "bad_move": (
        "The move could not be read",
        "این حرکت خوانده نشد.",
    ),
    "stale_move": (
        "The table has changed since that move was chosen",
        "میز در این فاصله تغییر کرده است؛ دوباره نگاه کنید و حرکتتان را انتخاب کنید.",
    ),
    "game_over": ("No more moves can be made", "بازی تمام شده است؛ بازی تازه‌ای شروع کنید."),
    "not_your_turn": ("It is not your turn", "نوبت شما نیست؛ صبر کنید."),
    "wrong_phase": ("It is not the time for that move", "الان وقت این حرکت نیست."),
    "card_not_held": ("That card is not in your hand", "این برگ در دست شما نیست."),
    "must_follow_suit": ("You must follow suit", "باید از خال زمینه بازی کنید."),
    "not_allowed": ("The rules do not allow that", "قوانین این میز چنین اجازه‌ای نمی‌دهد."),
    "bad_card": (
        "The cards could not be read",
        "برگ خوانده نشد؛ مثلاً بنویسید «بی‌بی دل» یا «۱۰ پیک».",
    ),
    "bad_rules": ("These rules cannot be played", "با این قوانین نمی‌شود بازی کرد."),
    "bad_seed": ("The seed cannot be used", "بذرِ بُر زدن باید عدد صحیح، متن یا بایت باشد."),
    "bad_deck": ("The deck cannot be dealt", "دستهٔ ورق باید هر برگ را دقیقاً یک بار داشته باشد."),
    "bad_trick": ("There can be no such trick", "چنین دستی ممکن نیست؛ برگ‌های زمین را بررسی کنید."),
    "missing_input": ("Something is missing", "یکی از ورودی‌های لازم داده نشده است."),
    "trick_complete": (
        "Everyone has played",
        "همه در این دست بازی کرده‌اند؛ دست بعد را شروع کنید.",
    ),
    "no_legal_cards": ("There is nothing to choose from", "برگی برای بازی کردن نمانده است."),
    "bad_record": (
        "The saved game could not be loaded",
        "بازی ذخیره‌شده باز نشد؛ فایل ناقص یا خراب است.",
    ),
    "too_large": ("The input is too large", "ورودی بیش از اندازه بزرگ است."),
    "bad_position": (
        "The position cannot be set up",
        "چنین وضعیتی در بازی پیش نمی‌آید؛ برگ‌ها و ترتیبشان را بررسی کنید.",
    ),
    "unknown_bot": ("The bot could not be found", "رباتی با این نام وجود ندارد."),
    "bot_failed": ("A bot broke down", "ربات نتوانست حرکتی انتخاب کند."),
    "bad_option": ("An option cannot be used", "مقدار یکی از گزینه‌ها درست نیست."),
    "missing_extra": ("A package is missing", "بسته‌ای که این بخش لازم دارد نصب نشده است."),
}

_WHAT_TO_DO: dict[object, Pair] = {
    Phase.TRUMP: ("Trump must be named first.", "اول باید حکم را تعیین کنید."),
    Phase.DISCARD: ("You must discard a card now.", "الان باید یک برگ بسوزانید."),
    Phase.DRAW: (
        "You must keep this card or pass now.",
        "الان باید این برگ را نگه دارید یا رد کنید.",
    ),
    Phase.PLAY: ("You must play a card now.", "الان باید یک برگ بازی کنید."),
    Phase.BAM: ("You must choose bam or stop now.", "الان باید بگویید بام یا بس."),
}
_A_CARD = "«بی‌بی دل» یا «۱۰ پیک»"
_EXAMPLES: dict[object, str] = {
    Phase.TRUMP: "«حکم دل»",
    Phase.DISCARD: "«بسوزان دو گشنیز»",
    Phase.DRAW: "«نگه می‌دارم» یا «نمی‌خواهم»",
    Phase.PLAY: _A_CARD,
    Phase.BAM: "«بام» یا «بس»",
}
_OTHER_HALF: dict[object, str] = {
    "suit": "خالش را هم بنویسید: دل، خشت، گشنیز یا پیک.",
    "rank": "بنویسید کدام برگ از این خال، مثلاً آس یا ۱۰.",
}
_IMPOSSIBLE: dict[object, str] = {
    "no_trump": "حکم با پنج برگ اول تعیین می‌شود، پس حکم را هم بدهید.",
    "removed": "{card} در بازی سه‌نفره کنار گذاشته می‌شود.",
    "repeated": "{card} در دو جا آمده است؛ هر برگ را یک بار بنویسید.",
    "ended": "این دور با {card} تمام شده است و نوبت کسی نیست.",
    "turn": "نوبت {turn} است، نه {seat}.",
    "hand_size": "{turn} باید {size} برگ داشته باشد؛ همهٔ برگ‌هایش و برگ‌های بازی‌شده را بنویسید.",
    "revoke": "{seat} {card} را بازی کرده است، با اینکه از خال زمینه داشت.",
}
_NO_REDEAL = (
    "پخش دوباره فقط وقتی ممکن است که قانون میز باشد و در پنج برگتان آس، شاه، بی‌بی یا سرباز "
    "نباشد، آن هم حداکثر دو بار. حکم را تعیین کنید."
)


def say_error(error: HokmError, lang: str, names: Names) -> str:
    english, persian = ERRORS[error.code]
    english = f"{english}: {error.message.removesuffix('.')}."
    return pick(_from_details(error, (english, persian), lang, names), lang)


def _from_details(error: HokmError, general: Pair, lang: str, names: Names) -> Pair:
    """A sentence that names the card, suit or seat, where the error's details give them."""
    match error.code, error.details:
        case "bot_failed", {"bot": str(bot), "fault": str(fault)}:
            return general[0], f"ربات {bot} از کار افتاد: {fault}"
        case _, {"bot": str(bot)}:
            return f"A bot broke down: {error.message}.", f"ربات {bot} نتوانست حرکت مجازی بکند."
        case "bad_move", {"text": _, "move": str(move)} if move.startswith("trump:"):
            call = pick(TRUMPS[read_trump(move)], lang)
            return f"To call {call}, write: trump {call}.", f"برای تعیین حکم بنویسید «حکم {call}»."
        case _, {"text": str(text)}:
            return general[0], _unreadable(text, error)
        case "bad_card" | "bad_position" | "bad_trick", {"card": str(card), **rest} if not rest:
            return general[0], _IMPOSSIBLE["repeated"].format(card=card_name(Card(card), lang))
        case "bad_position", {"cause": cause} if cause in _IMPOSSIBLE:
            return general[0], _IMPOSSIBLE[cause].format_map(_in_persian(error, names))
        case "bad_option", {"option": str(option)}:
            return general[0], f"مقدار این گزینه درست نیست: {option}"
        case "not_your_turn", {"turn": int(turn)}:
            who = seat_name(turn, lang, names)
            return f"It is not your turn; wait for {who}.", f"نوبت {who} است؛ صبر کنید."
        case "card_not_held", {"card": str(card)}:
            name = card_name(Card(card), lang)
            return f"You do not hold the {name}.", f"{name} در دست شما نیست."
        case "must_follow_suit", {"suit": str(suit)}:
            led = pick(TRUMPS[read_trump(suit)], lang)
            return (
                f"You must follow suit: {led} were led, so play one of yours.",
                f"خال زمینه {led} است؛ تا {led} دارید باید {led} بازی کنید.",
            )
        case "wrong_phase", {"phase": phase} if phase in _WHAT_TO_DO:
            return _WHAT_TO_DO[phase]
        case "not_allowed", {"move": Choice.REDEAL}:
            return general[0], _NO_REDEAL
        case "not_allowed", {"move": str(move)} if move.startswith("trump:"):
            call = pick(TRUMPS[read_trump(move)], lang)
            return (
                f"This table does not play {call}; make another call.",
                f"سر این میز {call} بازی نمی‌شود؛ حکم دیگری انتخاب کنید.",
            )
        case "stale_move", {"version": _}:
            return f"{ERRORS['stale_move'][0]}; look again and choose.", general[1]
        case "game_over", _:
            return "The match is over; start a new one.", general[1]
        case "bad_record", {"format": _}:
            return general[0], "این بازی با نسخهٔ تازه‌تری ذخیره شده است؛ hokm را به‌روز کنید."
        case "missing_extra", {"extra": str(extra)}:
            return general[0], f'{general[1]} نصب: pip install "hokm[{extra}]"'
    return general


def _unreadable(text: str, error: HokmError) -> str:
    """In Persian: what was typed, and what to type in this phase."""
    facts = error.details
    if facts.get("lacks") in _OTHER_HALF:
        return f"«{text}» کامل نیست؛ {_OTHER_HALF[facts['lacks']]}"
    anything = _A_CARD if error.code == "bad_card" else "«آس پیک» یا «حکم دل»"
    example = _EXAMPLES.get(facts.get("phase"), anything)
    return f"{f'«{text}»' if text else 'چیزی'} خوانده نشد؛ مثلاً بنویسید {example}."


def _in_persian(error: HokmError, names: Names) -> dict[str, str]:
    said = {}
    for name, fact in error.details.items():
        if name == "card":
            said[name] = card_name(Card(str(fact)), "fa")
        elif isinstance(fact, int):
            said[name] = digits(fact, "fa") if name == "size" else seat_name(fact, "fa", names)
    return said
