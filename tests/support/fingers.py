"""A hand on a touch screen, with fingers that land, move and lift one by one.

The hand stamps each event by its own clock, and never sends one early. A busy machine may deliver
it late, but a tap is still a tap by its own times, and a fling has the speed that it was given.
"""

import itertools
import time
from dataclasses import dataclass

TAP_MS = 60
HOLD_MS = 450  # the game's hold takes 350
STANDSTILL_MS = 100  # a finger that stood still this long leaves no glide behind
FLING_STEPS, FLING_STEP_MS = 5, 12


@dataclass(eq=False)
class Finger:
    id: int
    x: float
    y: float
    radius: float

    @property
    def touch_point(self):
        radii = {"radiusX": self.radius, "radiusY": self.radius}
        return {"id": self.id, "x": self.x, "y": self.y} | radii


class Hand:
    """Points are (x, y) on the screen of `page`, also where they lie in a frame."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = []
        self._clock = time.time()

    def land(self, point, radius=11):
        if not self._down:
            self._clock = max(self._clock, time.time())
        taken = {finger.id for finger in self._down}
        finger = Finger(next(n for n in itertools.count() if n not in taken), *point, radius)
        self._down.append(finger)
        self._send("touchStart", self._down)
        return finger

    def wait(self, ms):
        """The next event happens this much later."""
        self._clock += ms / 1000
        time.sleep(max(0, self._clock - time.time()))

    def move(self, shifts, ms, steps=1):
        """Move fingers together. `shifts` maps each to its (dx, dy)."""
        for _ in range(steps):
            self.wait(ms / steps)
            for finger, (dx, dy) in shifts.items():
                finger.x += dx / steps
                finger.y += dy / steps
            self._send("touchMove", self._down)

    def lift(self, *fingers):
        """The other fingers stay down."""
        for finger in fingers:
            self._down.remove(finger)
            self._send("touchEnd", [finger])

    def press(self, point, ms=TAP_MS, radius=11):
        finger = self.land(point, radius)
        self.wait(ms)
        self.lift(finger)

    def tap_overlapping(self, one, other):
        """The second thumb lands before the first has lifted."""
        first = self.land(one)
        self.wait(40)
        second = self.land(other)
        self.wait(40)
        self.lift(first)
        self.wait(40)
        self.lift(second)

    def fling(self, point, by):
        """Sweep by (dx, dy) and let go at full speed, so that the view glides on."""
        finger = self.land(point)
        self.move({finger: by}, FLING_STEPS * FLING_STEP_MS, FLING_STEPS)
        self.lift(finger)

    def _send(self, kind, fingers):
        points = [finger.touch_point for finger in fingers]
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._session.send("Input.dispatchTouchEvent", event)


def slow_down(page, times=4):
    """Make the page's CPU that of a cheap phone."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})
