"""A gettext catalog as data, and how it is written.

Babel's own reader and writer are not used. The reader accepts broken files and returns wrong
text, and a round trip drops header fields and rewraps translators' comments.
"""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

ESCAPES = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
_ESCAPED = {ord(character): f"\\{letter}" for letter, character in ESCAPES.items()} | {0: r"\000"}


@dataclass(frozen=True)
class Entry:
    key: str | None  # msgctxt
    english: tuple[str, ...]  # msgid, and msgid_plural if there is one
    texts: tuple[str, ...]  # msgstr, or each msgstr[n]
    comments: tuple[str, ...] = ()  # "#": the translator's own, each as a whole line
    note: str = ""  # "#.": the template's
    files: tuple[str, ...] = ()  # "#:"
    flags: tuple[str, ...] = ()  # "#,"
    previous: tuple[str, ...] = ()  # "#|": the English that a fuzzy text was written for
    obsolete: bool = False  # "#~"
    line: int = field(default=0, compare=False)
    text_lines: tuple[int, ...] = field(default=(), compare=False)

    @property
    def is_header(self) -> bool:
        return self.key is None and self.english == ("",) and not self.obsolete

    @property
    def is_fuzzy(self) -> bool:
        return "fuzzy" in self.flags and any(self.texts)

    @property
    def is_translated(self) -> bool:
        return "fuzzy" not in self.flags and any(self.texts)


NO_HEADER = Entry(None, ("",), ("",))


@dataclass(frozen=True)
class PoFile:
    header: Entry
    entries: tuple[Entry, ...]
    last_comments: tuple[str, ...] = ()
    header_lines: dict[str, int] = field(default_factory=dict, compare=False)  # by field name

    def header_field(self, name: str) -> str | None:
        found = _field_pattern(name).search(self.header.texts[0])
        return found[1].strip() if found else None

    def line_of(self, name: str) -> int:
        return self.header_lines.get(name.lower(), self.header.line)

    def with_header_field(self, name: str, value: str) -> "PoFile":
        line = f"{name}: {value}"
        text, replaced = _field_pattern(name).subn(lambda _: line, self.header.texts[0])
        if not replaced:
            text = f"{text.rstrip()}\n{line}\n".lstrip()
        return replace(self, header=replace(self.header, texts=(text,)))

    def live_entries(self) -> Iterator[Entry]:
        return (entry for entry in self.entries if not entry.obsolete)

    def to_bytes(self) -> bytes:
        blocks = [tuple(_entry_lines(entry)) for entry in (self.header, *self.entries)]
        return "\n".join(
            "".join(f"{line}\n" for line in block)
            for block in (*blocks, self.last_comments)
            if block
        ).encode()


def quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPED)}"'


def _field_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"^{name}:(.*)", re.IGNORECASE | re.MULTILINE)


def _entry_lines(entry: Entry) -> Iterator[str]:
    yield from entry.comments
    for line in textwrap.wrap(entry.note, 76, break_long_words=False, break_on_hyphens=False):
        yield f"#. {line}"
    yield from (f"#: {file}" for file in entry.files)
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    yield from (f"{'#~|' if entry.obsolete else '#|'} {line}" for line in entry.previous)

    fields = [] if entry.key is None else [("msgctxt", entry.key)]
    fields += zip(("msgid", "msgid_plural"), entry.english, strict=False)
    if len(entry.english) == 1:
        fields.append(("msgstr", entry.texts[0]))
    else:
        fields += ((f"msgstr[{index}]", text) for index, text in enumerate(entry.texts))
    for keyword, text in fields:
        for line in _field_lines(keyword, text):
            yield f"#~ {line}" if entry.obsolete else line


def _field_lines(keyword: str, text: str) -> list[str]:
    """Texts are not wrapped: a search finds them whole, and a correction changes one line."""
    if "\n" not in text:
        return [f"{keyword} {quoted(text)}"]
    return [f'{keyword} ""', *map(quoted, re.findall(r".*\n|.+", text))]
