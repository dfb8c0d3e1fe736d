"""HTML as a flat list of tags and text, which can be changed and written out again."""

import html
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = (
    *("area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"),
    *("track", "wbr"),
)
SELF_ENDING = (
    *("caption", "colgroup", "dd", "dt", "li", "optgroup", "option", "p", "rp", "rt"),
    *("tbody", "td", "tfoot", "th", "thead", "tr"),
)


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


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._open: list[str] = []
        self._counts: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes: dict[str, str] = {}
        for name, value in attrs:
            attributes.setdefault(name, value or "")
        self.pieces.append(Start(tag, attributes))
        if tag not in VOID:
            self._open.append(tag)
            self._counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        while self._counts[tag]:
            name = self._open.pop()
            self._counts[name] -= 1
            if name == tag or name not in SELF_ENDING:
                self.pieces.append(End(name))
            if name == tag:
                return

    def handle_data(self, data: str) -> None:
        is_code = bool(self._open) and self._open[-1] in self.CDATA_CONTENT_ELEMENTS
        self.pieces.append(Text(data, is_code))

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Word's HTML holds `<![endif]>` and the like, which browsers read as comments."""
        return self.parse_bogus_comment(i, bool(report))

    def close(self) -> None:
        super().close()
        self.pieces += [End(name) for name in reversed(self._open) if name not in SELF_ENDING]
