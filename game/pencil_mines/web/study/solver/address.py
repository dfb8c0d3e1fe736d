"""Keeps the position in the page's address, and in the links that lead on from it."""

from browser import window

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.sharing.position_code import decode_position, encode_position
from pencil_mines.web.features.address_bar import page_of
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.page import find, find_all, listen, parameters
from pencil_mines.web.study.solver.editor import Editor
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PARAMETER = "position"
RETRY_MS = 1000


def complaint_about_code(error: Damaged) -> str:
    return say("link.too_new" if isinstance(error, TooNew) else "link.damaged")


class Address:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._fault, self._note = find("#link-fault"), find("#link-note")
        self._link = find("[data-link]")
        self._timer = 0
        self._is_in_use = False  # until then the address stays as it came, even if damaged
        editor.changed.subscribe(self._follow_edit)
        self._open(False)
        listen(window, "hashchange", lambda event: self._open(True))
        listen(find("[data-do=copy]"), "click", lambda event: self._copy())
        for link in find_all(".languages a"):
            for name in ("click", "auxclick", "contextmenu"):  # the last two, for a new tab
                listen(link, name, self._aim)

    def _open(self, can_be_undone: bool) -> None:
        code = parameters().get(PARAMETER)
        if code:
            try:
                self._editor.change(decode_position(code), can_be_undone)
                self._fault.textContent = ""
            except Damaged as error:
                window.clearTimeout(self._timer)
                self._fault.textContent = complaint_about_code(error)
        elif self._is_in_use:  # a jump to a heading took the position out
            self._write()

    def _follow_edit(self) -> None:
        self._is_in_use = True
        self._fault.textContent = self._note.textContent = ""
        self._link.hidden = True
        self._write()

    def _pair(self) -> str:
        return f"{PARAMETER}={encode_position(self._editor.entry)}"

    def _fragment(self) -> str:
        pairs = window.location.hash[1:].split("&")
        others = [pair for pair in pairs if "=" in pair and pair.split("=")[0] != PARAMETER]
        return "#" + "&".join([*others, self._pair()])

    def _write(self) -> None:
        """Browsers refuse or ignore a page that changes its address too often, as typing can."""
        window.clearTimeout(self._timer)
        here, fragment = window.location, self._fragment()
        try:
            window.history.replaceState(None, "", here.href.split("#")[0] + fragment)
        except Exception:
            pass
        if here.hash != fragment:
            self._timer = window.setTimeout(self._write, RETRY_MS)

    def _aim(self, event: "Any") -> None:
        link = event.currentTarget
        fragment = self._fragment() if self._is_in_use else window.location.hash
        link.setAttribute("href", page_of(link.getAttribute("href")) + fragment)

    def _copy(self) -> None:
        field = self._link.querySelector("input")
        self._link.hidden, field.value = False, f"{page_of(window.location.href)}#{self._pair()}"
        copy_field(field, self._note)
