"""Why a board cannot be read or written, by names that the page and Python each put into words."""

from pencil_mines.errors import GameError
from pencil_mines.sharing.pasted_rows import Character

NOWHERE: Character = ("", 0, 0)


class BoardFault(GameError):
    """`line` is 0 where there are no lines. `column` then counts a file's bytes, or is 0 too."""

    def __init__(self, fault: str, at: Character = NOWHERE, found: int = 0, wanted: int = 0):
        self.fault = fault
        character, self.line, self.column = at
        is_control = character and (character < " " or 0x7F <= ord(character) <= 0x9F)
        self.character = f"U+{ord(character):04X}" if is_control else character
        self.found = found
        self.wanted = wanted
