"""Reads a ``.po`` file with Babel, and keeps the line of each text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from babel.messages import Message, pofile

from pencil_mines_builder.catalogs.charsets import decode
from pencil_mines_builder.catalogs.folders import read_limited
from pencil_mines_builder.catalogs.po_file import NO_HEADER, Entry, PoFile
from pencil_mines_builder.catalogs.syntax import checked_tokens
from pencil_mines_builder.catalogs.validation import check_unique

_RULE_LINE = re.compile(r'[^#]*"Plural-Forms:', re.IGNORECASE)


def read_po(path: Path) -> PoFile:
    return parse_po(read_limited(path), path)


@lru_cache(maxsize=512)
def parse_po(data: bytes, path: Path) -> PoFile:
    """Cached by content, so that a preview parses only the catalog that was edited."""
    lines, charset = decode(data, path)
    tokens = checked_tokens(lines, charset, path)
    _, *messages, end = pofile.read_po(_numbered(tokens), abort_invalid=True)
    entries = [_entry(message, lines) for message in messages]
    check_unique(entries, path)

    header = next((entry for entry in entries if entry.is_header), NO_HEADER)
    rule_lines = (n for n, line in enumerate(lines, 1) if _RULE_LINE.match(line))
    others = tuple(entry for entry in entries if entry is not header)
    return PoFile(
        header, others, tuple(map(_text, end.user_comments)), next(rule_lines, header.line)
    )


def _numbered(tokens: Iterable[tuple[int, str]]) -> Iterator[str]:
    """Lines for Babel, in which each comment and each field starts with its line number.

    The numbers also stop Babel from merging repeated entries, tidying comments, and parsing the
    header, where it fails on dates and language names that gettext accepts.
    """
    yield from ('msgid ""', 'msgstr "Plural-Forms: nplurals=100;"')  # Babel drops further forms
    for number, token in tokens:
        if token.startswith("#"):
            yield f"# {number} {token}"
        else:
            yield token if token.startswith('"') else f'{token} "{number} "'
    yield from ('msgid "0 "', 'msgstr "0 "')  # Babel drops comments that no entry follows


def _entry(message: Message, lines: list[str]) -> Entry:
    comments = [_text(comment) for comment in message.user_comments]
    english, texts = _forms(message.id), _forms(message.string)
    line = _line(message.context or english[0])

    def marked(mark: str) -> tuple[str, ...]:
        return tuple(comment[2:].strip() for comment in comments if comment.startswith(mark))

    return Entry(
        key=message.context and _text(message.context),
        english=tuple(map(_text, english)),
        texts=tuple(map(_text, texts)),
        comments=tuple(each for each in comments if each[1:2] not in (".", ":", ",", "|")),
        note=" ".join(marked("#.")),
        files=marked("#:"),
        flags=tuple(re.findall(r"[^,\s](?:[^,]*[^,\s])?", ",".join(marked("#,")))),
        previous=marked("#|"),
        obsolete=lines[line - 1].lstrip().startswith("#~"),
        line=line,
        text_lines=tuple(map(_line, texts)),
    )


def _forms(value: str | Iterable[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else [form for form in value or () if form]


def _line(numbered: str) -> int:
    return int(numbered.partition(" ")[0])


def _text(numbered: str) -> str:
    return numbered.partition(" ")[2]
