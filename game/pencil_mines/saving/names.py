"""The names that games are saved under. They are part of the stored format."""

from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import CUSTOM, DAILY, Level

BOARD_NAME = "board-"  # starts the name that a linked board is saved under
_PRIME = 0x9E3779B97F4A7C55  # far from a power of two, so that every bit of the input matters


def level_name(level: Level) -> str:
    """Each custom size has a saved game of its own, so that a link to one cannot cost another."""
    if level.name == CUSTOM:
        return f"custom-{level.width}x{level.height}-{level.mines}"
    return level.name


def daily_name(day: int) -> str:
    return f"{DAILY}-{day}"


def board_name(layout: Layout, start: Square) -> str:
    mines = hex(layout.mined % _PRIME)[2:]
    return f"{BOARD_NAME}{layout.width}x{layout.height}-{start[0]}-{start[1]}-{mines}"


def digest(text: str) -> str:
    """A short name for text of any length: the text as one number, modulo a prime."""
    number = int("1" + "".join([hex(ord(character))[2:].zfill(6) for character in text]), 16)
    return hex(number % _PRIME)[2:]
