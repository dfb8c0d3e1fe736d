"""The page around the game, and the crossing between Python and JavaScript."""

import javascript
from browser import document, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

DATA: "dict[str, Any]" = javascript.JSON.parse(document.getElementById("page-data").textContent)
BOOT = window.pencilMinesBoot
HOST_SCROLLED = "hostscroll"  # an event on the window of a frame
SHARED_SLOT = "embed"
# The address changes at once, and the page hears of it a moment later.
HEARD = {"fragment": ""}
CAN_VIBRATE = hasattr(window.navigator, "vibrate") and hasattr(window.navigator, "userActivation")


def to_js(value: object) -> "Any":
    return window.JSON.parse(javascript.JSON.stringify(value))


def from_js(value: "Any") -> "Any":
    """Plain data, or None for whatever JSON cannot hold."""
    text = window.JSON.stringify(value)
    return javascript.JSON.parse(text) if text and text != "null" else None


def find(selector: str) -> "Any":
    return document.querySelector(selector)


def find_all(selector: str) -> "list[Any]":
    return [*document.querySelectorAll(selector)]


def closest(element: "Any", selector: str) -> "Any":
    """Or None. Stock Brython has a `closest` of its own, which raises when nothing matches."""
    is_inside = element and element.matches(f"{selector}, :is({selector}) *")
    return element.closest(selector) if is_inside else None


def size_canvas(canvas: "Any", width: int, height: int) -> None:
    """By attributes, since stock Brython takes an element's `width` for its style's."""
    canvas.setAttribute("width", str(width))
    canvas.setAttribute("height", str(height))


def listen(target: "Any", name: str, handler: "Callable[[Any], object]") -> None:
    # Said outright, because browsers otherwise choose for wheel and touch events.
    target.addEventListener(name, handler, _ACTIVE)


def observe(target: "Any", name: str, handler: "Callable[[Any], object]") -> None:
    """Listen without holding up scrolling, also to events that do not bubble."""
    target.addEventListener(name, handler, _PASSIVE)


def intercept(target: "Any", name: str, handler: "Callable[[Any], object]") -> None:
    """Listen before the event's own target does, with the right to stop it."""
    target.addEventListener(name, handler, _FIRST)


def swallow(event: "Any") -> None:
    """Keep the browser from acting on an event, where it still can be kept from it."""
    if event.cancelable:
        event.preventDefault()


def focus(element: "Any") -> None:
    element.focus(_IN_PLACE)


def parameters() -> dict[str, str]:
    """From the query and the fragment, which wins. WordPress starts its fragment with ``#?``."""
    found: dict[str, str] = {}
    for part in (window.location.search, window.location.hash):
        if len(part) > 1:
            pairs = window.URLSearchParams.new("&".join(part[1:].split("#")).lstrip("?"))
            found.update(from_js(window.Object.fromEntries(pairs)))
    # An oEmbed answer is the same for every post, but the post may have given its address.
    # With only the blog's origin, the slot is the blog's, so that no post takes games from another.
    post = str(document.referrer).partition("?")[0].partition("//")[2]
    if found.get("slot") == SHARED_SLOT and post:
        found.update({"slot": post, "earlier-slot": SHARED_SLOT})
    return found


def absolute(url: str) -> str:
    return str(window.URL.new(url, window.location.href).href)


def now() -> float:
    return float(window.performance.now())


def today() -> int:
    """The day number of the player's own date."""
    moment = window.Date.new(window.Date.now())
    return max(0, int((moment.getTime() - moment.getTimezoneOffset() * 60_000) // 86_400_000))


def chance() -> int:
    return int(window.Math.random() * 9e15) + 1


_ACTIVE = {"passive": False}
_PASSIVE = {"passive": True, "capture": True}
_FIRST = {"passive": False, "capture": True}
_IN_PLACE = {"preventScroll": True}
