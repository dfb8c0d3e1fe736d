"""Cuts pasted text into rows of squares, whatever stands between and around them."""

from pencil_mines.errors import Damaged

GAP = " "  # a space or an empty field, where a square should be
QUOTES = "\"'`“”‘’"
BRACKETS = "[](){}"
SEPARATORS = "\t,;|"
# Marks of byte order, direction and emoji style, and the frame of a keycap digit.
_UNSEEN = "\ufeff\u200b\u200e\u200f\u061c\u2066\u2069\ufe0e\ufe0f\u20e3"
_PLAIN = {"\u00a0": " ", "\u2009": " ", "\u202f": " ", "\u3000": " ", "،": ",", "、": ",", "×": "x"}
_PLAIN.update({"🚩": "F", "💣": "F"})  # early, since browsers count each as two characters
_FULL_WIDTH = 0xFEE0  # above ASCII

Character = tuple[str, int, int]  # with its line and column, both from 1
Row = list[Character]


class Unreadable(Damaged):
    """`fault` names what is wrong. The other fields fill the message that goes with it."""

    def __init__(self, fault: str, at: Character = ("", 1, 1), found: int = 0, wanted: int = 0):
        self.fault = fault
        self.character, self.line, self.column = at
        self.found = found
        self.wanted = wanted


def lines_of(text: str) -> list[Row]:
    """The lines that hold anything but a code fence, in plain characters."""
    lines = []
    for number, line in enumerate("\n".join("\n".join(text.split("\r\n")).split("\r")).split("\n")):
        if line.isascii():
            row = [(each, number + 1, column) for column, each in enumerate(line, 1)]
        else:
            seen = [each for each in line if each not in _UNSEEN]
            row = [(_plain(each), number + 1, column) for column, each in enumerate(seen, 1)]
        if row and not text_of(row).strip().startswith("```"):
            lines.append(row)
    return lines


def text_of(row: Row) -> str:
    return "".join([character[0] for character in row])


def is_empty(row: Row) -> bool:
    return not text_of(row).strip(GAP + SEPARATORS)


def first_uses(rows: list[Row]) -> dict[str, Character]:
    """Each character in use, and where it first stands."""
    firsts: dict[str, Character] = {}
    for row in rows:
        for square in row:
            firsts.setdefault(square[0], square)
    return firsts


def rows_of(lines: list[Row]) -> list[Row]:
    """One character for each square. The rows may differ in length, and some may be all gaps."""
    text = "\n".join([text_of(line) for line in lines])
    if any(mark in text for mark in QUOTES + BRACKETS):
        lines = _unwrapped(lines, text)
    lines = [line for line in lines if not _is_table_rule(text_of(line))]
    texts = [text_of(line).strip(GAP + SEPARATORS) for line in lines]
    for separator in SEPARATORS:
        if any(separator in each for each in texts):
            return [_fields(line, separator) for line in lines]
    lines = [_without_ends(line) for line in lines]
    words = [each.split() for each in texts if each]
    if any(len(word) > 1 for line in words for word in line):
        return lines
    # Every square stands alone, so spaces separate them. Wider ones may hold blanks too.
    offsets = [x % 2 for line in lines for x, each in enumerate(line) if each[0] != GAP]
    if len(dict.fromkeys(offsets)) == 1 and any(len(line) != len(words[0]) for line in words):
        return [line[offsets[0] :: 2] for line in lines]
    return [[each for each in line if each[0] != GAP] for line in lines]


def _plain(character: str) -> str:
    if "！" <= character <= "～":
        return chr(ord(character) - _FULL_WIDTH)
    return _PLAIN.get(character, character)


def _is_table_rule(text: str) -> bool:
    return "--" in text and ("|" in text or "+" in text) and not text.strip("|+-: ")


def _unwrapped(lines: list[Row], text: str) -> list[Row]:
    """The rows of a list from a program: strings, lists of squares, or a line for each."""
    name, equals, _ = text_of(lines[0]).partition("=")
    if equals and name.strip()[:1].isalpha():
        lines = [lines[0][len(name) + 1 :], *lines[1:]]
    strings = [string for line in lines for string in _strings(line)]
    if any(len(string) > 1 for string in strings):
        for line in lines:
            _check_all_quoted(line)
        return strings
    packed = "".join(text.split())
    if any(bracket * 2 in packed for bracket in "[({"):
        rows: list[Row] = [[]]
        for line in lines:
            for character in line:
                if character[0] in BRACKETS:
                    rows.append([])
                else:
                    rows[-1].append(character)
        lines = [row for row in rows if not is_empty(row)]
    return [[each for each in line if each[0] not in QUOTES + BRACKETS] for line in lines]


def _strings(line: Row) -> list[Row]:
    quotes = [x for x, character in enumerate(line) if character[0] in QUOTES]
    return [line[start + 1 : end] for start, end in zip(quotes[::2], quotes[1::2])]


def _check_all_quoted(line: Row) -> None:
    """A row that has lost a quote must not be passed over."""
    opening = None
    for character in line:
        if character[0] in QUOTES:
            opening = None if opening else character
        elif not opening and character[0] not in GAP + SEPARATORS + BRACKETS:
            raise Unreadable("stray", character)
    if opening:
        raise Unreadable("stray", opening)


def _fields(line: Row, separator: str) -> Row:
    squares: Row = []
    square = None
    for character in [*line, (separator, line[-1][1], line[-1][2] + 1)] if line else []:
        if character[0] == separator:
            squares.append(square or (GAP, character[1], character[2]))
            square = None
        elif character[0] not in " \t":
            if square:
                raise Unreadable("crowded", character)
            square = character
    return squares


def _without_ends(line: Row) -> Row:
    """A line less the separators at its ends, such as a tab that indents it."""
    return [each for each in line if each[0] not in SEPARATORS]
