"""The solver's page, by touch, mouse and keys."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from pencil_mines.sharing.position_code import encode_position
from pencil_mines.sharing.position_entry import Entry
from pencil_mines_builder.languages import SHIPPED
from tests.game.judges import Sat, brute_force_odds
from tests.game.reasoning.test_analysis import played
from tests.game.web.test_every_page import MISFITS
from tests.support.fingers import HOLD_MS, Hand
from tests.support.player import DESKTOP, NARROW, PHONE, Player
from tests.support.serving import serve
from tests.support.sites import build_site

ONE_TWO_ONE = ["121", "###"]
GUESS = ["1###", "####"]
MARKS = """() => [...document.querySelectorAll("[data-mark]")]
  .map(({ dataset }) => [+dataset.x, +dataset.y, dataset.mark])"""
UNFOLD = """() => {
  document.querySelector(".paste").open = true;
  document.querySelector(".study > section").style.contentVisibility = "visible";
}"""
SMALLEST_CONTROL = """() => Math.min(...[...document.querySelectorAll(".solver :is(button, input)")]
  .filter((part) => part.checkVisibility())
  .flatMap((part) => [part.offsetWidth, part.offsetHeight]))"""


class Solver(Player):
    def wait_until_playable(self):
        self.find(".solver:not([data-state=loading], [data-state=working])").wait_for()
        return self

    @property
    def summary(self):
        self.wait_until_playable()
        return re.sub("[\u2066-\u2069]", "", self.find("[data-part=summary]").inner_text())

    @property
    def reason(self):
        self.wait_until_playable()
        return self.find("[data-reason] > p").text_content()

    @property
    def marks(self):
        self.wait_until_playable()
        return {(x, y): mark for x, y, mark in self.page.evaluate(MARKS)}

    def field(self, name):
        return self.find(f"[data-size={name}]")

    def retype(self, name, text):
        self.field(name).click()
        self.keys("Control+a", "Delete")
        self.page.keyboard.type(text)

    def tool(self, sign):
        return self.find(f'.palette [value="{sign}"]')

    def paste(self, text):
        if not self.find(".paste[open]").count():
            self.find(".paste summary").click()
        self.find(".paste textarea").fill(text)
        self.do("read")


def fragment(rows, mines=None):
    return "#position=" + encode_position(Entry(rows, mines))


@pytest.fixture
def solver(visit, site):
    def solver(end="", tag="en", at=site, **options):
        return Solver(visit(wait=False, **options).page).go(f"{at}{tag}/solver/{end}")

    return solver


def test_a_position_is_entered_by_touch_and_solved(solver):
    page = solver(device=PHONE)
    page.retype("width", "3")
    page.retype("height", "2")
    page.tap(0, 0)
    page.tap(2, 0)
    page.tool("2").tap()
    page.tap(1, 0)
    page.tool("0").tap()
    for x in (1, 0, 0, 1):  # a second tap rubs out
        page.tap(x, 1)
    assert page.drawn == ONE_TWO_ONE
    assert page.marks == {(0, 1): "mine", (1, 1): "safe", (2, 1): "mine"}
    assert page.summary.startswith("1 ringed square is safe. 2 crossed squares are mines. Exact")
    Hand(page.page).press(page.centre(1, 1), HOLD_MS)
    page.find('[role=gridcell][data-s="F"]').wait_for()
    assert "1 ringed flag is wrong." in page.summary
    page.tool("why").tap()
    page.tap(0, 1)
    assert page.reason and page.drawn == ["121", "#F#"]
    assert page.page.evaluate("Object.keys(localStorage)") == ["testLoads"]
    assert page.page.evaluate("[sessionStorage.length, document.cookie]") == [0, ""]


def test_the_keyboard_alone_does_it_all(solver):
    page = solver()
    while not page.field("width").evaluate("(field) => field == document.activeElement"):
        page.keys("Tab")
    page.keys("3", "Tab", "2", "Tab", "2", "Tab", "Tab")
    page.keys("1", "2", "7", "Backspace", "1", "f", "h", "8", "Control+z")
    assert page.drawn == ["121", "F##"]
    assert page.marks == {(0, 1): "known", (1, 1): "safe", (2, 1): "mine"}
    page.keys("w")
    assert page.reason
    assert page.find("[data-part=speech]").inner_text() == "Column 3, row 2: hidden, must be a mine"
    page.keys("Tab", "Tab", "Enter")
    assert page.find("[data-part=speech]").inner_text() == "Column 2, row 2: hidden, safe"


def test_each_proved_square_has_a_reason_and_the_results_come_back(solver):
    page = solver()
    page.do("example")
    marks, facts = page.marks, Sat(page.drawn, 10).provable()
    assert {square: mark != "safe" for square, mark in marks.items()} == facts
    places = set()
    for _ in facts:
        page.do("next")
        assert page.reason and not page.summary
        places.add(page.find("[data-part=speech]").inner_text())
    assert len(places) == len(facts)
    page.do("all")
    assert (page.marks, page.reason) == (marks, "")


def test_the_odds_are_exact_and_can_be_hidden(solver):
    page = solver(fragment(GUESS, 2))
    assert page.marks == {(2, 0): "safest"}
    assert page.summary == (
        "No square is provably safe. "
        "The dashed ring marks the best guess, with a 25% chance of a mine."
    )
    for square, chance in brute_force_odds(GUESS, 2).items():
        if square != (2, 0):
            assert page.square(*square).text_content() == str(round(chance * 100))
    page.do("odds")
    assert page.find("[data-odds]").count() == 0
    page.tool("why").click()
    page.click(1, 1)
    assert page.summary == "Nothing proves this square. Its chance of a mine is 33%."


def test_an_impossible_position_shows_what_is_at_fault(solver):
    page = solver(fragment(["14###1", "######"]))
    assert page.marks == {(0, 0): "conflict", (1, 0): "conflict"}
    assert page.square(1, 0).get_attribute("aria-label") == "4, in conflict"
    page.click(1, 0)
    page.retype("mines", "9")
    assert page.summary.endswith("What would fit: 2–4")


def test_resizing_and_clearing_lose_nothing(solver):
    page = solver(fragment(ONE_TWO_ONE))
    page.retype("width", "12")  # by way of 1
    assert page.drawn == ["121" + "#" * 9, "#" * 12]
    page.page.keyboard.type("3")
    assert page.find("#size-note").inner_text() == "The width must be from 1 to 100."
    page.do("clear")
    assert page.drawn == ["#" * 12] * 2
    page.do("undo")
    page.do("undo")
    assert (page.drawn, page.field("width").input_value()) == (ONE_TWO_ONE, "3")
    page.field("level").select_option("expert")
    assert (page.drawn[0], page.field("mines").input_value()) == ("121" + "#" * 27, "99")


def test_text_and_files_are_read_and_a_fault_changes_nothing(solver):
    page = solver(permissions=["clipboard-read", "clipboard-write"])
    page.paste("1, 2, 1\n?, ?, ?")
    assert page.drawn == ONE_TWO_ONE
    page.paste("1##\n#<#")
    assert page.find("#paste-note").inner_text().startswith("Line 2, column 2: “\u2068<\u2069”")
    assert page.drawn == ONE_TWO_ONE
    with page.page.expect_file_chooser() as choosing:
        page.do("file")
    content = "4x2x2\r\n1HHH\r\nHHHH\r\n".encode("utf-16")
    choosing.value.set_files({"name": "a.mine", "mimeType": "text/plain", "buffer": content})
    page.find("[data-mark=safest]").wait_for()
    assert (page.drawn, page.field("mines").input_value()) == (GUESS, "2")
    page.page.evaluate("navigator.clipboard.writeText('1#')")
    page.keys("Control+v")
    assert page.drawn == ["1#"]


def test_the_position_survives_a_reload_a_language_and_a_link(solver):
    page = solver("#theme=dark", permissions=["clipboard-read", "clipboard-write"])
    page.click(4, 4)
    drawn = page.drawn
    assert page.reload().drawn == drawn
    assert page.find("[data-do=undo]").get_attribute("aria-disabled") == "true"
    page.find("[data-menu=languages] summary").click()
    page.find(".languages [lang=de]").click()
    page.page.wait_for_url("**/de/solver/**")
    assert page.wait_until_playable().drawn == drawn
    assert page.find("html").get_attribute("data-theme") == "dark"
    page.do("copy")
    link = page.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("/de/solver/index.html" + fragment(drawn))
    page.do("clear")
    page.paste(link)
    assert page.drawn == drawn


@pytest.mark.parametrize(
    ("end", "words"), [(fragment(GUESS)[:-1], "is damaged"), ("#position=2-x", "newer version")]
)
def test_a_link_that_cannot_be_read_says_so_and_is_kept(solver, end, words):
    page = solver(end)
    assert words in page.find("#link-fault").inner_text()
    assert page.page.url.endswith(end)


def test_expert_pans_on_a_small_phone_and_a_drag_writes_nothing(solver):
    page = solver(device=NARROW)
    page.field("level").select_option("expert")
    assert page.square_size >= 26
    page.drag(page.centre(8, 4), (-200, 0))
    page.page.wait_for_function("document.querySelector('.window').scrollLeft > 100")
    assert page.drawn == ["#" * 30] * 16
    page.go(page.page.url.split("#")[0] + "?again" + fragment(["#" * 30] * 15 + ["#" * 29 + "3"]))
    view, square = page.find(".window").bounding_box(), page.square(28, 14).bounding_box()
    assert view["x"] <= square["x"] < view["x"] + view["width"] <= 320


def test_a_pinch_zooms_and_writes_nothing(solver):
    page = solver(device=PHONE)
    size, hand = page.square_size, Hand(page.page)
    moving, still = hand.land(page.centre(5, 4)), hand.land(page.centre(3, 4))
    hand.move({moving: (60, 0)}, 100, 5)
    hand.lift(moving, still)
    page.settle()
    assert page.square_size > size
    assert page.drawn == ["#" * 9] * 9


def test_the_largest_position_is_solved_and_can_be_edited(solver):
    page = solver(fragment(played(1, 100, 100, 2000, 5000), 2000))
    assert re.match(r"[\d,]+ ringed squares are safe", page.summary)
    page.tool("8").click()
    page.find("[data-mark=safe][data-s=F]").first.click()
    assert set(page.marks.values()) == {"conflict"}


def test_a_position_past_the_work_limit_can_be_left_at_any_time(solver):
    page = solver()
    page.paste("\n".join(["#" * 61, "#3" * 30 + "#"] * 30 + ["#" * 61]))
    page.page.get_by_text(re.compile("Working it out|too complex")).wait_for()
    page.do("example")
    assert "ringed squares are safe" in page.summary


def tour(page):
    page.do("example")
    yield "solved"
    page.do("next")
    assert page.reason
    yield "reason"
    page.paste("14#\n###")
    page.do("copy")
    page.paste("1z")
    yield "faults"


@pytest.mark.long
def test_every_language_fits_320_pixels(solver, site):
    page = solver(device=NARROW)
    for tag in SHIPPED:
        page.go(f"{site}{tag.lower()}/solver/" + fragment(["121#", "#F##"], 2))
        page.page.evaluate(UNFOLD)
        misfits = page.page.evaluate(MISFITS)
        page.find("[data-do=next]").press("Enter")
        assert page.reason
        assert misfits + page.page.evaluate(MISFITS) == [], tag
        assert page.page.evaluate("document.documentElement.scrollWidth") == 320, tag
        assert page.page.evaluate(SMALLEST_CONTROL) >= 44, tag
        assert page.find(".palette .why").bounding_box()["height"] <= 44, tag


@pytest.mark.parametrize(("tag", "scheme"), [("en", "light"), ("ar", "dark")])
@pytest.mark.long
def test_axe_reports_nothing(solver, tag, scheme):
    page = solver(tag=tag, device=PHONE, color_scheme=scheme)
    for state in tour(page):
        found = Axe().run(page.page).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in found] == [], state


def test_the_text_reads_without_javascript(browser, site):
    with browser.new_context(java_script_enabled=False, **DESKTOP) as context:
        page = context.new_page()
        page.goto(site + "en/solver/")
        assert page.title().startswith("Minesweeper solver")
        assert page.get_by_text("up to 100 × 100").is_visible()


@pytest.mark.long
def test_it_runs_on_stock_brython(solver):
    with serve(build_site(languages=("en",), runtime="stock")) as url:
        page = solver(fragment(GUESS, 2), at=url)
        assert page.marks == {(2, 0): "safest"}
        page.retype("width", "5")
        page.paste("1 2 1\n# # #")
        page.keys("ArrowDown", "f")
        assert page.marks == {(0, 1): "known", (1, 1): "safe", (2, 1): "mine"}
        for _ in tour(page):
            pass
        assert page.find("#paste-note").inner_text().startswith("Line 1, column 2")
        page.page.close()
