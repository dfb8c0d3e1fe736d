"""A position as text for the solver's address. docs/formats.md gives the format."""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.sharing.position_entry import BLANK, FLAG, HIDDEN, LONGEST_SIDE, Entry
from pencil_mines.whole_numbers import whole

VERSION = 1
MOST_MINES = LONGEST_SIDE * LONGEST_SIDE
LONGEST = MOST_MINES + 40
CHECK_PRIME = 65_521
LETTERS = "abcdefghijklmnopqrstuvwxyz"

# What each character of a code stands for.
RUNS = {digit: digit for digit in "12345678"}
RUNS["9"] = FLAG
RUNS.update({letter: HIDDEN * length for length, letter in enumerate(LETTERS, 1)})
RUNS.update({letter.upper(): BLANK * length for length, letter in enumerate(LETTERS, 1)})
CHARACTERS = {run: character for character, run in RUNS.items()}


def encode_position(entry: Entry) -> str:
    """
    >>> encode_position(Entry(["001#", "001F"], 1))[:-5]
    '1-4-2-1-B1aB19'
    """
    characters, run = [], ""
    for sign in "".join(entry.rows):
        if run + sign in CHARACTERS:
            run = run + sign
        else:
            characters.append(CHARACTERS[run])
            run = sign
    characters.append(CHARACTERS[run])
    mines = "" if entry.mines is None else str(entry.mines)
    body = f"{VERSION}-{entry.width}-{entry.height}-{mines}-{''.join(characters)}"
    return f"{body}-{_checksum(body)}"


def decode_position(code: str) -> Entry:
    if whole(code.partition("-")[0]) > VERSION and "-" in code:
        raise TooNew("This position is from a later release of the game.")
    body, _, check = code.rpartition("-")
    if len(code) > LONGEST or check != _checksum(body) or body.count("-") != 4:
        raise Damaged("This position's code was changed or cut short.")
    version, across, down, total, characters = body.split("-")
    width, height, mines = whole(across), whole(down), whole(total) if total else None
    signs = "".join([RUNS.get(character, "?") for character in characters])
    if not (
        whole(version) == VERSION
        and 1 <= width <= LONGEST_SIDE
        and 1 <= height <= LONGEST_SIDE
        and (mines or 0) <= MOST_MINES
        and len(signs) == width * height
        and "?" not in signs
    ):
        raise Damaged("This code does not describe a position.")
    return Entry([signs[start : start + width] for start in range(0, len(signs), width)], mines)


def _checksum(body: str) -> str:
    total = 0
    for character in body:
        total = (total * 131 + ord(character)) % CHECK_PRIME
    return hex(total)[2:].zfill(4)
