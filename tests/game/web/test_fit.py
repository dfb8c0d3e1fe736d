"""The phone levels show whole, with their counters and tools, on real phones either way up."""

import pytest

from pencil_mines.rules.levels import LEVELS, PHONE_LEVELS
from tests.support.player import phone

# What the browser's bars leave of the screen, upright and on its side.
PHONES = {
    "iPhone SE of 2016": ((320, 454), (568, 232)),
    "iPhone SE of 2022": ((375, 548), (667, 331)),
    "iPhone 13 mini": ((375, 629), (712, 325)),
    "iPhone 14": ((390, 664), (750, 340)),
    "iPhone 15": ((393, 659), (734, 343)),
    "iPhone 15 Pro Max": ((430, 739), (814, 380)),
    "Galaxy S5": ((360, 560), (640, 280)),
    "Galaxy S9, large text": ((320, 530), (610, 240)),
    "Galaxy S23": ((360, 650), (732, 280)),
    "Galaxy Z Fold, closed": ((344, 750), (834, 264)),
    "Pixel 5": ((393, 727), (802, 293)),
    "Pixel 7": ((412, 839), (863, 360)),
}

# Whatever is off the screen, cut off, or under something else.
HIDDEN_PARTS = """() => {
  const parts = ".board, .readings, [data-game] :is(button, .to-rules), .line > [role=status]";
  const shown = [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility());
  return shown.filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const points = [left + 4, right - 4].flatMap((x) => [[x, top + 4], [x, bottom - 4]]);
    const shows = (point) => part.contains(document.elementFromPoint(...point));
    return bottom - top > 8 && !points.every(shows);
  }).map((part) => part.className + " " + part.textContent.trim().slice(0, 30));
}"""


def moments(player, level):
    """Go through a game, pausing wherever the words or the buttons are different."""
    order = {"width": level.width, "height": level.height, "mines": level.mines, "seed": 1}
    layout = player.call("deal", order | {"start": [3, 3]})
    player.call("newGame", {"level": level.name, "seed": 1})
    yield "ready"
    player.call("reveal", 3, 3)
    player.call("hint")
    yield "hint"
    player.call("reveal", layout[-1].find("*"), level.height - 1)
    assert player.status == "lost"
    yield "lost"


@pytest.mark.parametrize("way", [0, 1], ids=["upright", "on its side"])
@pytest.mark.parametrize("name", PHONES)
@pytest.mark.long
def test_easy_medium_and_hard_show_whole_with_everything_around_them(visit, name, way):
    player = visit(device=phone(*PHONES[name][way]))
    assert player.page.evaluate(HIDDEN_PARTS) == []
    for level in PHONE_LEVELS:
        for moment in moments(player, level):
            assert player.page.evaluate(HIDDEN_PARTS) == [], (level.name, moment)
        assert player.square_size >= 18


@pytest.mark.parametrize(("level", "size"), [("hard", (640, 360)), ("medium", (740, 340))])
def test_a_board_shows_whole_in_a_low_window(visit, level, size):
    player = visit(device=phone(*size))
    for moment in moments(player, LEVELS[level]):
        assert player.page.evaluate(HIDDEN_PARTS) == [], moment


@pytest.mark.parametrize("size", [(915, 412), (412, 839), (360, 560)])
def test_experts_squares_are_large_enough_to_hit(visit, size):
    assert visit("?level=expert", device=phone(*size)).square_size >= 22


def test_a_browser_without_container_units_shows_the_same_whole_board(visit):
    def without_the_unit(route):
        route.fulfill(body=route.fetch().text().replace("cqw", "unknown"), content_type="text/css")

    player = visit("?level=hard", device=phone(360, 740))
    size = player.square_size
    player.page.route("**/assets/*.css", without_the_unit)
    sheet = player.reload().find(".sheet")
    assert sheet.evaluate("(it) => getComputedStyle(it).containerType") == "normal"
    assert player.square_size == size and not player.find("[data-pans]").count()


def test_there_is_room_between_new_game_and_the_top_row(visit):
    player = visit("?level=hard", device=phone(360, 560))
    button = player.find(".counters [data-do=new-game]").bounding_box()
    assert player.square(11, 0).bounding_box()["y"] - button["y"] - button["height"] >= 10
