"""Each language fits a small phone, and the page is sound for assistive technology."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from pencil_mines.rules.levels import LEVELS
from pencil_mines_builder.languages import SHIPPED
from tests.support.boards import SMALL
from tests.support.player import NARROW, PHONE
from tests.support.serving import serve
from tests.support.sites import build_site
from tests.support.viewer import Viewer

# Controls whose words spill out of them, and anything that sticks out of the screen.
MISFITS = """() => [...document.querySelectorAll("button, summary, h1, h2, p, table, .dialog-body")]
  .filter((part) => part.checkVisibility() && !part.matches(".unseen"))
  .filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    // The level's button hides what a long name leaves no room for.
    const isButton = part.matches("button:not(.level)");
    const spills = isButton && part.scrollHeight > part.clientHeight + 3;
    return spills || left < -1 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 1;
  })
  .map((part) => part.textContent.trim().slice(0, 40))"""
# Words of the game's buttons that are broken across lines, in scripts that space their words.
BROKEN_WORDS = """() => [...document.querySelectorAll(".game button, .game button *, .records th")]
  .filter((part) => part.checkVisibility() && !part.closest(".unseen"))
  .flatMap((part) => [...part.childNodes].filter((node) => node.nodeType == Node.TEXT_NODE))
  .flatMap((node) => [...node.data.matchAll(/[\\p{sc=Latn}\\p{sc=Cyrl}]+/gu)].filter((word) => {
    const range = new Range();
    range.setStart(node, word.index + 1); // the first letter's box may hold a soft hyphen
    range.setEnd(node, word.index + word[0].length);
    return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
  }))
  .map((word) => word[0])"""
# The names that the level's button would cut off, or break elsewhere than at a space or a hyphen.
BROKEN_NAMES = """(levels) => {
  const { text } = JSON.parse(document.querySelector("#page-data").textContent);
  const name = document.querySelector("[data-part=level-name]");
  const shown = name.textContent;
  const broken = levels.map((level) => text["level." + level]).filter((words) => {
    name.textContent = words;
    const lines = Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight));
    return lines > (/[ \u00ad-]/.test(words) ? 2 : 1);
  });
  name.textContent = shown;
  return broken;
}"""
# Sections that are closed or out of sight are not laid out, and would escape every check.
UNFOLD = """() => {
  const all = (selector) => document.querySelectorAll(selector);
  for (const part of all("#setup details, #questions details")) part.open = true;
  for (const part of all("section, nav")) part.style.contentVisibility = "visible";
}"""


def tour(player):
    """Go through the game's states, pausing in each."""
    player.page.evaluate(UNFOLD)
    yield "ready"
    player.lay(SMALL, start=(0, 0))
    player.call("hint")
    yield "hint"
    player.tap(0, 2)
    yield "lost"
    player.do("review")
    viewer = Viewer(player).wait()
    viewer.do("later")
    viewer.find("[data-summary] summary").click()
    yield "review"
    viewer.do("close")
    player.do("undo")
    player.clear(SMALL, player.tap)
    assert player.status == "won"
    yield "won"
    player.open_setup()
    yield "setup"


@pytest.mark.parametrize(
    "tag",
    [
        tag if tag in ("en", "de", "ja", "ar") else pytest.param(tag, marks=pytest.mark.long)
        for tag in SHIPPED
    ],
)
def test_a_language_plays_and_fits_320_pixels(visit, tag):
    player = visit(f"{tag.lower()}/index.html", device=NARROW, locale=tag)
    direction = "rtl" if tag in ("ar", "fa", "he") else "ltr"
    assert [player.find("html").get_attribute(name) for name in ("lang", "dir")] == [tag, direction]
    assert player.page.evaluate(BROKEN_NAMES, [*LEVELS, "daily", "custom"]) == []
    player.tap(3, 4)
    player.wait_until("state.opened > 0")
    player.do("new-game")
    for state in tour(player):
        assert player.page.evaluate("document.documentElement.scrollWidth") == 320, state
        assert player.page.evaluate(MISFITS) == [], state
        assert player.page.evaluate(BROKEN_WORDS) == [], state


@pytest.mark.parametrize("pseudo", ["ltr", "rtl"])
@pytest.mark.long
def test_a_pseudo_language_shows_no_english_and_no_sideways_scroll(visit, pseudo, runtime):
    with serve(build_site(languages=("en",), pseudo=pseudo, title="42", runtime=runtime)) as url:
        player = visit(url, device=PHONE)
        for state in tour(player):
            words = player.page.evaluate("""() => document.body.innerText + [
                ...document.querySelectorAll("[aria-label], [title]")
            ].map((part) => ` ${part.ariaLabel ?? ""} ${part.title ?? ""}`).join("")""")
            assert re.findall("[A-Za-z]{4,}", words) == [], state
            assert player.page.evaluate("document.documentElement.scrollWidth") == 360, state
        player.page.close()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("path", ["en/index.html", "ar/index.html", "en/embed/index.html"])
@pytest.mark.long
def test_axe_reports_nothing(visit, path, scheme):
    player = visit(path, device=PHONE, color_scheme=scheme, locale="de")
    for state in tour(player):
        if state in ("hint", "review", "won", "setup"):
            found = Axe().run(player.page).response["violations"]
            assert [(v["id"], v["nodes"][0]["html"]) for v in found] == [], state


def test_easy_and_its_controls_fit_a_small_phone_and_hard_fits_its_width(visit):
    player = visit(device=PHONE)
    game = player.find("[data-game]").bounding_box()
    assert game["y"] + game["height"] <= 640
    for button in player.find("[data-game] button:visible").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    player.call("newGame", {"level": "hard"})
    assert player.find(".window").evaluate("(view) => view.scrollWidth == view.clientWidth")


def test_prompts_and_results_never_move_the_board(visit):
    player = visit(device=PHONE)
    places = {state: player.find(".board").bounding_box() for state in tour(player)}
    assert places["hint"] == places["lost"] == places["won"]
