"""A publisher's catalog: its charset, its syntax, its plural rule and each translation."""

from pathlib import Path

from pencil_mines_builder.catalogs.catalog import Catalog
from pencil_mines_builder.catalogs.compiling import compile_catalog
from pencil_mines_builder.catalogs.message import Message
from pencil_mines_builder.catalogs.reading import parse_po
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import language_of
from tests.builder.catalogs.samples import BROKEN, RUSSIAN

WORDS = (
    *("msgctxt ", "msgid ", "msgid_plural ", "msgstr ", "msgstr[0] ", '""\n', "\r\n", "\ufeff"),
    *("#~ ", "#| ", "#~| ", "#. ", "#: ", "#, fuzzy\n", r"\n", r"\"", r"\xd0\xb0", r"\000"),
    *("{count}", "{time}", "{site_name}", "{{", "}}", "\u2028", "\x85", "٣"),
    *("UTF-7", "UTF-16", "Shift_JIS", "ISO-2022-JP", "GB18030", "idna", "punycode", "hex"),
    *("n*n", "!n", "n/0", "((((", "))))", " ? ", " : ", "n-1", "9" * 20),
    *("Plural-Forms: ", r"\\n", "n==1000000", 'msgctxt "menu"\n'),
)
PATH = Path("messages.po")
LANGUAGE = language_of("ru")
MESSAGES = {
    message.key: message
    for message in (
        Message("page.title", ("Play {site_name}",)),
        Message("game.won", ("Won in {time}",)),
        Message("game.flag", ("Flag",)),
        Message("page.mines", ("{count} mine", "{count} mines")),
    )
}


def seeds():
    yield RUSSIAN.encode()
    yield RUSSIAN.encode("utf-16")
    yield RUSSIAN.replace("UTF-8", "KOI8-R").encode("koi8-r")
    yield f'{RUSSIAN}\n#. Note\n#: page.html\n#~| msgid "A"\n#~ msgid "B"\n#~ msgstr "Б"\n'.encode()
    for text, _, _ in BROKEN.values():
        yield text if isinstance(text, bytes) else text.encode()


def check(data):
    try:
        compiled = compile_catalog(data, PATH, LANGUAGE, tuple(MESSAGES.values()), False)
    except BuildError as error:
        assert error.path == PATH and error.line is not None, "the error names no place"
        return False
    assert_usable(Catalog(LANGUAGE, "Pencil Mines", MESSAGES, (compiled,)))
    assert_survives_rewriting(parse_po(data, PATH))
    return True


def assert_usable(catalog):
    for key, message in MESSAGES.items():
        if message.is_plural:
            assert all(catalog.tn(key, count=count).encode() for count in (0, 1, 2, 5, 21))
        else:
            assert catalog.t(key, time="01:05").encode()
    # The browser fills in the game's messages, and must come to the same words.
    for key, pattern in catalog.patterns("game.").items():
        filled = pattern.format(time="01:05", site_name=catalog.site_name)
        assert filled == catalog.t(f"game.{key}", time="01:05")


def assert_survives_rewriting(po):
    """`messages update` writes each catalog back, in UTF-8."""
    written = po.with_header_field("Content-Type", "text/plain; charset=UTF-8").to_bytes()
    assert kept(parse_po(written, PATH)) == kept(po)


def kept(po):
    return [(e.key, e.english, e.texts, e.comments, e.is_fuzzy, e.obsolete) for e in po.entries]
