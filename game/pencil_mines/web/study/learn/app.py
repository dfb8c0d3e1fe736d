"""Starts the lessons: all of them on their own page, or one in a frame."""

from browser import document, window

from pencil_mines.lessons.course import LESSONS
from pencil_mines.saving.profile import Profile
from pencil_mines.web.features.colours import Colours
from pencil_mines.web.frame_messages import FrameMessages
from pencil_mines.web.local_storage import browser_storage
from pencil_mines.web.page import DATA, find, listen, parameters, to_js
from pencil_mines.web.study.learn.embed_offer import offer_embed_code
from pencil_mines.web.study.learn.host import Host
from pencil_mines.web.study.learn.practice_board import PracticeBoard
from pencil_mines.web.study.learn.progress_view import ProgressView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NEAR = "700px"  # from the screen, at which a lesson's board is made


def main() -> None:
    storage = browser_storage()
    options = Profile(storage, DATA["options"]).options
    progress, hold_ms = ProgressView(storage), int(options["hold"])
    if DATA["embed"]:
        _start_frame(progress, hold_ms, options["theme"])
    else:
        _start_page(progress, hold_ms)
    find("[data-needs-script]").remove()


def _asked_lesson() -> str:
    """As an address spells it, which may come with a sentence's full stop."""
    return parameters().get("lesson", "").strip().rstrip(".,;:!?)").lower()


def _practice_of(lesson: str) -> "Any":
    return document.getElementById(lesson).querySelector(".practice")


def _start_page(progress: ProgressView, hold_ms: int) -> None:
    boards: dict[str, PracticeBoard] = {}

    def start(section: "Any") -> None:
        lesson = section.getAttribute("data-lesson")
        if lesson not in boards:
            boards[lesson] = PracticeBoard(_practice_of(lesson), lesson, progress, hold_ms)

    def approach(entries: "Any", *unused: object) -> None:
        for entry in entries:
            if entry.isIntersecting:
                start(entry.target)

    nearness = window.IntersectionObserver.new(approach, to_js({"rootMargin": NEAR}))
    for lesson in LESSONS:
        section = document.getElementById(lesson)
        _practice_of(lesson).setAttribute("data-ready", "")
        nearness.observe(section)
        listen(section, "focusin", lambda event: start(event.currentTarget))
    offer_embed_code()
    _go_to_asked_lesson()
    listen(window, "hashchange", lambda event: _go_to_asked_lesson())


def _go_to_asked_lesson() -> None:
    """An unknown one leaves the page at its list. An anchor in the address outranks `lesson=`."""
    fragment = str(window.location.hash)
    if _asked_lesson() in LESSONS and ("=" in fragment or not fragment):
        window.location.replace("#" + _asked_lesson())


def _start_frame(progress: ProgressView, hold_ms: int, theme: str) -> None:
    asked = _asked_lesson()
    lesson = asked if asked in LESSONS else LESSONS[0]
    find("[data-no-such-lesson]").hidden = asked in (lesson, "")
    document.getElementById(lesson).hidden = False
    _practice_of(lesson).setAttribute("data-ready", "")
    board = PracticeBoard(_practice_of(lesson), lesson, progress, hold_ms)
    FrameMessages(None)
    Host(Colours(board.view), theme)
    listen(window, "hashchange", lambda event: _asked_lesson() == asked or window.location.reload())
