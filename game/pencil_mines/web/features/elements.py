"""Makes the elements that features add to the page."""

from browser import document

from pencil_mines.web.page import listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def add(parent: "Any", tag: str, words: str = "", class_name: str = "") -> "Any":
    element = document.createElement(tag)
    element.textContent = words
    if class_name:
        element.className = class_name
    parent.appendChild(element)
    return element


def add_button(
    parent: "Any", class_name: str, action: "Callable[[], object]", words: str = ""
) -> "Any":
    button = add(parent, "button", words, class_name)
    button.setAttribute("type", "button")
    listen(button, "click", lambda event: action())
    return button


def add_drawn(parent: "Any", tag: str, attributes: dict[str, str]) -> "Any":
    element = document.createElementNS("http://www.w3.org/2000/svg", tag)
    for name, value in attributes.items():
        element.setAttribute(name, value)
    parent.appendChild(element)
    return element


def add_icon(parent: "Any", path: str) -> None:
    icon = add_drawn(
        parent, "svg", {"class": "icon", "viewBox": "0 0 24 24", "aria-hidden": "true"}
    )
    add_drawn(icon, "path", {"d": path})
