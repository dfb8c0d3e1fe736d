"""Writes the code that embeds a lesson, for whoever opens that part of the page."""

from browser import window

from pencil_mines.sharing.lesson_code import lesson_element_code, lesson_frame_code
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.page import DATA, absolute, find, listen
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def offer_embed_code() -> None:
    section = find("[data-lesson-embed]")
    frame_url, widget_url = [
        absolute(section.getAttribute(f"data-{name}-url")) for name in ("frame", "widget")
    ]
    if window.URL.new(frame_url).protocol == "file:":  # no other site could load it
        return

    def write(*unused: object) -> None:
        lesson, page_url = _part("lesson").value, absolute(DATA["pageUrl"])
        if _part("form").value == "element":
            code = lesson_element_code(lesson, DATA["language"], widget_url)
        else:
            title = say("lesson." + lesson)
            code = lesson_frame_code(lesson, title, frame_url, page_url, DATA["siteName"])
        _part("code").value = code
        _part("copied").textContent = ""

    listen(section, "change", write)
    listen(_part("copy"), "click", lambda event: copy_field(_part("code"), _part("copied")))
    write()
    section.hidden = False


def _part(name: str) -> "Any":
    return find(f"[data-embed-{name}]")
