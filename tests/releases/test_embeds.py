"""Embed code that was pasted into a blog, and never touched again."""

import pytest

from tests.releases.release import each_entry_of, known_to
from tests.releases.visitor import STEP_MS, hosting

pytestmark = pytest.mark.long

LISTEN = """() => {
  window.heard = [];
  for (const name of ["start", "win", "loss"]) {
    document.addEventListener(`pencil-mines:${name}`, ({ detail }) => heard.push([name, detail]));
  }
}"""
HOLDS_THE_GAME = "() => innerHeight >= document.documentElement.scrollHeight"


@each_entry_of("embeds.json")
def test_pasted_code_shows_a_new_reader_the_same_game(new_visitor, release, entry):
    with new_visitor() as reader:
        player = reader.arrive(entry["place"])
        assert known_to(entry["state"], reader.state()) == entry["state"]
        assert reader.look() == {"lang": entry["lang"], "theme": entry["theme"]}
        if "layout" in entry:
            assert reader.open_given_board() == {"start": entry["start"], "layout": entry["layout"]}
        else:
            reader.take("open 3 3")
            assert player.rows[3][3] == "0"


@pytest.mark.parametrize("script", ["today's", "cached"])
def test_the_element_tells_its_page_of_a_start_and_a_win(browser, todays_site, release, script):
    """A reader's browser may keep the release's `widget.js` after the site has moved on."""
    entry = release.read("embeds.json")["element with a board"]
    cached = {"widget.js": release.dist()["widget.js"]} if script == "cached" else {}
    with hosting(browser, todays_site | cached) as new_visitor, new_visitor() as reader:
        player = reader.arrive(entry["place"])
        player.page.evaluate(LISTEN)
        reader.take("open {} {}".format(*entry["start"]))
        reader.take("clear", entry["layout"])
        heard = player.page.wait_for_function("() => heard.length > 1 && heard").json_value()
        player.where.wait_for_function(HOLDS_THE_GAME)
    win = {"level": entry["state"]["level"], "elapsedMs": STEP_MS, "aided": False}
    assert [name for name, _ in heard] == ["start", "win"]
    assert known_to(win, heard[1][1]) == win
