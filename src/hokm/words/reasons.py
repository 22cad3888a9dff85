"""A sentence for every reason that our bots give, in English and Persian."""

from hokm.bots.reasons import SelectionReason as Why

REASONS: dict[Why, tuple[str, str]] = {
    Why.LEAD: (
        "Leads its cheapest card.",
        "با کم‌ارزش‌ترین برگش شروع می‌کند.",
    ),
    Why.SUPPORT_PARTNER: (
        "Partner holds the trick, so it plays low.",
        "دست مال یار است، پس برگ پایین می‌اندازد.",
    ),
    Why.BEAT_OPPONENT: (
        "Beats the opponent as cheaply as it can.",
        "با کم‌ارزش‌ترین برگی که می‌برد، روی دست حریف می‌زند.",
    ),
    Why.DISCARD: (
        "It cannot win the trick, so it gives up the card that it needs least.",
        "نمی‌تواند این دست را ببرد، پس بی‌مصرف‌ترین برگش را می‌اندازد.",
    ),
    Why.LONGEST_SUIT: (
        "Calls its longest suit.",
        "خالی را حکم می‌کند که از آن بیشتر دارد.",
    ),
    Why.SHED_CHEAPEST: (
        "Puts away the card that it needs least.",
        "بی‌مصرف‌ترین برگش را کنار می‌گذارد.",
    ),
    Why.KEEP_STRONG_CARD: (
        "Keeps a card that is likely to take a trick.",
        "برگی را که احتمالاً دست می‌گیرد نگه می‌دارد.",
    ),
    Why.PASS_WEAK_CARD: (
        "Passes a weak card in the hope of a better one.",
        "برگ ضعیف را به امید برگی بهتر رد می‌کند.",
    ),
    Why.TAKE_KOT: (
        "Stops and scores the kot.",
        "بازی را ادامه نمی‌دهد و امتیاز کت را می‌گیرد.",
    ),
    Why.RANDOM: (
        "Picks a legal move at random.",
        "یکی از حرکت‌های مجاز را تصادفی انتخاب می‌کند.",
    ),
    Why.ONLY_MOVE: (
        "It has no other move.",
        "حرکت دیگری ندارد.",
    ),
    Why.CASH_OUT: (
        "It has enough sure tricks to win the hand, and takes them.",
        "به اندازهٔ بردن این دور دستِ حتمی دارد و آن‌ها را می‌گیرد.",
    ),
    Why.LEAD_FOR_OVERRUFF: (
        "Leads a suit that the next player must ruff ahead of partner.",
        "خالی را بازی می‌کند که حریف باید پیش از یار ببُرد.",
    ),
    Why.SET_UP_SIDE_SUIT: (
        "Drives the high cards out of a long side suit, to cash the rest later.",
        "برگ‌های بالای خال بلندش را بیرون می‌کشد تا بقیه‌اش بعداً سر شود.",
    ),
    Why.DRAW_TRUMPS: (
        "It is long in trumps, so it draws the opponents' trumps.",
        "حکم زیاد دارد، پس حکم‌های حریف را می‌کشد.",
    ),
    Why.RETURN_TRUMP: (
        "Leads trump back to the hakem, who began to draw them.",
        "حاکم حکم کشیده بود، پس حکم را به او برمی‌گرداند.",
    ),
    Why.CASH_WINNER: (
        "Cashes a winner before it can be ruffed.",
        "برگ سرش را پیش از آنکه بریده شود بازی می‌کند.",
    ),
    Why.RUN_LONG_SUIT: (
        "Takes the tricks in a suit that it controls.",
        "خالی را که در آن سر است پشت هم بازی می‌کند.",
    ),
    Why.GIVE_A_RUFF: (
        "Leads a suit that partner can ruff.",
        "خالی را بازی می‌کند که یار می‌تواند ببُرد.",
    ),
    Why.RETURN_PARTNERS_SUIT: (
        "Returns the suit that partner led.",
        "خالی را که یار آمده بود برمی‌گرداند.",
    ),
    Why.LEAD_SINGLETON: (
        "Leads its last card of a suit, to ruff the next round.",
        "آخرین برگ این خال را بازی می‌کند تا دفعهٔ بعد ببُرد.",
    ),
    Why.CONTINUE_SUIT: (
        "Goes on with a suit that is open, rather than open another.",
        "به‌جای باز کردن خالی تازه، خالِ بازی‌شده را ادامه می‌دهد.",
    ),
    Why.WEAR_DOWN_TRUMPS: (
        "Leads a low trump from length, to drive out the high ones.",
        "حکم پایین بازی می‌کند تا حکم‌های بالا را بیرون بکشد.",
    ),
    Why.LEAD_FROM_SEQUENCE: (
        "Leads from touching cards, so that the rest become winners.",
        "از برگ‌های پشت‌سرهم بازی می‌کند تا بقیه سر شوند.",
    ),
    Why.FORCE_A_TRUMP: (
        "Leads a loser that an opponent must spend a trump to take.",
        "برگ بازنده‌ای می‌آید تا حریف برای بردنش حکم خرج کند.",
    ),
    Why.LEAD_LONG_SUIT: (
        "Leads its long suit, to set up the small cards.",
        "خال بلندش را بازی می‌کند تا برگ‌های پایینش سر شوند.",
    ),
    Why.LEAD_HIGH_TRUMP: (
        "It has no safe side suit, so it leads a high trump.",
        "خال امنی ندارد، پس حکم بالا بازی می‌کند.",
    ),
    Why.HOLD_UP: (
        "Saves its top card to catch an honour, and leaves this trick to partner.",
        "برگ سرش را برای گرفتن برگی بزرگ نگه می‌دارد و این دست را به یار می‌سپارد.",
    ),
    Why.THIRD_HAND_HIGH: (
        "Plays high enough to make the last player pay for the trick.",
        "آن‌قدر بالا می‌زند که نفر آخر دست را ارزان نبرد.",
    ),
    Why.SECOND_HAND_LOW: (
        "Plays low, since the next player could beat a higher card.",
        "پایین می‌اندازد، چون نفر بعد شاید روی برگ بالاترش بزند.",
    ),
    Why.AVOID_OVERRUFF: (
        "The next player can ruff too, so it saves its trump.",
        "نفر بعد هم می‌تواند ببُرد، پس حکمش را نگه می‌دارد.",
    ),
    Why.RUFF: (
        "Ruffs with the lowest trump that takes the trick.",
        "با پایین‌ترین حکمی که دست را می‌گیرد می‌بُرد.",
    ),
    Why.RUFF_UNSURE_PARTNER: (
        "Ruffs, since the last player is likely to beat partner's card.",
        "می‌بُرد، چون نفر آخر احتمالاً روی برگ یار می‌زند.",
    ),
    Why.CALL_NO_TRUMP: (
        "Its cards are worth more without trumps.",
        "برگ‌هایش بدون حکم بیشتر می‌ارزند.",
    ),
    Why.REDEAL_WEAK_HAND: (
        "Five new cards are likely to be better than these.",
        "پنج برگ تازه احتمالاً از این‌ها بهتر است.",
    ),
    Why.TRY_FOR_BAM: (
        "Plays on for every trick, since the kot is safe either way.",
        "برای بام ادامه می‌دهد، چون امتیاز کت در هر حال محفوظ است.",
    ),
    Why.RATED_BEST: (
        "The network rates this move above the others.",
        "شبکه این حرکت را از بقیه بهتر می‌داند.",
    ),
    Why.CHEAPEST_AS_GOOD: (
        "Several moves are as good as each other, and this is the cheapest.",
        "چند حرکت به یک اندازه خوب‌اند و این یکی از همه کم‌خرج‌تر است.",
    ),
    Why.BEST_THAT_SPARES: (
        "Of the cards that give up no winner and no king's guard, the network likes this one.",
        "بهترین برگ از نظر شبکه است که نه برگ سری را هدر می‌دهد و نه شاه را تنها می‌گذارد.",
    ),
    Why.LOOKED_AHEAD: (
        "This move did best when it played on over likely layouts of the hidden cards.",
        "بازی را با چیدمان‌های محتملِ برگ‌های پنهان جلو برد و این حرکت بهترین نتیجه را داد.",
    ),
}
