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
    Why.RATED_BEST: (
        "The network rates this move above the others.",
        "شبکه این حرکت را از بقیه بهتر می‌داند.",
    ),
    Why.CHEAPEST_AS_GOOD: (
        "Several moves are as good as each other, and this is the cheapest.",
        "چند حرکت به یک اندازه خوب‌اند و این یکی از همه کم‌خرج‌تر است.",
    ),
    Why.LOOKED_AHEAD: (
        "This move did best when it played on over likely layouts of the hidden cards.",
        "بازی را با چیدمان‌های محتملِ برگ‌های پنهان جلو برد و این حرکت بهترین نتیجه را داد.",
    ),
}
