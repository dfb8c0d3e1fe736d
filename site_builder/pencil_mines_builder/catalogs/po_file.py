"""The entries of a ``.po`` file, and how they are written.

Babel's writer is not used, since it drops header fields and rewraps translators' comments.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from babel.messages.pofile import normalize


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
    rule_line: int = field(default=0, compare=False)  # of Plural-Forms

    def header_values(self, name: str) -> list[str]:
        return [value.strip() for value in _field_pattern(name).findall(self.header.texts[0])]

    def with_header_field(self, name: str, value: str) -> "PoFile":
        line = f"{name}: {value}"
        text, replaced = _field_pattern(name).subn(lambda _: line, self.header.texts[0])
        if not replaced:
            text = f"{text.rstrip()}\n{line}\n".lstrip()
        return replace(self, header=replace(self.header, texts=(text,)))

    def live_entries(self) -> Iterator[Entry]:
        return (entry for entry in self.entries if not entry.obsolete)

    def to_bytes(self) -> bytes:
        return written((self.header, *self.entries), self.last_comments)


def written(entries: Iterable[Entry], last_comments: Iterable[str] = ()) -> bytes:
    blocks = [*map(_entry_lines, entries), last_comments]
    texts = ("".join(f"{line}\n" for line in block) for block in blocks)
    return "\n".join(filter(None, texts)).replace("\0", r"\000").encode()


def _field_pattern(name: str) -> re.Pattern[str]:
    # Some tools end a field in a backslash and an n, where they mean a line break.
    end = r"(?=$|\\n(?: *$|\\n|[a-z][\w-]*:))"
    return re.compile(rf"(?:^|(?<=\\n)){name}:(.*?){end}", re.IGNORECASE | re.MULTILINE)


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
        # Not wrapped: a search finds a text whole, and a correction changes one line.
        for line in f"{keyword} {normalize(text, width=0)}".split("\n"):
            yield f"#~ {line}" if entry.obsolete else line
