"""The labels of pictures, tables, widgets and the terminal, in English and Persian."""

LABELS = {
    # pictures
    "trump": ("Trump", "حکم"),
    "no_call": ("Not named", "تعیین نشده"),
    "hakem": ("Hakem", "حاکم"),
    "hand": ("Hand {}", "دور {}"),
    "tricks": ("Tricks", "دست"),
    "standing": ("{}: tricks {}, score {}", "{}: {} دست، {} امتیاز"),
    "score_to": ("Score / {}", "امتیاز از {}"),
    "last_trick": ("Last trick", "دست قبل"),
    "discards": ("Discards seen", "سوخته‌های دیده‌شده"),
    "stock": ("Stock", "برگ‌های مانده"),
    "offered": ("On offer", "برگ رو"),
    "on_table": ("On the table", "روی زمین"),
    "holds": ("Holding the trick", "برگ سر"),
    "legal": ("Legal moves", "حرکت‌های مجاز"),
    "no_cards": ("No cards", "بدون برگ"),
    "bam_on": ("Bam", "بام"),
    "ask_trump": ("Your turn: name trump", "نوبت شماست: حکم را تعیین کنید"),
    "ask_discard": ("Your turn: discard a card", "نوبت شماست: یک برگ بسوزانید"),
    "ask_draw": ("Your turn: keep this card or pass", "نوبت شماست: این برگ را می‌خواهید؟"),
    "ask_play": ("Your turn: play a card", "نوبت شماست: یک برگ بازی کنید"),
    "ask_bam": ("Kot! Play on for every trick, or stop", "کت! بام می‌روید یا بس است؟"),
    # seats round a person; Persian verbs in `hokm.words` are in the third person
    "you": ("You", "مهمان"),
    "east": ("East", "شرق"),
    "north": ("North", "شمال"),
    "west": ("West", "غرب"),
    # tables
    "move": ("Move", "حرکت"),
    "chance": ("Chance of winning the hand", "احتمال بردن این دور"),
    "percent": ("{}%", "{}٪"),
    "hand_column": ("Hand", "دور"),
    "version": ("Version", "شمارهٔ حرکت"),
    "player": ("Player", "بازیکن"),
    "played": ("Played", "حرکت"),
    "better": ("Better", "حرکت بهتر"),
    "cost": ("Cost", "هزینه"),
    "no_mistakes": ("No mistakes were found.", "اشتباهی پیدا نشد."),
    # the widgets
    "hint": ("Hint", "راهنمایی"),
    "undo": ("Undo", "برگشت"),
    "nothing_to_undo": ("You have no move to take back.", "حرکتی برای برگرداندن ندارید."),
    "back": ("Back", "قبلی"),
    "next": ("Next", "بعدی"),
    "previous_hand": ("Previous hand", "دور قبل"),
    "next_hand": ("Next hand", "دور بعد"),
    "position": ("Move {} of {}", "حرکت {} از {}"),
    "next_move": ("Next move", "حرکت بعدی"),
    "would_play": ("{} would choose", "انتخاب {}"),
    "agrees": ("{} agrees", "{} هم موافق است"),
    # the terminal
    "your_cards": ("Your cards", "برگ‌های شما"),
    "type_one": ("Type one of", "یکی را بنویسید"),
    "welcome": (
        "Type a card, such as QH or queen of hearts, or hint, undo, save, quit or help.",
        "نام برگ را بنویسید، مثل «بی‌بی دل»، یا یکی از این‌ها: راهنمایی، برگشت، ذخیره، خروج، کمک",
    ),
    "help": (
        "QH, 10s, ace of clubs  play a card; those in [brackets] are legal\n"
        "hint                   what a bot would do, and why\n"
        "undo                   take back your last move\n"
        "save [FILE]            keep the match, even once it is over\n"
        "quit                   save and leave",
        "«بی‌بی دل» یا «۱۰ پیک»: بازی کردن برگ؛ برگ‌های مجاز داخل کروشه‌اند\n"
        "راهنمایی: ربات چه می‌کرد و چرا\n"
        "برگشت: پس گرفتن آخرین حرکت شما\n"
        "ذخیره، با نام فایل یا بدون آن: نگه داشتن بازی، حتی پس از پایان\n"
        "خروج: ذخیره و ترک بازی",
    ),
    "saved": ("Saved in {}", "ذخیره شد: {}"),
    "not_saved": ("It could not be saved there: {}", "ذخیره نشد: {}"),
    "quote_name": (
        "Type save alone, or save FILE. Put a file name that has spaces in quotes.",
        "فقط بنویسید «ذخیره»، یا پس از آن نام فایل را بیاورید. نامی که فاصله دارد گیومه می‌خواهد.",
    ),
    "see_help": ("Type help for the commands.", "برای دیدن دستورها بنویسید «کمک»."),
    "name_taken": ("{} exists already; choose another name.", "این فایل از قبل وجود دارد: {}"),
    "resume": ("The match is saved. To go on with it:", "بازی ذخیره شد. برای ادامه:"),
}
