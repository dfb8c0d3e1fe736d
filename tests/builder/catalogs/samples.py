"""A small site with a Russian catalog, and the ways in which that catalog gets broken."""

TEMPLATE = """\
{{ t("page.title", "Play {site_name}") }}
{{ t("game.won", "Won in {time}", note="{time} is like 01:05.", time="01:05") }}
{{ t("game.flag", "Flag", note="A verb.") }}
{{ tn("page.mines", "{count} mine", "{count} mines", 10) }}
"""

RUSSIAN = r"""# Проверено дважды.
msgid ""
msgstr ""
"Language: ru\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n"
"X-Generator: Poedit 3.4\n"

#, python-brace-format
msgctxt "page.title"
msgid "Play {site_name}"
msgstr "Играйте в {site_name}"

#, python-brace-format
msgctxt "game.won"
msgid "Won in {time}"
msgstr "Победа за {time}"

msgctxt "game.flag"
msgid "Flag"
msgstr "Флажок"

#, python-brace-format
msgctxt "page.mines"
msgid "{count} mine"
msgid_plural "{count} mines"
msgstr[0] "{count} мина"
msgstr[1] "{count} мины"
msgstr[2] "{count} мин"
"""
RUSSIAN_WORDS = ["Играйте в Pencil Mines", "Победа за 01:05", "Флажок", "21 мина", "5 мин"]
ENGLISH_WORDS = ["Play Pencil Mines", "Won in 01:05", "Flag", "21 mines", "5 mines"]
FLAG = 'msgctxt "game.flag"\nmsgid "Flag"\nmsgstr "Флажок"\n'
LAST_FORM = 'msgstr[2] "{count} мин"\n'


def words(catalog):
    texts = [catalog.t(key, time="01:05") for key in ("page.title", "game.won", "game.flag")]
    return texts + [catalog.tn("page.mines", count=count) for count in (21, 5)]


def edited(old, new):
    assert RUSSIAN.count(old) == 1
    return RUSSIAN.replace(old, new)


def entry(key, text, english="Anything"):
    return f'msgctxt "{key}"\nmsgid "{english}"\nmsgstr "{text}"\n\n'


# Each is a catalog, the line of its fault, and words from the cause.
BROKEN = {
    "unclosed quote": (edited('Флажок"', "Флажок"), 22, "no closing quote"),
    "escaped closing quote": (edited('Флажок"', 'Флажок\\"'), 22, "no closing quote"),
    "inner quote": (edited("Флажок", 'Это "флаг"'), 22, "follows the closing quote"),
    "curly quotes": (edited('"Флажок"', "“Флажок”"), 22, "straight quotes"),
    "no text": (edited(' "Флажок"', ""), 22, "msgstr needs a text"),
    "unknown escape": (edited("Флажок", r"C:\wins"), 22, r"\w is not an escape"),
    "escape of half a letter": (edited("Флажок", r"\320"), 22, "not valid UTF-8"),
    "mistyped keyword": (edited('msgstr "Флажок"', 'msgsrt "Флажок"'), 22, 'not "msgsrt'),
    "stray words": (edited(FLAG, f"see below\n{FLAG}"), 20, 'not "see below"'),
    "stray text": (f'"text"\n{RUSSIAN}', 1, "belongs to no msgid"),
    "no msgstr": (edited('msgstr "Флажок"\n', ""), 21, "msgstr should follow this msgid"),
    "no msgid": (edited('msgid "Flag"\n', ""), 21, "msgid should come here"),
    "two msgstr": (edited(FLAG, f'{FLAG}msgstr "Флаг"\n'), 23, "not msgstr"),
    "comment inside": (edited('"Flag"\n', '"Flag"\n# hm\n'), 21, "msgstr should follow"),
    "half obsolete": (edited('msgstr "Флажок"', '#~ msgstr "Флажок"'), 22, "only part"),
    "cut short": (RUSSIAN.partition("msgstr[0]")[0], 27, "msgstr[0] should follow"),
    "merge conflict": (edited(FLAG, f"<<<<<<< HEAD\n{FLAG}"), 20, "merge conflict"),
    "msgcat conflict": (edited("Флажок", "#-#-#-#-# a #-#-#-#-# b"), 22, "two translations"),
    "duplicate entry": (f"{RUSSIAN}\n{FLAG}", 32, '"game.flag" is already on line 20'),
    "duplicate key": (RUSSIAN + entry("game.flag", "Флаг"), 31, "already on line 20"),
    "duplicate of another program": (RUSSIAN + entry("menu", "Меню") * 2, 35, "on line 31"),
    "duplicate header": (RUSSIAN * 2, 32, "the header is already on line 2"),
    "missing form": (edited(LAST_FORM, ""), 25, "asks for 3 plural forms"),
    "extra form": (RUSSIAN + 'msgstr[3] "{count}"\n', 25, '"page.mines" has 4'),
    "skipped form": (edited("msgstr[1]", "msgstr[2]"), 29, "msgstr[1] should come here"),
    "empty form": (edited("{count} мины", ""), 29, "plural form is empty"),
    "form of no plural": (edited('msgstr "Флажок"', 'msgstr[0] "Флажок"'), 22, "not msgstr[0]"),
    "plural made single": (entry("page.mines", "{count} мин"), 1, "needs msgid_plural"),
    "no plural rule": (edited("Plural-Forms", "X-Forms"), 25, 'has "Plural-Forms: nplurals=3;'),
    "no nplurals": (edited("nplurals=3; ", ""), 6, "needs nplurals"),
    "formula is not C": (edited("n%10==1", "__import__(n)"), 6, "not a valid expression"),
    "formula cut in two": (edited("!=11 ?", "!=11; ?"), 6, "needs nplurals"),
    "backslash and n in a formula": (edited("!=11 ?", r"!=1\\n1 ?"), 6, "not a valid expression"),
    "old rule in a comment": ('#"Plural-Forms: "\n' + edited("nplurals=3; ", ""), 7, "nplurals"),
    "formula too high": (edited("1 : 2;", "1 : 3;"), 6, "chooses msgstr[3] when n is 0"),
    "formula divides by 0": (edited("n%10==1", "1/n==1"), 6, "divides by zero"),
    "changed placeholder": (
        edited("за {time}", "за {zeit}"),
        18,
        "the translation uses {zeit}, but the message has only {time}.",
    ),
    "translated placeholder": (edited("за {time}", "за {время}"), 18, "uses {время}"),
    "lost placeholder": (edited("за {time}", "за"), 18, "leaves out {time}"),
    "unclosed placeholder": (edited("за {time}", "за {time"), 18, "leaves out {time}"),
    "attribute": (edited("за {time}", "за {time.__class__}"), 18, "leaves out {time}"),
    "added placeholder": (edited("Флажок", "{time}"), 22, "has no placeholders"),
    "lost count": (edited("{count} мина", "одна мина"), 28, "in the form for 1, 21, 31"),
    "last newline": (edited("Флажок", r"Флажок\n"), 22, r"ends with \n"),
    "control character": (edited("Флажок", r"\aФлажок"), 22, "U+0007"),
    "lost letter": (edited("Флажок", "Фл\ufffdжок"), 22, "U+FFFD"),
    "not the declared UTF-8": (RUSSIAN[20:].encode("cp1251"), 12, "not valid UTF-8 (byte 0xC8)"),
    "UTF-16 cut short": (RUSSIAN.encode("utf-16")[:-1], 30, "not valid UTF-16"),
    "UTF-16 without a mark": (RUSSIAN.encode("utf-16-le"), 1, "not a text file"),
    "UTF-8 declared otherwise": (edited("UTF-8", "KOI8-R"), 5, "but the file is UTF-8"),
    "charset left blank": (edited("UTF-8", "CHARSET"), 5, "Write charset=UTF-8"),
    "codec that is no charset": (edited("UTF-8", "unicode_escape"), 5, "names no charset"),
    "zero byte": (edited("Флажок", "Фла\0жок"), 22, "not a text file"),
    "compiled catalog": (b"\xde\x12\x04\x95\0\0\0\0", 1, "not a text file"),
}
