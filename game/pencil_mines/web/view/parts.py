"""The pieces of text in the game's section. Each is named by its ``data-part``."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Part:
    def __init__(self, section: "Any", name: str) -> None:
        self.element = section.querySelector(f"[data-part={name}]")
        self.text: "str | None" = None

    def write(self, text: str) -> None:
        """Writing the same text again would cost a layout, and a screen reader would repeat it."""
        if text != self.text:
            self.text = self.element.textContent = text

    def announce(self, text: str) -> None:
        """For a screen reader to say even if it has just said the same."""
        self.write(text + "\u00a0" if text == self.text else text)
