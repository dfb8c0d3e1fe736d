import codecs
import os
import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pencil_mines_builder.catalogs import update
from pencil_mines_builder.catalogs.po_file import NO_HEADER, Entry, PoFile
from pencil_mines_builder.catalogs.reading import parse_po
from pencil_mines_builder.errors import BuildError
from tests.builder.catalogs.samples import BROKEN, FLAG, RUSSIAN, RUSSIAN_WORDS, edited, words
from tests.support.programs import find


def rewrapped(text):
    def cut(string):
        return '""' + "".join(f'\n"{piece}"' for piece in re.findall(r"(?:\\.|.){1,5}", string[1]))

    return re.sub(r'"(.*)"', cut, text)


SAVED = {
    "as it is": RUSSIAN,
    "byte order mark": codecs.BOM_UTF8 + RUSSIAN.encode(),
    "mark and an old header": codecs.BOM_UTF8 + edited("UTF-8", "KOI8-R").encode(),
    "UTF-16": codecs.BOM_UTF16_LE + RUSSIAN.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + RUSSIAN.encode("utf-16-be"),
    "CRLF": RUSSIAN.replace("\n", "\r\n"),
    "CR": RUSSIAN.replace("\n", "\r"),
    "no last newline": RUSSIAN.rstrip(),
    "no blank lines": RUSSIAN.replace("\n\n", "\n"),
    "indented and padded": RUSSIAN.replace("\n", " \n\t").replace(' "', '    "', 2),
    "rewrapped": rewrapped(RUSSIAN),
    "legacy charset": edited("UTF-8", "windows-1251").encode("cp1251"),
    "legacy charset, rewrapped": rewrapped(edited("UTF-8", "KOI8-R")).encode("koi8-r"),
    "charset in lower case": edited("UTF-8", "utf8"),
    "no charset": edited("Content-Type", "X-Type"),
    "escaped bytes": edited("Флажок", r"\320\244\xd0\xbbажок"),
    "fuzzy header": edited('msgid ""', '#, fuzzy\nmsgid ""'),
    "obsolete entry": RUSSIAN + '\n#~| msgid "M"\n#~ msgctxt "game.flag"\n#~ msgid "Mark"\n'
    '#~ msgstr ""\n#~ "Метка {x}"\n',
    "previous English": edited(FLAG, f'#| msgid "Mark"\n{FLAG}'),
    "two strings on a line": edited('"Флажок"', '"Фла" "жок"'),
    "no space after a keyword": RUSSIAN.replace('msgstr "', 'msgstr"').replace("msgid ", "msgid\t"),
    "ruled comment": edited(FLAG, f"#-----\n{FLAG}"),
    "date in another form": edited("X-Generator: Poedit 3.4", "PO-Revision-Date: 3 May 2024"),
    "language in words": edited("Language: ru", "Language: Russian (Russia)"),
    "charset of DOS": edited("UTF-8", "CP855").encode("cp855"),
    "mark and a blank charset": codecs.BOM_UTF8 + edited("UTF-8", "CHARSET").encode(),
    "rule's name doubled": edited("Plural-Forms: ", "Plural-Forms: Plural-Forms: "),
    "second rule": edited("X-Generator: Poedit 3.4", "Plural-Forms: nplurals=1; plural=0;"),
    "second rule on the line": edited("2;\\n", "2; Plural-Forms: nplurals=1; plural=0;\\n"),
    "blank rule first": edited("Language: ru", "Plural-Forms: nplurals=INTEGER; plural=X;"),
    "rule without a line break": edited("2;\\n", "2;"),
    "rule ends in a backslash and n": edited("2;\\n", "2;\\\\n\\n"),
    "each field ends in a backslash and n": RUSSIAN.replace("\\n", "\\\\n"),
    "last comment": f"{RUSSIAN}\n# vim: set ft=po\n",
}


@pytest.mark.parametrize("how", SAVED)
def test_every_way_of_saving_reads_the_same_before_and_after_an_update(publisher, how):
    publisher.write_catalog("ru", SAVED[how])
    assert words(publisher.load("ru")) == RUSSIAN_WORDS
    update(publisher.root)
    assert words(publisher.load("ru")) == RUSSIAN_WORDS
    assert publisher.warnings == []


@pytest.mark.parametrize(
    "how", ["rule without a line break", "each field ends in a backslash and n"]
)
def test_an_update_keeps_a_header_field_that_shares_the_rules_line(publisher, how):
    path = publisher.write_catalog("ru", SAVED[how])
    update(publisher.root)
    assert "X-Generator: Poedit 3.4" in path.read_text("utf-8")


def test_an_override_needs_no_english(publisher):
    publisher.write_catalog("ru", edited('msgid "Flag"', 'msgid ""'))
    assert words(publisher.load("ru")) == RUSSIAN_WORDS


def test_repeated_comments_and_obsolete_entries_are_all_kept():
    old = '#~ msgid "Mark"\n#~ msgstr "{}"\n'
    text = f"# Same.\n# Same.\n{old.format('Метка')}\n{old.format('Знак')}"
    assert parse_po(text.encode(), Path("messages.po")).to_bytes().decode().endswith(text)


def test_a_letter_whose_second_byte_is_a_backslash_is_read(publisher):
    header = 'msgid ""\nmsgstr "Last-Translator: 表\\nContent-Type: text/plain; charset=SJIS\\n"\n'
    publisher.write_catalog("ja", (header + FLAG.replace("Флажок", "表")).encode("shift_jis"))
    assert publisher.load("ja").t("game.flag") == "表"


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_catalog_is_refused_with_file_line_and_cause(publisher, fault):
    content, line, cause = BROKEN[fault]
    path = publisher.write_catalog("ru", content)
    with pytest.raises(BuildError, match=re.escape(cause)) as refusal:
        publisher.load("ru")
    assert (refusal.value.path, refusal.value.line) == (path, line)


def test_a_catalog_may_fill_the_size_limit_but_not_pass_it(publisher):
    path = publisher.write_catalog("ru", f"{RUSSIAN}#".encode().ljust(5_000_000, b"-"))
    assert words(publisher.load("ru")) == RUSSIAN_WORDS
    os.truncate(path, 5_000_001)
    with pytest.raises(BuildError, match="larger than the limit of 5 MB"):
        publisher.load("ru")


def test_a_folder_in_place_of_a_catalog_is_refused(publisher):
    (publisher.root / "locales/ru/LC_MESSAGES/messages.po").mkdir(parents=True)
    with pytest.raises(BuildError, match="not a file"):
        publisher.load("ru")


@st.composite
def damaged_catalogs(draw):
    whole = draw(st.sampled_from(list(SAVED.values())))
    data = whole if isinstance(whole, bytes) else whole.encode()
    scraps = st.binary(max_size=4) | st.sampled_from(RUSSIAN.encode().splitlines(keepends=True))
    scraps |= st.sampled_from([b'"', b"\\", b"{", b"}", b"\n", b"#~", b"#, fuzzy\n", b"9", b"n"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(scraps) + data[at + draw(st.integers(0, 8)) :]
    return data


@settings(max_examples=500)
@given(data=st.binary() | damaged_catalogs())
def test_any_bytes_give_words_that_survive_an_update_or_a_located_error(publisher, data):
    path = publisher.write_catalog("ru", data)
    try:
        before = words(publisher.load("ru"))
    except BuildError as error:
        assert error.path == path
        assert error.line >= 1
    else:
        update(publisher.root)
        assert words(publisher.load("ru")) == before


@given(key=st.text(min_size=1), english=st.text(), text=st.text(), obsolete=st.booleans())
def test_any_text_is_read_back_as_it_was_written(key, english, text, obsolete):
    po = PoFile(NO_HEADER, (Entry(key, (english,), (text,), obsolete=obsolete),))
    assert parse_po(po.to_bytes(), Path("messages.po")) == po


def msgfmt_accepts(path):
    command = [find("msgfmt"), "--check", "-o", path.with_suffix(".mo"), path]
    return subprocess.run(command, capture_output=True).returncode == 0


@pytest.mark.outside
def test_every_sample_that_msgfmt_rejects_is_rejected(publisher):
    assert msgfmt_accepts(publisher.write_catalog("ru", RUSSIAN))
    rejected = []
    for fault, (content, _, _) in BROKEN.items():
        if not msgfmt_accepts(publisher.write_catalog("ru", content)):
            rejected.append(fault)
            with pytest.raises(BuildError):
                publisher.load("ru")
    assert {"unclosed quote", "duplicate entry", "missing form"} <= set(rejected)


@pytest.mark.outside
@pytest.mark.parametrize(
    "options", ["--width=20", "--indent", "--escape", "--strict", "--sort-output", "-t KOI8-R"]
)
def test_what_msgcat_writes_reads_the_same(publisher, options):
    msgcat = Path(find("msgfmt")).with_name("msgcat")
    command = [msgcat, *options.split(), publisher.write("source.po", RUSSIAN)]
    publisher.write_catalog("ru", subprocess.check_output(command))
    assert words(publisher.load("ru")) == RUSSIAN_WORDS
