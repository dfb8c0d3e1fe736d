"""Each fault in English, for Python's callers. The page has its own words, in the catalogs."""

from pencil_mines.sharing.other_boards.faults import BoardFault

WORDS = {
    "empty": "There is no board here.",
    "too_long": "This is too long for a board. The limit is {wanted:,} characters.",
    "unknown": "This is not a PTT link, a Mines game ID, an .mbf file, a board code or rows.",
    "no_board": "This link holds no board.",
    "half_link": "A PTT link needs both b, the size, and m, the mines.",
    "several": "A second board starts here. Give one at a time.",
    "position": (
        "This is a position, not a board: it does not show where all the mines are. "
        "Position.from_rows reads those."
    ),
    "discord": "Discord spoilers can be written, but not read.",
    "seed": "This is a random seed of Simon Tatham's Mines, and holds no layout. Use the game ID.",
    "undealt": (
        "This game of Simon Tatham's Mines is not yet dealt, and holds no layout. "
        "Open a square there, and copy the game ID again."
    ),
    "damaged": "This board code was changed or cut short.",
    "too_new": "This board code is from a later release of the game.",
    "stray": "{character!r} does not belong here.",
    "square": "{character!r} cannot be read here. Use only * for a mine and . for a safe square.",
    "pair": "Each byte must be two hex digits.",
    "size": "The width and the height must each be from 1 to {wanted}.",
    "row_length": "The length of this row is {found}, but it should be {wanted}.",
    "length": "The length of the mines' code is {found}, but at this size it should be {wanted}.",
    "bytes": "This is not a whole .mbf file. Its length in bytes is {found}, and not {wanted}.",
    "mine_count": "The number of mines is given as {wanted}, but the board has {found}.",
    "off_board": "This names a square that is off the board.",
    "repeated": "This mine is listed twice.",
    "no_safe": "A board needs at least one safe square.",
    "ptt_shape": "A PTT link cannot hold a board under 10 wide and 100 or more high.",
    "mbf_side": "An .mbf file cannot hold a board with a side over {wanted}.",
    "discord_length": "This board is too large for a Discord message of {wanted:,} characters.",
}


def in_english(error: BoardFault) -> str:
    words = WORDS[error.fault].format_map(vars(error))
    if error.line:
        return f"Line {error.line}, column {error.column}: {words}"
    return f"Byte {error.column}: {words}" if error.column else words
