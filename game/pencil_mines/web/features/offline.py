"""Asks the service worker to keep this page for use with no network."""

from browser import document, window

from pencil_mines.web.page import DATA, absolute, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep_for_offline() -> None:
    """Sets ``data-offline`` on the page once it is kept. Where it cannot be, nothing changes."""
    # A frame stores nothing large on behalf of someone else's page, and a packed page is whole.
    if DATA["embed"] or DATA["extras"] is None or window.location.protocol == "file:":
        return
    try:
        workers = window.navigator.serviceWorker
    except Exception:  # missing without HTTPS, and forbidden in a sandbox
        return
    listen(workers, "message", _note_answer)
    workers.register(absolute(DATA["root"] + "sw.js")).then(_ask_when_active, _play_online)


def _ask_when_active(registration: "Any") -> None:
    # Not serviceWorker.ready, which can name the worker of a site in a folder above this one.
    def ask(*_: object) -> None:
        if registration.active:
            registration.active.postMessage("keep")

    listen(window.navigator.serviceWorker, "controllerchange", ask)
    ask()


def _note_answer(event: "Any") -> None:
    if getattr(event.data, "kept", False):
        document.documentElement.setAttribute("data-offline", "")


def _play_online(error: object) -> None:
    """The browser or the server refused the worker. The game does not depend on it."""
