"""Asks the service worker to keep this page for use with no network."""

from browser import document, window

from pencil_mines.session import Session
from pencil_mines.web.page import DATA, absolute, find_all, listen
from pencil_mines.web.text import say
from pencil_mines.web.view.status_line import StatusLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep_for_offline(session: Session, line: StatusLine) -> None:
    """Sets ``data-offline`` on the page once it is kept. Where it cannot be, nothing changes."""
    # A frame stores nothing large on behalf of someone else's page, and a packed page is whole.
    if DATA["embed"] or DATA["extras"] is None or window.location.protocol == "file:":
        return
    try:
        workers = window.navigator.serviceWorker
    except Exception:  # missing without HTTPS, and forbidden in a sandbox
        return

    def register(*unused: object) -> None:
        # Not serviceWorker.ready, which can name the worker of a site in a folder above this one.
        if not document.documentElement.hasAttribute("data-offline"):
            workers.register(absolute(DATA["root"] + "sw.js")).then(_ask, _play_online)

    listen(workers, "message", lambda event: _note_answer(event.data, line))
    listen(workers, "controllerchange", _ask_new_worker)
    # A try that failed is made again when the network returns, and with each new game.
    listen(window, "online", register)
    session.replaced.subscribe(register)
    register()


def _ask(registration: "Any") -> None:
    if registration and registration.active:
        registration.active.postMessage("keep")


def _ask_new_worker(event: object) -> None:
    worker = window.navigator.serviceWorker.controller
    if worker:
        worker.postMessage("keep")


def _note_answer(answer: "Any", line: StatusLine) -> None:
    if getattr(answer, "kept", False):
        document.documentElement.setAttribute("data-offline", "")
    if getattr(answer, "standsIn", False):
        line.tell(say("language_not_kept"))
        for offer in find_all("[data-language-offer]"):
            offer.hidden = True


def _play_online(error: object) -> None:
    """The browser or the server refused the worker. The game does not depend on it."""
