"""Answers <pencil-mines> in a lesson's frame, which takes a look and refuses each call."""

from browser import document

from pencil_mines.saving.options import CHOICES
from pencil_mines.web.features.colours import Colours
from pencil_mines.web.features.host_messages import hear_host, refuse
from pencil_mines.web.page import parameters


class Host:
    def __init__(self, colours: Colours, own_theme: str) -> None:
        self._colours, self._own_theme = colours, own_theme
        self._use_theme(parameters())
        if "widget" in parameters():
            hear_host(self._change_look, _refuse_call)

    def _change_look(self, look: dict[str, str]) -> None:
        self._use_theme(look)
        self._colours.use(look)

    def _use_theme(self, look: dict[str, str]) -> None:
        asked = look.get("theme", "").strip().lower()
        theme = asked if asked in CHOICES["theme"] else self._own_theme
        document.documentElement.setAttribute("data-theme", theme)


def _refuse_call(call_id: object, name: object, arguments: object) -> None:
    refuse(call_id, "GameError", "this element shows a lesson, and has no game")
