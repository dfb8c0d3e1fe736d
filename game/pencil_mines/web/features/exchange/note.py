"""The line in which either section reports, and the words for a fault."""

from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.web.text import number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def tell(note: "Any", words: str, is_fault: bool = False) -> None:
    note.textContent = words
    note.toggleAttribute("data-fault", is_fault)


def complaint_about(error: BoardFault) -> str:
    if error.fault in ("damaged", "too_new"):
        return say("link." + error.fault)
    words = say(
        "exchange.fault." + error.fault,
        character="\u2068" + error.character + "\u2069",
        found=number(error.found),
        wanted=number(error.wanted),
    )
    if error.line:
        return say("exchange.at", line=error.line, column=error.column, fault=words)
    return say("exchange.at_byte", byte=error.column, fault=words) if error.column else words
