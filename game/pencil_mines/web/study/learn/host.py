"""Answers <pencil-mines> for a lesson's frame, in the messages of features/host_calls.py."""

from browser import document, window

from pencil_mines.saving.options import CHOICES
from pencil_mines.web.features.colours import Colours
from pencil_mines.web.page import BOOT, HOST_SCROLLED, from_js, parameters, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

REFUSAL = {"name": "GameError", "message": "this element shows a lesson, and has no game"}


class Host:
    def __init__(self, colours: Colours, own_theme: str) -> None:
        self._colours, self._own_theme = colours, own_theme
        self._use_theme(parameters())
        # A publisher may have replaced boot.js with a copy that cannot hear the parent.
        if "widget" in parameters() and hasattr(BOOT, "hearParent"):
            BOOT.hearParent(self._hear)
            _post("ready", None)

    def _hear(self, data: "Any") -> None:
        message = getattr(data, "message", None) if data else None
        if message == "scroll":
            window.dispatchEvent(window.Event.new(HOST_SCROLLED))
        value = from_js(getattr(data, "value", None)) if message in ("look", "call") else None
        if isinstance(value, dict) and message == "look":
            look = {name: str(word) for name, word in value.items()}
            self._use_theme(look)
            self._colours.use(look)
        elif isinstance(value, dict):
            _post("answer", {"id": value.get("id"), "error": REFUSAL})

    def _use_theme(self, look: dict[str, str]) -> None:
        asked = look.get("theme", "").strip().lower()
        theme = asked if asked in CHOICES["theme"] else self._own_theme
        document.documentElement.setAttribute("data-theme", theme)


def _post(message: str, value: object) -> None:
    BOOT.postToParent(to_js({"message": message, "value": value}))
