"""Tells the stylesheet what a frame cannot offer: all of the screen, and perhaps any storage."""

from browser import document, window

from pencil_mines.screen.fitting import is_large
from pencil_mines.session import Session
from pencil_mines.web.page import listen


def show_frame_limits(session: Session) -> None:
    page = document.documentElement

    def limit_room(*unused: object) -> None:
        level = session.shown.level
        page.toggleAttribute("data-large", is_large(level.width, level.height))
        page.style.setProperty("--screen", f"{_screen_height()}px")

    for channel in (session.replaced, session.moment_shown):
        channel.subscribe(limit_room)
    listen(window, "resize", limit_room)
    page.toggleAttribute("data-no-storage", not _has_storage())


def _screen_height() -> int:
    """iOS gives the upright screen's sizes, whichever way it is held."""
    screen = window.screen
    is_sideways = getattr(window, "orientation", 0) in (90, -90)
    return int(min(screen.width, screen.height) if is_sideways else screen.height)


def _has_storage() -> bool:
    try:
        return bool(window.localStorage.length >= 0)
    except Exception:
        return False
