"""Redraws the game in the colours that an address or the page around a frame asks for."""

from browser import document, window

from pencil_mines.screen.hatching import HATCHINGS
from pencil_mines.screen.palette import NAMES, Palette, lightness, read_colour
from pencil_mines.web.page import find_all, listen, parameters
from pencil_mines.web.view.board import BoardView

_DIGITS = [f"--digit-{number}" for number in range(1, 9)]
_DRAWINGS = ["--flag", "--question", "--mine", "--struck", "--cross", "--wrong"]
_DRAWINGS += [f"--hatching-{number}" for number in range(HATCHINGS)]


class Colours:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._given: dict[str, str] = {}
        self._set: list[str] = []
        self.use(parameters())
        listen(window, "hashchange", lambda event: self._follow_address())
        # As with a link's theme, the player has the last word.
        for choice in find_all("[data-option=theme]"):  # a lesson's frame has none
            listen(choice, "change", lambda event: self.use({}))

    def use(self, wishes: dict[str, str]) -> None:
        """What is missing or is no colour is left to the theme."""
        given = _colours_in(wishes)
        if given == self._given:
            return
        self._given, style = given, document.documentElement.style
        for name in [*self._set, *["--" + name for name in NAMES]]:  # boot.js sets these four
            style.removeProperty(name)
        properties = _properties(given)
        for name, value in properties.items():
            style.setProperty(name, value)
        self._set = list(properties)
        self._board.recolour()

    def _follow_address(self) -> None:
        """A jump to a heading names no colours, and leaves them alone."""
        if _colours_in(parameters()):
            self.use(parameters())


def _colours_in(wishes: dict[str, str]) -> dict[str, str]:
    colours = {name: read_colour(wishes.get(name, "")) for name in NAMES}
    return {name: colour for name, colour in colours.items() if colour}


def _properties(given: dict[str, str]) -> dict[str, str]:
    if "paper" not in given and "ink" not in given:  # no drawing holds the other two
        return {"--" + name: colour for name, colour in given.items()}
    colours, drawings = min(map(_read_theme, ("light", "dark")), key=lambda it: _gap(it[0], given))
    old = Palette(*[colours[name] for name in NAMES])
    new = Palette(*[given.get(name, colours[name]) for name in NAMES])
    properties = new.properties()
    for name, before, after in zip(_DIGITS, old.digits, new.digits):
        properties[name] = _redrawn(drawings[name], {before: after})
    swaps = {old.paper: new.paper, old.line: new.line, old.shade: new.shade}
    swaps.update({old.red: new.red, old.ink: new.ink})
    properties.update({name: _redrawn(drawings[name], swaps) for name in _DRAWINGS})
    return properties


def _gap(theme: dict[str, str], given: dict[str, str]) -> int:
    """A dark paper takes the dark theme's ink, and a dark ink the light theme's paper."""
    name = "paper" if "paper" in given else "ink"
    return abs(lightness(theme[name]) - lightness(given[name]))


def _read_theme(theme: str) -> tuple[dict[str, str], dict[str, str]]:
    """Its four colours and its drawings, from the stylesheet."""
    page, pen = document.documentElement, document.createElement("canvas").getContext("2d")
    in_force = page.getAttribute("data-theme")
    page.setAttribute("data-theme", theme)
    style, colours = window.getComputedStyle(page), {}
    for name in NAMES:
        pen.fillStyle = style.getPropertyValue("--" + name)  # which gives `#fff` back in full
        colours[name] = str(pen.fillStyle)
    drawings = {name: str(style.getPropertyValue(name)) for name in _DIGITS + _DRAWINGS}
    page.setAttribute("data-theme", in_force)
    return colours, drawings


def _redrawn(drawing: str, swaps: dict[str, str]) -> str:
    """A drawing is a data URL, in which each `#` is written `%23`."""
    start, *rest = drawing.split("%23")
    parts = [swaps.get("#" + part[:6], "#" + part[:6])[1:] + part[6:] for part in rest]
    return "%23".join([start, *parts])
