"""Reads a ``.po`` file strictly, so that each fault is reported at its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from pencil_mines_builder.catalogs.decoding import decode
from pencil_mines_builder.catalogs.folders import read_limited
from pencil_mines_builder.catalogs.po_file import ESCAPES, NO_HEADER, Entry, PoFile
from pencil_mines_builder.errors import BuildError

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr\[\d{1,3}\]|msgstr)(?![\w\[])\s*")
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"\s*')
_ESCAPE = re.compile(r"((?:\\[0-3][0-7]{2}|\\x[0-9a-fA-F]{2})+)|\\(.)")
_OBSOLETE = re.compile(r"(?:#~\s*)++")
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>")


def read_po(path: Path) -> PoFile:
    return parse_po(read_limited(path), path)


@lru_cache(maxsize=512)
def parse_po(data: bytes, path: Path) -> PoFile:
    """Cached by content, so that a preview parses only the catalog that was edited."""
    lines, charset = decode(data, path)
    header, header_lines = NO_HEADER, {}
    entries: list[Entry] = []
    first_lines: dict[str | tuple[str], int] = {}
    *drafts, rest = _drafts(lines, charset, path)
    for draft in drafts:
        entry = draft.entry()
        if not entry.obsolete:
            name = (entry.english[0],) if entry.key is None else entry.key
            if (first := first_lines.setdefault(name, entry.line)) != entry.line:
                what = "the header" if entry.is_header else f'"{entry.key or entry.english[0]}"'
                cause = f"{what} is already on line {first}. Keep one of the two."
                raise BuildError(cause, path, entry.line)
        if entry.is_header:
            header, header_lines = entry, draft.fields[-1].header_lines()
        else:
            entries.append(entry)
    return PoFile(header, tuple(entries), tuple(rest.comments), header_lines)


@dataclass
class _Field:
    keyword: str
    line: int
    obsolete: bool
    strings: list[tuple[int, str]] = field(default_factory=list)  # each with its line

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.strings)

    def header_lines(self) -> dict[str, int]:
        return {text.partition(":")[0].lower(): line for line, text in self.strings}


@dataclass
class _Draft:
    """The lines of one entry, as far as they have been read."""

    path: Path
    comments: list[str] = field(default_factory=list)
    fields: list[_Field] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return bool(self.fields) and self.fields[-1].keyword.startswith("msgstr")

    def ends_before(self, line: str) -> bool:
        if line.startswith(("#", "msgctxt")):
            return bool(self.fields)
        return self.is_whole and line.startswith("msgid")

    def expected(self) -> tuple[str, ...]:
        """The keywords that may come next."""
        match self.fields[-1].keyword if self.fields else None:
            case None | "msgstr":
                return ("msgctxt", "msgid")
            case "msgctxt":
                return ("msgid",)
            case "msgid":
                return ("msgstr", "msgid_plural")
            case "msgid_plural":
                return ("msgstr[0]",)
            case form:
                return (f"msgstr[{int(form[7:-1]) + 1}]", "msgctxt", "msgid")

    def add(self, new: _Field) -> None:
        if new.keyword not in self.expected():
            cause = f"{self.expected()[0]} should come here, not {new.keyword}."
            raise BuildError(cause, self.path, new.line)
        self.fields.append(new)

    def finished(self) -> "_Draft":
        for each in self.fields:
            if not each.strings:
                raise BuildError(f"{each.keyword} needs a text in quotes.", self.path, each.line)
        if not self.is_whole:
            cause = f"{self.expected()[0]} should follow this {self.fields[-1].keyword}."
            raise BuildError(cause, self.path, self.fields[-1].line)
        return self

    def entry(self) -> Entry:
        first = self.fields[0]
        translations = [each for each in self.fields if each.keyword.startswith("msgstr")]
        return Entry(
            key=first.text if first.keyword == "msgctxt" else None,
            english=tuple(each.text for each in self.fields if each.keyword.startswith("msgid")),
            texts=tuple(each.text for each in translations),
            comments=tuple(c for c in self.comments if c[1:2] not in (".", ":", ",", "|")),
            note=" ".join(self._marked("#.")),
            files=tuple(self._marked("#:")),
            flags=tuple(re.findall(r"[^,\s](?:[^,]*[^,\s])?", ",".join(self._marked("#,")))),
            previous=tuple(self._marked("#|")),
            obsolete=first.obsolete,
            line=first.line,
            text_lines=tuple(each.line for each in translations),
        )

    def _marked(self, mark: str) -> list[str]:
        return [comment[2:].strip() for comment in self.comments if comment.startswith(mark)]


def _drafts(lines: list[str], charset: str, path: Path) -> Iterator[_Draft]:
    """Each entry's lines, and last the comments that follow all entries."""
    draft = _Draft(path)
    for number, line in enumerate(lines, 1):
        line = line.strip()
        if mark := _OBSOLETE.match(line):
            line = line[mark.end() :]
            line = f"#{line}" if line.startswith("|") else line
        obsolete = mark is not None
        if not line:
            continue
        keyword = _KEYWORD.match(line)
        if draft.ends_before(line):
            yield draft.finished()
            draft = _Draft(path)
        if line.startswith("#"):
            draft.comments.append(line)
            continue
        if keyword:
            draft.add(_Field(keyword[1], number, obsolete))
            line = line[keyword.end() :]
        elif not draft.fields or not line.startswith('"'):
            raise BuildError(_why_stray(line), path, number)
        if obsolete != draft.fields[0].obsolete:
            raise BuildError("only part of this entry starts with #~.", path, number)
        try:
            draft.fields[-1].strings += [(number, text) for text in _strings(line, charset)]
        except ValueError as error:
            raise BuildError(str(error), path, number) from None
    if draft.fields:
        yield draft.finished()
        draft = _Draft(path)
    yield draft


def _why_stray(line: str) -> str:
    if line.startswith(_CONFLICT):
        return "a merge conflict is left here. Keep one side, and delete the markers."
    if line.startswith('"'):
        return "this text belongs to no msgid or msgstr."
    return f'expected msgctxt, msgid, msgstr, a text in quotes or a # comment, not "{line[:30]}".'


def _strings(line: str, charset: str) -> Iterator[str]:
    position = 0
    while string := _STRING.match(line, position):
        yield _ESCAPE.sub(lambda escape: _unescaped(escape, charset), string[1])
        position = string.end()
    rest = line[position:]
    if rest.startswith('"'):
        raise ValueError('the text has no closing quote (").')
    if rest and position:
        raise ValueError(f'text follows the closing quote: {rest[:30]}. Write \\" for a quote.')
    if rest:
        raise ValueError('the text must stand between straight quotes (").')


def _unescaped(escape: re.Match[str], charset: str) -> str:
    if escape[1]:
        codes = escape[1].split("\\")[1:]
        data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
        try:
            return data.decode(charset)
        except UnicodeDecodeError:
            raise ValueError(f"{escape[1][:30]} is not valid {charset}.") from None
    if escape[2] not in ESCAPES:
        raise ValueError(f"{escape[0]} is not an escape. Write \\\\ for a backslash.")
    return ESCAPES[escape[2]]
