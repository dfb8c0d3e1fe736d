"""What <pencil-mines> says to its frame, and the frame's answers.

The frame says ``ready``. The page may then send ``scroll``, ``look`` with a theme and colours, and
``call`` with an id, a name and arguments. A call's ``answer`` has its id, and a state or an error.
Browsers keep old copies of widget.js, so these messages must never change.
"""

from browser import window

from pencil_mines.web.page import BOOT, HOST_SCROLLED, from_js, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def hear_host(
    look: "Callable[[dict[str, str]], object]", call: "Callable[[object, Any, Any], object]"
) -> None:
    """`call` gets the id, the name and the arguments, and must `answer` or `refuse`."""

    def hear(data: "Any") -> None:
        message = getattr(data, "message", None) if data else None
        if message == "scroll":
            window.dispatchEvent(window.Event.new(HOST_SCROLLED))
        value = from_js(getattr(data, "value", None)) if message in ("look", "call") else None
        if not isinstance(value, dict):
            return
        if message == "look":
            look({name: str(word) for name, word in value.items()})
        else:
            call(value.get("id"), value.get("name"), value.get("arguments"))

    # A publisher may have replaced boot.js with a copy that cannot hear the parent.
    if hasattr(BOOT, "hearParent"):
        BOOT.hearParent(hear)
        _post("ready", None)


def answer(call_id: object, state: object) -> None:
    _post("answer", {"id": call_id, "state": state})


def refuse(call_id: object, name: str, cause: str) -> None:
    _post("answer", {"id": call_id, "error": {"name": name, "message": cause}})


def _post(message: str, value: object) -> None:
    BOOT.postToParent(to_js({"message": message, "value": value}))
