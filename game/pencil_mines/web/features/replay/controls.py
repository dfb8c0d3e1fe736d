"""A replay's buttons and keys, and the timer that plays it."""

from browser import window

from pencil_mines.reasoning.review_notes import time_before
from pencil_mines.rules.moves import TimedMove
from pencil_mines.web.page import closest, listen, swallow
from pencil_mines.web.text import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SPEEDS = (1, 2, 4, 8, 0.5)
# At normal speed. A program's moves would be too quick to see, and a long think too dull to watch.
SHORTEST_WAIT_MS, LONGEST_WAIT_MS = 120, 3000
FIRST_WAIT_MS = 400
KEYS = {
    " ": "play",
    "ArrowLeft": "back",
    "ArrowRight": "forward",
    "PageUp": "earlier",
    "PageDown": "later",
    "Home": "start",
    "End": "end",
    "Escape": "close",
}


class Controls:
    """`show` gets the place, and whether the replay is playing."""

    def __init__(
        self, section: "Any", show: "Callable[[int, bool], object]", close: "Callable[[], object]"
    ) -> None:
        self._section, self._show = section, show
        self._moves: "list[TimedMove] | None" = None
        self._place = self._speed = self._timer = 0
        self.is_playing = False
        self.stops: list[int] = []  # the marked moves, in order
        self._commands: "dict[str, Callable[[], object]]" = {
            "play": lambda: self.pause() if self.is_playing else self._play(),
            "back": lambda: self.go_to(self._place - 1),
            "forward": lambda: self.go_to(self._place + 1),
            "earlier": lambda: self.go_to(max([0, *[n for n in self.stops if n < self._place]])),
            "later": lambda: self.go_to(
                min([self._last, *[n for n in self.stops if n > self._place]])
            ),
            "start": lambda: self.go_to(0),
            "end": lambda: self.go_to(self._last),
            "speed": self._next_speed,
            "close": close,
        }
        listen(section, "click", self._clicked)
        listen(window, "keydown", self._pressed)

    @property
    def _last(self) -> int:
        return len(self._moves or [])

    def begin(self, moves: list[TimedMove]) -> None:
        self._moves, self.stops = moves, []
        self.go_to(0)

    def end(self) -> None:
        window.clearTimeout(self._timer)
        self._moves, self.is_playing = None, False

    def go_to(self, place: int) -> None:
        self._move_to(min(max(place, 0), self._last), False)

    def pause(self) -> None:
        if self.is_playing:
            self.go_to(self._place)

    def _play(self) -> None:
        self._move_to(0 if self._place == self._last else self._place, True, FIRST_WAIT_MS)

    def _move_to(self, place: int, plays: bool, wait_ms: int = LONGEST_WAIT_MS) -> None:
        window.clearTimeout(self._timer)
        self._place, self.is_playing = place, plays and place < self._last
        if self._moves and self.is_playing:
            wait = min(max(time_before(self._moves, place), SHORTEST_WAIT_MS), wait_ms)
            self._timer = window.setTimeout(
                lambda: self._move_to(place + 1, True), wait / SPEEDS[self._speed]
            )
        self._button("play").toggleAttribute("data-playing", self.is_playing)
        self._show(place, self.is_playing)

    def _next_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)
        self._button("speed").querySelector("b").textContent = number(SPEEDS[self._speed], 1) + "×"

    def _button(self, name: str) -> "Any":
        return self._section.querySelector(f"[data-replay-do={name}]")

    def _clicked(self, event: "Any") -> None:
        button = closest(event.target, "[data-replay-do]")
        name = button.getAttribute("data-replay-do") if button else ""
        if name in self._commands and self._moves is not None:
            self._commands[name]()

    def _pressed(self, event: "Any") -> None:
        """Arrows on the board still move its cursor, and Space on a control still presses it."""
        name, target = KEYS.get(getattr(event, "key", "")), event.target
        is_taken = event.defaultPrevented or event.ctrlKey or event.metaKey or event.altKey
        if self._moves is None or not name or is_taken:
            return
        if name == "play" and target.tagName in ("BUTTON", "A", "SUMMARY"):
            return
        if self._section.contains(target) or (target.tagName == "BODY" and self._is_in_sight):
            swallow(event)
            self._commands[name]()

    @property
    def _is_in_sight(self) -> bool:
        box = self._button("play").getBoundingClientRect()
        return bool(0 < box.top < window.innerHeight)
