"""Knowing when a view is at rest, and whether a touch stopped its glide, without a clock."""

import math

from tests.support.player import PATIENCE

# A scroll is under way from its first event to its `scrollend`.
WATCH = """() => {
  if (window.scrolling) return;
  window.scrolling = new Set();
  addEventListener("scroll", ({ target }) => scrolling.add(target), true);
  addEventListener("scrollend", ({ target }) => scrolling.delete(target), true);
}"""
AT_REST = """async (patience) => {
  const deadline = performance.now() + patience;
  for (let still = 0; still < 3; still = scrolling.size ? 0 : still + 1) {
    if (performance.now() > deadline) throw new Error("The view never came to rest");
    await new Promise(requestAnimationFrame);
  }
}"""
SQUARES_FILL_THE_VIEW = """() => {
  const boxes = [".window", ".board"].map((s) => document.querySelector(s).getBoundingClientRect());
  const left = Math.max(0, ...boxes.map((box) => box.left)) + 3;
  const top = Math.max(0, ...boxes.map((box) => box.top)) + 3;
  const right = Math.min(innerWidth, ...boxes.map((box) => box.right)) - 3;
  const bottom = Math.min(innerHeight, ...boxes.map((box) => box.bottom)) - 3;
  const middle = [(left + right) / 2, (top + bottom) / 2];
  return [[left, top], [right, top], [left, bottom], [right, bottom], middle].every((point) =>
    document.elementsFromPoint(...point).some((found) => found.matches("[role=gridcell]")));
}"""


def wait_for_squares(player):
    """On a large board, the squares follow the view only some frames after it has stopped."""
    player.where.wait_for_function(SQUARES_FILL_THE_VIEW, timeout=PATIENCE)


class Scroller:
    """Something that scrolls in the top page: `.window`, or `html` for the page itself."""

    def __init__(self, page, selector):
        self._page, self._selector = page, selector
        page.evaluate(WATCH)

    def _evaluate(self, script):
        return self._page.evaluate(
            f"(s) => ((box) => {script})(document.querySelector(s))", self._selector
        )

    @property
    def place(self):
        return self._evaluate("[box.scrollLeft, box.scrollTop]")

    @property
    def room(self):
        """How far the view can go, for each direction in which a finger can sweep."""
        left, top = self.place
        wide, high = self._evaluate(
            "[box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
        )
        return {(1, 0): left, (-1, 0): wide - left, (0, 1): top, (0, -1): high - top}

    def wait_until_at_rest(self):
        """Waits for everything else in the page that scrolls, too."""
        self._page.evaluate(AT_REST, PATIENCE)

    def go_to(self, left, top):
        self._evaluate(f"box.scrollTo({{ left: {left}, top: {top}, behavior: 'instant' }})")
        self.wait_until_at_rest()


class Glides:
    """Flings of one strength: the finger sweeps `sweep` pixels.

    They all glide equally far if let be. So one that fell short was stopped, however slow the
    machine, and one that did not proves nothing about the touch that followed it.
    """

    def __init__(self, hand, scroller, sweep):
        self._hand, self._scroller, self._sweep = hand, scroller, sweep
        self.reach = None

    def run_out(self, point, direction):
        """Fling, and let the glide end by itself. Call this first, since it measures `reach`."""
        self.reach = self._travel(point, direction, lambda: None)
        assert self.reach > 2 * self._sweep, "the fling left no glide"

    def stop(self, point, direction, touch, after_ms=80):
        """Fling, then call `touch`. Returns whether that landed during the glide."""

        def interrupt():
            self._hand.wait(after_ms)
            touch()

        free = min(self.reach, self._scroller.room[direction])
        return self._sweep < self._travel(point, direction, interrupt) < 0.9 * free

    def _travel(self, point, direction, meanwhile):
        before = self._scroller.place
        self._hand.fling(point, (direction[0] * self._sweep, direction[1] * self._sweep))
        meanwhile()
        self._scroller.wait_until_at_rest()
        return math.dist(before, self._scroller.place)
