"""Gives a page one main heading, and each heading an anchor."""

import re
from collections import Counter
from dataclasses import dataclass

from pencil_mines_builder.own_pages.markup import End, Piece, Start, Text, end_of, plain_text
from pencil_mines_builder.own_pages.names import slug

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
LAYOUT_IDS = ("page-data", "languages", "pages")  # those of the page around the text
CHOSEN_ID = re.compile(r"\{:? *#([^\s{}]+) *\}\s*$")


@dataclass(frozen=True)
class Heading:
    start: Start
    end: End
    text: str
    is_first_thing: bool

    def move_to(self, level: int) -> None:
        self.start.name = self.end.name = HEADINGS[min(level, len(HEADINGS)) - 1]


def headings_in(pieces: list[Piece]) -> list[Heading]:
    """A heading that ends in `{#name}` gets that id."""
    headings = []
    first = next((piece for piece in pieces if str(piece).strip()), None)
    for index, start in enumerate(pieces):
        if not (isinstance(start, Start) and start.name in HEADINGS):
            continue
        last = end_of(pieces, index, HEADINGS)
        tail, end = pieces[last - 1 : last + 1]
        if isinstance(tail, Text) and (chosen := CHOSEN_ID.search(tail.text)):
            start.attributes["id"], tail.text = chosen[1], tail.text[: chosen.start()].rstrip()
        if isinstance(end, End):
            headings.append(Heading(start, end, plain_text(pieces[index:last]), start is first))
    return headings


def keep_one_main_heading(headings: list[Heading], title: str) -> bool:
    """Moves headings down to leave one h1. False if there is none, and the title must be it."""
    tops = [heading for heading in headings if heading.start.name == "h1"]
    if not tops:
        if title or not (headings and headings[0].is_first_thing):
            return False
        headings[0].move_to(1)
        return True
    is_only_and_first = len(tops) == 1 and tops[0].is_first_thing
    has_main = not title or is_only_and_first or tops[0].text == headings[0].text == title
    seen = 0
    for heading in headings:
        seen += heading.start.name == "h1"
        if seen > 1 or not has_main:
            heading.move_to(int(heading.start.name[1]) + 1)
    return has_main


def add_anchors(pieces: list[Piece], headings: list[Heading]) -> dict[str, str]:
    """Each fragment that a link may name, with the id that it leads to.

    The two differ where the layout has the id already.
    """
    starts = [piece for piece in pieces if isinstance(piece, Start)]
    anchors = {name: name for start in starts if (name := start.attributes.get("name"))}
    wishes = [(start, start.attributes["id"]) for start in starts if start.attributes.get("id")]
    wishes += [
        (heading.start, slug(heading.text))
        for heading in headings
        if slug(heading.text) and not heading.start.attributes.get("id")
    ]
    taken, repeats = set(LAYOUT_IDS), Counter[str]()
    for start, wish in wishes:
        given = wish
        while given in taken:
            repeats[wish] += 1
            given = f"{wish}-{repeats[wish]}"
        taken.add(given)
        start.attributes["id"] = anchors[given] = given
        anchors.setdefault(wish, given)
    return anchors
