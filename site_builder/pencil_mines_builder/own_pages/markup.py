"""HTML as a flat list of tags and text, which can be changed and written out again."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html.entities import html5
from html.parser import HTMLParser

from pencil_mines_builder.own_pages.elements import FOREIGN, RAW_TEXT, SELF_ENDING, VOID, is_element

REFERENCE = re.compile(r"&([A-Za-z0-9]+[;=]?)")


class UnclosedError(Exception):
    """An element that would take in the rest of the page."""

    def __init__(self, name: str) -> None:
        self.name = name


@dataclass
class Start:
    name: str
    attributes: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        written = "".join(f' {key}="{html.escape(text)}"' for key, text in self.attributes.items())
        return f"<{self.name}{written}>"


@dataclass
class End:
    name: str

    def __str__(self) -> str:
        return f"</{self.name}>"


@dataclass
class Text:
    text: str
    is_code: bool = False  # of a script or a style

    def __str__(self) -> str:
        return self.text if self.is_code else html.escape(self.text, quote=False)


Piece = Start | End | Text


def pieces_of(page: str) -> list[Piece]:
    """Comments are left out. Every element ends, and none can end one of the layout's."""
    parser = _Parser()
    parser.feed(page)
    parser.close()
    return parser.pieces


def written(pieces: Iterable[Piece]) -> str:
    return "".join(map(str, pieces))


def end_of(pieces: Sequence[Piece], start: int, enders: Sequence[str]) -> int:
    """Where one of `enders` next starts or ends."""
    for index in range(start + 1, len(pieces)):
        piece = pieces[index]
        if not isinstance(piece, Text) and piece.name in enders:
            return index
    return len(pieces)


def plain_text(pieces: Iterable[Piece]) -> str:
    spaced = (Text(" ") if piece == Start("br") else piece for piece in pieces)
    words = (piece.text for piece in spaced if isinstance(piece, Text) and not piece.is_code)
    return " ".join("".join(words).split())


class _Attributes(HTMLParser):
    """Those of one tag. HTMLParser alone reads `&region=eu` as in text, where it is `®ion=eu`."""

    def __init__(self, tag: str) -> None:
        super().__init__()
        self.found: dict[str, str] = {}
        self.feed(REFERENCE.sub(lambda at: at[0] if at[1] in html5 else f"&amp;{at[1]}", tag))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            self.found.setdefault(name, value or "")


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._open: list[str] = []
        self._counts: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        typed = self.get_starttag_text() or ""
        if self._is_text(tag):
            self.pieces.append(Text(typed))
            return
        self.pieces.append(Start(tag, _Attributes(typed).found if attrs else {}))
        if tag not in VOID:
            self._open.append(tag)
            self._counts[tag] += 1

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if not self._is_text(tag):
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._is_text(tag):
            self.pieces.append(Text(f"</{tag}>"))
        while self._counts[tag]:
            name = self._open.pop()
            self._counts[name] -= 1
            if name != tag and name in RAW_TEXT:
                raise UnclosedError(name)
            if name == tag or name not in SELF_ENDING:
                self.pieces.append(End(name))
            if name == tag:
                return

    def handle_data(self, data: str) -> None:
        is_code = bool(self._open) and self._open[-1] in self.CDATA_CONTENT_ELEMENTS
        # Left open in a sentence, it ran on to the end tag of a later one.
        if "</p>\n" in data and self._open[-2:-1] == ["p"] and self._open[-1] in RAW_TEXT:
            raise UnclosedError(self._open[-1])
        self.pieces.append(Text(data, is_code))

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Word's HTML holds `<![endif]>` and the like, which browsers read as comments."""
        return self.parse_bogus_comment(i, bool(report))

    def close(self) -> None:
        super().close()
        for name in RAW_TEXT:
            if self._counts[name]:
                raise UnclosedError(name)
        self.pieces += [End(name) for name in reversed(self._open) if name not in SELF_ENDING]

    def _is_text(self, tag: str) -> bool:
        """As in `Press <Enter>`, of which a browser would show nothing."""
        return not (is_element(tag) or any(self._counts[name] for name in FOREIGN))
