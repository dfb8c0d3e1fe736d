"""What an embedded game says to the page around it.

Both widget.js and WordPress take ``{message, value}``; WordPress also wants its ``secret`` back.
Pages that were published long ago hold the other end, so these messages must never change.
"""

from browser import document, window

from pencil_mines.session import Session
from pencil_mines.web.game_events import report_events
from pencil_mines.web.page import BOOT, DATA, absolute, find, listen, parameters, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STAND_IN_HEIGHT = 544  # for a frame that is not laid out yet
ANSWER_MS = 1000
BORDERS = 4  # pixels, which a theme may take out of the height that a frame asked for


class FrameMessages:
    """A lesson's frame has no session, and so no events to report."""

    def __init__(self, session: "Session | None") -> None:
        self._secret = _wordpress_secret()
        in_widget = "widget" in parameters()
        self._content = find("[data-frame]")
        self._height = 0
        if in_widget and session:
            report_events(session, lambda event, detail: self._report(session, event, detail))
        if self._secret or in_widget:
            _let_grow(True)
            window.ResizeObserver.new(self._measure).observe(self._content)
        if self._secret:
            self._serve_wordpress()

    def _report(self, session: Session, event: str, detail: object) -> None:
        """The element fires the event on the page around the frame."""
        if session.saved_games.slot:  # a game of the site's own pages is no host's business
            self._post(event, detail)

    def _serve_wordpress(self) -> None:
        # WordPress drops the text link that follows the frame, so the frame shows its own.
        link = find("[data-site-link]")
        link.href = absolute(DATA["pageUrl"])
        link.hidden = False
        listen(link, "click", self._follow_link)
        document.documentElement.setAttribute("data-linked", "")
        if hasattr(BOOT, "hearParent"):
            BOOT.hearParent(self._hear)
        else:  # a publisher's own boot.js
            listen(window, "message", lambda event: self._hear(event.data))
        listen(window, "resize", self._note_resize)
        # WordPress hides the frame until it speaks, and a hidden frame's observers are silent.
        window.setTimeout(self._ask_wordpress, 0)
        window.setTimeout(self._check_for_answer, ANSWER_MS)

    def _ask_wordpress(self) -> None:
        _let_grow(True)
        self._height = self._content_height() or STAND_IN_HEIGHT
        self._post("height", self._height)

    def _note_resize(self, event: "Any") -> None:
        if not _grows():  # a busy page answers late
            self._check_for_answer()

    def _check_for_answer(self) -> None:
        """A post may lack WordPress's script. Then the game fits the frame as it is."""
        _let_grow(abs(window.innerHeight - self._height) <= BORDERS)

    def _follow_link(self, event: "Any") -> None:
        """WordPress's sandbox lets no link out, but its page follows one on request."""
        event.preventDefault()
        self._post("link", event.currentTarget.href)

    def _hear(self, data: "Any") -> None:
        # WordPress's script may start after the first height was sent. It says so when it does.
        if getattr(data, "message", None) == "ready":
            self._ask_wordpress()

    def _content_height(self) -> int:
        return int(window.Math.ceil(self._content.getBoundingClientRect().height))

    def _measure(self, *_: object) -> None:
        """Reports the content's height. The frame's own would echo the host's answer for ever."""
        height = self._content_height()
        if height and height != self._height and _grows():
            self._height = height
            self._post("height", height)

    def _post(self, message: str, value: object) -> None:
        envelope = {"message": message, "value": value, "secret": self._secret}
        BOOT.postToParent(to_js(envelope))


def _grows() -> bool:
    return bool(document.documentElement.hasAttribute("data-grows"))


def _let_grow(grows: bool) -> None:
    document.documentElement.toggleAttribute("data-grows", grows)


def _wordpress_secret() -> str:
    # WordPress can append "#?secret=" more than once, and listens for the last.
    _, marker, rest = str(window.location.hash).rpartition("?secret=")
    return rest.partition("&")[0] if marker else ""
