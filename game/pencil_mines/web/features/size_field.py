"""Reads a typed width, height or number of mines."""

from pencil_mines.sharing.number_input import read_number
from pencil_mines.web.text import number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_size_field(field: "Any", note: "Any", name: str, least: int, most: int) -> "int | None":
    """None if it is out of range, and then the note says so."""
    value = read_number(field.value)
    if value is not None and least <= value <= most:
        return value
    field.setAttribute("aria-invalid", "true")
    note.textContent = say("custom.bad_" + name, least=least, most=number(most))
    return None
