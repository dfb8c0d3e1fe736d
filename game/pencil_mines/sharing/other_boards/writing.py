"""Writes a board in a format that is given by name."""

from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.other_boards.discord import write_discord
from pencil_mines.sharing.other_boards.mbf import as_hex_pairs, write_mbf
from pencil_mines.sharing.other_boards.ptt import write_ptt
from pencil_mines.sharing.other_boards.tatham import write_tatham

FORMATS = ("ptt", "tatham", "mbf", "rows", "discord")


def write_text(layout: Layout, start: "Square | None", name: str) -> str:
    """An `.mbf` file comes as hex pairs. Raises BoardFault if the format cannot hold the board."""
    if name == "ptt":
        return write_ptt(layout)
    if name == "tatham":
        return write_tatham(layout, start)
    if name == "mbf":
        return as_hex_pairs(write_mbf(layout))
    if name == "discord":
        return write_discord(layout, start)
    return "\n".join(layout.rows)
