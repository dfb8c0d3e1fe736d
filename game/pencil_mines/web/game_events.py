"""Tells other people's scripts that a game has started, was won or was lost."""

from browser import document, window

from pencil_mines.rules.board_state import WON
from pencil_mines.session import Outcome, Session
from pencil_mines.web.page import listen, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def report_events(session: Session, report: "Callable[[str, object], object]") -> None:
    """`report` gets each event's name and detail."""

    def follow(outcome: Outcome) -> None:
        game = session.game
        detail = {"level": game.level.name, "elapsedMs": game.clock.elapsed, "aided": game.aided}
        if outcome.started:
            report("start", detail)
        if game.board.is_over:
            report("win" if game.board.status == WON else "loss", detail)

    session.moved.subscribe(follow)


def fire_events(section: "Any", session: Session) -> None:
    def fire(name: str, detail: object) -> None:
        def dispatch(*_: object) -> None:
            settings = to_js({"detail": detail, "bubbles": True, "composed": True})
            section.dispatchEvent(window.CustomEvent.new("pencil-mines:" + name, settings))

        # A page whose clock a test has replaced has no such time.
        if getattr(window.performance.timing, "domContentLoadedEventStart", True):
            window.queueMicrotask(dispatch)  # after the move, since a listener may make another
        else:  # an early tap is played before the publisher's deferred scripts have run
            listen(document, "DOMContentLoaded", dispatch)

    report_events(session, fire)
