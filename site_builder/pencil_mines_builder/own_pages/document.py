"""All that can be known of a page from its own file. Its links are still as they were typed."""

import html
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markdown_it.common.utils import unescapeAll

from pencil_mines.lessons.course import LESSONS
from pencil_mines_builder.config.settings import ALL_LEVELS
from pencil_mines_builder.content import DiskFile, open_content
from pencil_mines_builder.decoding import decode_text
from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.own_pages.front_matter import FrontMatter, split_front_matter
from pencil_mines_builder.own_pages.game_element import GAME
from pencil_mines_builder.own_pages.headings import (
    add_anchors,
    headings_in,
    keep_one_main_heading,
)
from pencil_mines_builder.own_pages.markdown import render_markdown
from pencil_mines_builder.own_pages.markup import (
    Piece,
    Start,
    UnclosedError,
    end_of,
    plain_text,
    written,
)
from pencil_mines_builder.suggestions import suggestion

MAX_BYTES = 1024 * 1024
LONGEST_DESCRIPTION = 160  # of those that are taken from the text
ADDRESSES = ("href", "src", "srcset", "poster", "data")
EMPTY_ADDRESS = r"""(\]\( *\)|(?:href|src)(?:=""|=''|[ >]))"""
CODE = re.compile(r"(?ms)^ *(```|~~~).*?^ *\1|`[^`\n]+`")


@dataclass(frozen=True)
class Document:
    path: Path
    markdown: str  # with the file's own line numbers
    front_matter: FrontMatter
    title: str  # empty if the file has none
    lead: str  # the start of its first paragraph
    has_main_heading: bool
    anchors: Mapping[str, str]
    levels: Sequence[str]  # of its games; empty text where a game names none
    lessons: Sequence[str]  # that those show in place of a game
    parts: Sequence[str | Start]  # finished HTML, the games, and the tags that hold an address

    @property
    def warnings(self) -> list[str]:
        named = (("level", self.levels, ALL_LEVELS), ("lesson", self.lessons, LESSONS))
        return [*self.front_matter.warnings] + [
            located(
                f'there is no {kind} "{name}". {suggestion(name, known)}',
                self.path,
                self.line_of(name),
            )
            for kind, names, known in named
            for name in dict.fromkeys(names)
            if name and name not in known
        ]

    def line_of(self, typed: str) -> int:
        """Where a link's address or an attribute's value is. Markdown keeps no such positions."""
        value = rf"(?:\]\(|\]:|=|,|<)\s*[\"'<]?\s*({re.escape(typed)})(?![^\s\"'>),])"
        for text in self._spellings:
            if found := re.search(value if typed else EMPTY_ADDRESS, text):
                return text.count("\n", 0, found.start(1)) + 1
        return 1

    @cached_property
    def _spellings(self) -> list[str]:
        prose = _prose(self.markdown)
        return [prose, unescapeAll(prose), html.unescape(prose)]


def read_limited(path: Path) -> bytes:
    with open_content(DiskFile.at(path)) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BuildError("a page may hold at most 1 MiB, and this is larger. Split it.", path)
    return data


def parse_document(data: bytes, path: Path) -> Document:
    text = decode_text(data, path)
    if "\0" in text or text.startswith("{\\rtf"):
        raise BuildError("this is not plain UTF-8 text. Save the file as that.", path, 1)
    front_matter, markdown = split_front_matter(text, path)
    try:
        pieces = render_markdown(markdown)
    except UnclosedError as error:
        raise _unclosed(error.name, markdown, path) from None
    headings = headings_in(pieces)
    has_main_heading = keep_one_main_heading(headings, front_matter.title)
    anchors = add_anchors(pieces, headings)
    games = [each.attributes for each in pieces if isinstance(each, Start) and each.name == GAME]
    return Document(
        path=path,
        markdown=markdown,
        front_matter=front_matter,
        title=front_matter.title or next((each.text for each in headings if each.text), ""),
        lead=_lead(pieces),
        has_main_heading=has_main_heading,
        anchors=anchors,
        levels=[game.get("level", "") for game in games],
        lessons=[game["lesson"] for game in games if game.get("lesson")],
        parts=_parts(pieces),
    )


def _prose(markdown: str) -> str:
    return CODE.sub(lambda code: "\n" * code[0].count("\n"), markdown)


def _unclosed(name: str, markdown: str, path: Path) -> BuildError:
    prose, tag = _prose(markdown), rf"(?<!\\)<{name}(?![^\s>])"
    found = re.search(rf"(?is){tag}(?!(?:(?!{tag}).)*?</{name})", prose)
    cause = (
        f"<{name}> has no </{name}>, so it would hide the rest of the page. "
        f"Close it, or to show it as text, put it in backticks: `<{name}>`."
    )
    return BuildError(cause, path, prose.count("\n", 0, found.start() if found else 0) + 1)


def _lead(pieces: list[Piece]) -> str:
    paragraphs = (
        plain_text(pieces[index : end_of(pieces, index, ["p"])])
        for index, piece in enumerate(pieces)
        if isinstance(piece, Start) and piece.name == "p"
    )
    text = next(filter(None, paragraphs), "")
    if len(text) <= LONGEST_DESCRIPTION:
        return text
    # Chinese, Japanese and Thai may have no space to break at.
    words = textwrap.wrap(text[: 2 * LONGEST_DESCRIPTION], LONGEST_DESCRIPTION - 1)[0]
    return words.rstrip(",;:") + "…"


def _parts(pieces: list[Piece]) -> list[str | Start]:
    parts: list[str | Start] = []
    done = 0
    for index, piece in enumerate(pieces):
        if isinstance(piece, Start) and (piece.name == GAME or piece.attributes.keys() & ADDRESSES):
            parts += [written(pieces[done:index]), piece]
            done = index + 1
    return [*parts, written(pieces[done:])]
