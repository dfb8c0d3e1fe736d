"""A browser that visits the site and a blog, and the steps that its player can take.

The capture takes these steps in a release and writes down what it sees. The tests take them again.
"""

import re
from contextlib import closing, contextmanager

from tests.builder.hosting.playing import enter
from tests.support.boards import HELD_CLOCK
from tests.support.player import DESKTOP, PATIENCE, Player, watch_for_errors
from tests.support.serving import serve

# Links, embed code and the keys in storage all hold these addresses. The browser's proxy is a
# host on loopback, so they are the same on every run and nothing leaves the machine.
# The two share a domain, so the browser gives a frame the same storage as the site's own pages.
ORIGIN = "http://games.example.test"
SITE = f"{ORIGIN}/mines/"
BLOG = "http://blog.example.test/posts/"

STEP_MS = 730  # on the game's clock. Disarming allows four of these

OPEN_SQUARES = """async (squares) => {
  let state = pencilMines.state();
  for (const [x, y] of squares) {
    if (["won", "lost"].includes(state.status)) return;
    // A flag has to come off first, by way of a question mark if those are on.
    if (state.rows[y][x] == "F") state = await pencilMines.flag(x, y);
    if ("#?".includes(state.rows[y][x])) state = await pencilMines.reveal(x, y);
  }
}"""


def squares(rows, signs):
    return [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in signs]


@contextmanager
def hosting(browser, site):
    """Serves a built site, and yields the function that opens a new browser profile on it."""
    files = {f"mines/{name}": data for name, data in site.items()}

    @contextmanager
    def new_visitor(storage=None, locale="en-GB"):
        items = [{"name": key, "value": text} for key, text in (storage or {}).items()]
        context = browser.new_context(
            **DESKTOP,
            proxy={"server": proxy},
            locale=locale,
            timezone_id="UTC",
            storage_state={"cookies": [], "origins": [{"origin": ORIGIN, "localStorage": items}]},
        )
        with closing(context):
            context.set_default_timeout(PATIENCE)
            context.add_init_script(HELD_CLOCK)
            errors = watch_for_errors(context)
            yield Visitor(context, files)
        assert errors == []

    with serve(files, "/") as proxy:
        yield new_visitor


class Visitor:
    def __init__(self, context, files):
        self._context, self._files = context, files
        self._in_a_post = False
        self.player = None

    def arrive(self, place):
        """Open a new tab on a `date`: at an `address`, or at a `post` that holds embed `code`."""
        self.leave()
        page = self._context.new_page()
        page.add_init_script(f"Date.now = () => Date.parse('{place['date']}T12:00Z')")
        self._in_a_post = "post" in place
        if self._in_a_post:
            head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>'
            self._files[f"posts/{place['post']}"] = (head + place["code"]).encode()
        page.goto(BLOG + place["post"] if self._in_a_post else place["address"])
        return self._find_game(page)

    def leave(self):
        if self.player:
            self.player.page.goto("about:blank")  # a closed tab may get no pagehide
            self.player.page.close()
            self.player = None

    def storage(self):
        self.leave()
        origins = {each["origin"]: each for each in self._context.storage_state()["origins"]}
        return dict(sorted((i["name"], i["value"]) for i in origins[ORIGIN]["localStorage"]))

    def take(self, step, layout=None):
        """A step is a few words, such as "flag 3 4". Only "clear" needs the layout."""
        player = self.player
        player.where.evaluate(f"pass({STEP_MS})")
        match step.split():
            case ["open", x, y]:
                player.click(int(x), int(y))
            case ["flag", x, y]:
                player.click(int(x), int(y), "right")
            case ["press", command]:
                player.do(command)
            case ["resume"]:
                player.do("pause")
            case ["take-back"]:
                player.find("[data-part=offer]").click()
            case ["reload"]:
                player.page.reload()
                self._find_game(player.page)
            case ["clear"]:
                player.where.evaluate(OPEN_SQUARES, squares(layout, "."))
            case _:
                raise ValueError(f"there is no step {step!r}")
        self.player.wait_until("state.status != 'dealing'")

    def state(self):
        """With its rows on one line, which keeps the fixtures short."""
        state = self.player.state
        return state | {"rows": state["rows"] and " ".join(state["rows"])}

    def records(self):
        """Each level's figures, without the words around them, which may change."""
        self.player.open_setup("records")
        rows = self.player.find("[data-record]").evaluate_all(
            """(rows) => rows.map((row) => [
                row.dataset.record,
                [...row.querySelectorAll("td")].map((cell) => cell.textContent).join(" "),
            ])"""
        )
        records = {name: " ".join(re.findall(r"\d[\d:.]*", text)) for name, text in rows}
        daily = self.player.find("[data-standing=daily]").text_content()
        self.player.close_setup()
        return records | {"today": " ".join(re.findall(r"\d+:[\d.]+", daily))}

    def options(self):
        self.player.open_setup("options")
        controls = self.player.find("#setup :is([data-option], [data-mode])").evaluate_all(
            """(controls) => controls.map((control) => [
                control.dataset.option ?? control.dataset.mode,
                control.type == "checkbox" ? control.checked : control.value,
            ])"""
        )
        self.player.close_setup()
        return dict(controls) | {"offer": self.player.find("[data-language-offer]").is_visible()}

    def import_records(self, path):
        self.player.open_setup("records")
        self.player.find("#setup input[type=file]").set_input_files(path)
        self.player.find("#records-note:not(:empty)").wait_for()
        self.player.close_setup()

    def look(self):
        page = self.player.find("html")
        return {"lang": page.get_attribute("lang"), "theme": page.get_attribute("data-theme")}

    def open_given_board(self):
        """Its first square, and its mines as the end shows them. This ends the game."""
        start = self.first_square()
        self.player.click(*start)
        self.player.where.evaluate(OPEN_SQUARES, squares(self.player.rows, "#"))
        layout = [re.sub("[^*]", ".", re.sub("[!F]", "*", row)) for row in self.player.rows]
        return {"start": start, "layout": layout}

    def first_square(self):
        marked = self.player.find("[data-mark=start]")
        return [int(marked.get_attribute(f"data-{axis}")) for axis in "xy"]

    def _find_game(self, page):
        self.player = enter(page) if self._in_a_post else Player(page).wait_until_playable()
        return self.player
