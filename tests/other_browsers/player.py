"""The page object, over WebDriver."""

import time

PATIENCE = 60  # seconds; generous, because the machine may be busy
# WebDriver's names for keys.
CONTROL, RIGHT, DOWN, ENTER, ESCAPE = "\ue009", "\ue014", "\ue015", "\ue007", "\ue00c"

# WebDriver has no common way to read a console, so each page keeps its own list.
ERROR_TRAP = b"""<script>
window.pageErrors = [];
addEventListener("error", (e) => pageErrors.push(e.message || e.target.outerHTML), true);
addEventListener("unhandledrejection", (e) => pageErrors.push(String(e.reason)));
addEventListener("securitypolicyviolation", (e) => pageErrors.push(`CSP: ${e.blockedURI}`));
console.error = (...words) => pageErrors.push(words.join(" "));
</script>"""


class Player:
    def __init__(self, driver, actions):
        self.driver = driver
        self.actions = actions  # gives a new chain of input
        self._earlier_errors = []

    def go(self, url):
        self.driver.get(url)
        self.wait_until_playable()

    def go_into_frame(self, url):
        self.driver.get(url)
        self.driver.switch_to.frame(self.find("iframe"))
        self.wait_until_playable()

    def reload(self):
        self._earlier_errors = self.errors
        self.driver.refresh()
        self.wait_until_playable()

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_until(self, look, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            assert time.monotonic() < deadline, f"waited in vain for {what}"
            time.sleep(0.05)
        return found

    def wait_until_playable(self):
        self.find("[data-game]:not([data-status=loading])")

    def wait_for(self, status):
        self.find(f"[data-game][data-status={status}]")

    def wait_to_be_told(self, words, where=".line > [role=status]"):
        """Also in words for screen readers, which WebKit's driver leaves out of `text`."""
        line = self.find(where)
        self.wait_until(lambda: words in line.get_property("textContent"), repr(words))

    def call(self, name, *arguments):
        return self.evaluate(f"pencilMines.{name}(...arguments)", *arguments)

    # Seeing

    @property
    def state(self):
        return self.call("state")

    @property
    def errors(self):
        return self._earlier_errors + self.evaluate("pageErrors")

    @property
    def drawn(self):
        """The squares in the page, as rows."""
        return self.evaluate("""[...document.querySelectorAll(".patch > div")]
            .map((row) => [...row.children].map((cell) => cell.dataset.s).join(""))""")

    def find(self, selector):
        """The first visible match, once there is one."""
        script = """[...document.querySelectorAll(arguments[0])]
            .find((each) => each.checkVisibility({ visibilityProperty: true }))"""
        return self.wait_until(lambda: self.evaluate(script, selector), selector)

    def square(self, x, y, showing=None):
        sign = f'[data-s="{showing}"]' if showing else ""
        return self.find(f'[role=gridcell][data-x="{x}"][data-y="{y}"]{sign}')

    # Real input

    def click(self, x, y):
        self.square(x, y).click()

    def right_click(self, x, y):
        """WebKit's driver never lets the right button go, so this must be a test's last click."""
        self.actions().context_click(self.square(x, y)).perform()

    def flag(self, x, y):
        """By Control-click, as on a Mac."""
        self.actions().key_down(CONTROL).click(self.square(x, y)).key_up(CONTROL).perform()
        self.square(x, y, showing="F")

    def keys(self, *keys):
        self.actions().send_keys(*keys).perform()

    def press(self, selector):
        """WebKit's driver does not scroll to what is partly in view, and then misses it."""
        element = self.find(selector)
        how = {"block": "nearest", "behavior": "instant"}
        self.evaluate("arguments[0].scrollIntoView(arguments[1])", element, how)
        element.click()

    def do(self, command):
        self.press(f"[data-do={command}]")

    def open_setup(self, section):
        self.do("setup")
        self.press(f"#setup [data-section={section}] > summary")
