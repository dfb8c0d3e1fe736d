"""The page object: what a player can do and see."""

from contextlib import contextmanager

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
PATIENCE = 60_000  # milliseconds; generous, because the machine may be busy

# Games are dealt from Math.random. Each load of a page gets its own stretch of one fixed sequence.
SEEDED_RANDOM = """(() => {
  let loads = 0;
  // Not from disk, for the reason given in boot.js.
  if (location.protocol != "file:") {
    try { loads = +localStorage.testLoads || 0; localStorage.testLoads = loads + 1; } catch {}
  }
  let state = 20261 + 7919 * loads;
  Math.random = () => (state = state * 48271 % 2147483647) / 2147483647;
})()"""

# Timers set meanwhile are kept, and those not cleared fire when timers start again.
STOP_TIMERS = """() => {
  const { setTimeout: set, clearTimeout: clear } = window;
  const stopped = (window.stoppedTimers = []);
  window.setTimeout = (action, delay) => -stopped.push([action, delay]);
  window.clearTimeout = (id) => (id < 0 ? delete stopped[-id - 1] : clear(id));
  window.startTimers = () => {
    Object.assign(window, { setTimeout: set, clearTimeout: clear });
    stopped.forEach(([action]) => action());
  };
}"""


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def watch_for_errors(context):
    """A list that gathers every console error and uncaught exception."""
    errors = []
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    return errors


class Player:
    """`where` is a Playwright page, or the frame that holds the game."""

    def __init__(self, where):
        self.where = where
        self.page = getattr(where, "page", where)
        self._touches = None

    def go(self, url):
        self.where.goto(url)
        return self.wait_until_playable()

    def reload(self):
        self.page.reload()
        return self.wait_until_playable()

    def wait_until_playable(self):
        self.where.wait_for_selector("[data-game]:not([data-status=loading])", timeout=PATIENCE)
        return self

    def wait_for(self, status):
        self.where.wait_for_selector(f"[data-game][data-status={status}]", timeout=PATIENCE)

    def wait_until(self, condition):
        """`condition` is a JavaScript expression, in which `state` is the game's state."""
        script = f"() => {{ const state = pencilMines.state(); return {condition}; }}"
        self.where.wait_for_function(script, timeout=PATIENCE)

    # The public calls

    def call(self, name, *arguments):
        return self.where.evaluate(
            "([name, args]) => pencilMines[name](...args)", [name, arguments]
        )

    def lay(self, drawn, start=None):
        """Start a game on a layout, given as rows or as one drawing."""
        rows = drawn.split() if isinstance(drawn, str) else drawn
        return self.call("newGame", {"layout": rows} | ({"start": list(start)} if start else {}))

    @property
    def state(self):
        return self.call("state")

    @property
    def rows(self):
        return self.state["rows"]

    # Seeing

    def find(self, selector):
        return self.where.locator(selector)

    def square(self, x, y):
        return self.find(f'[role=gridcell][data-x="{x}"][data-y="{y}"]')

    @property
    def status(self):
        return self.find("[data-game]").get_attribute("data-status")

    @property
    def message(self):
        return " ".join(self.find(".line > [role=status]").inner_text().split())

    @property
    def drawn(self):
        """The squares in the page, as rows."""
        return self.where.evaluate(
            """() => [...document.querySelectorAll(".patch > div")]
                .map((row) => [...row.children].map((cell) => cell.dataset.s).join(""))"""
        )

    @property
    def square_size(self):
        return self.find(".board").evaluate("(board) => board.offsetWidth / board.ariaColCount")

    def centre(self, x, y):
        self.square(x, y).scroll_into_view_if_needed()
        box = self.square(x, y).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    # Real input

    def click(self, x, y, button="left"):
        self.square(x, y).click(button=button)

    def tap(self, x, y):
        self.square(x, y).tap()

    def touch(self, kind, *points):
        """`kind` is touchStart, touchMove, touchEnd or touchCancel."""
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def hold(self, x, y):
        """Keep a finger down until the square is flagged."""
        before = self.square(x, y).get_attribute("data-s")
        self.touch("touchStart", self.centre(x, y))
        self.square(x, y).and_(self.find(f':not([data-s="{before}"])')).wait_for(timeout=PATIENCE)
        self.touch("touchEnd")

    def drag(self, start, by):
        self.touch("touchStart", start)
        for step in range(1, 6):
            self.touch("touchMove", (start[0] + by[0] * step / 5, start[1] + by[1] * step / 5))
        self.touch("touchEnd")

    @contextmanager
    def timers_stopped(self):
        """On a busy machine, a quick gesture would otherwise last long enough to be a hold."""
        self.where.evaluate(STOP_TIMERS)
        yield
        self.where.evaluate("startTimers()")

    def settle(self):
        """Let input that is on its way arrive."""
        self.where.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def do(self, command):
        self.find(f"[data-do={command}]:visible").first.click()

    def open_setup(self, section=None):
        self.do("setup")
        self.find("#setup[open]").wait_for()
        if section and self.find(f"[data-section={section}]:not([open])").count():
            self.find(f"[data-section={section}] > summary").click()

    def close_setup(self):
        self.find("#setup [data-close]").click()

    def choose(self, option, value=True):
        self.open_setup("options")
        control = self.find(f"[data-option={option}]")
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.close_setup()

    def clear(self, layout, press=None):
        """Open every safe square that is still hidden."""
        for y, row in enumerate(layout.split() if isinstance(layout, str) else layout):
            for x, sign in enumerate(row):
                if sign == "." and self.square(x, y).get_attribute("data-s") == "#":
                    (press or self.click)(x, y)
