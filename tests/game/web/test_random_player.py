"""A player who does anything at all must meet no console error and no stuck state."""

import random

import pytest

from tests.support.boards import SMALL
from tests.support.player import PHONE

pytestmark = pytest.mark.long

KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageDown Space Enter f f f h p p + - Escape"
SIZES = [(320, 568), (360, 640), (640, 360), (900, 700)]
LEVELS = ["easy", "medium", "hard", "expert", "superhuman"]
STATUSES = {"ready", "dealing", "playing", "paused", "disarming", "won", "lost", "replaying"}

SOUND = """() => {
  const { rows, status } = pencilMines.state();
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  return {
    status,
    shown: document.querySelector("[data-game]").dataset.status,
    wrong: rows ? cells.filter(({ dataset: { x, y, s } }) => rows[y][x] != s).length : 0,
    stops: cells.filter((cell) => cell.hasAttribute("tabindex")).length,
  };
}"""
# A player who wanders off the page tests nothing more.
STAY = """addEventListener("DOMContentLoaded", () => {
  const exits = document.querySelectorAll("a, select, [data-records-file], #embed");
  for (const exit of exits) exit.inert = true;
  // A reason's and a review's links come later.
  addEventListener("click", (event) => event.target.closest?.("a") && event.preventDefault());
})"""


class Monkey:
    def __init__(self, player, seed):
        self.player, self.page, self.chance = player, player.page, random.Random(seed)
        self.actions = {
            self.tap: 300,
            self.click: 200,
            self.key: 350,
            self.mouse_drag: 30,
            self.drag: 15,
            self.pinch: 8,
            self.hold: 8,
            self.wheel: 15,
            self.resize: 8,
            self.come_back: 30,
            self.change_level: 4,
            self.reload: 2,
        }

    def act(self):
        self.chance.choices(list(self.actions), self.actions.values())[0]()

    def point(self):
        size = self.page.viewport_size
        return tuple(self.chance.uniform(30, size[side] - 30) for side in ("width", "height"))

    def tap(self):
        self.page.touchscreen.tap(*self.point())

    def click(self):
        self.page.mouse.click(*self.point(), button=self.chance.choice(["left", "left", "right"]))

    def key(self):
        self.player.keys(self.chance.choice(KEYS.split()))

    def mouse_drag(self):
        self.page.mouse.move(*self.point())
        self.page.mouse.down()
        self.page.mouse.move(*self.point())
        self.page.mouse.up()

    def drag(self):
        self.player.drag(self.point(), (self.chance.uniform(-25, 25), self.chance.uniform(-90, 90)))

    def pinch(self):
        x, y = self.point()
        self.player.touch("touchStart", (x - 15, y), (x + 15, y))
        reach = self.chance.uniform(5, 29)
        self.player.touch("touchMove", (x - reach, y), (x + reach, y))
        self.player.touch("touchEnd")

    def hold(self):
        self.player.touch("touchStart", self.point())
        self.page.wait_for_timeout(400)
        self.player.touch("touchEnd")

    def wheel(self):
        self.page.mouse.wheel(0, self.chance.uniform(-200, 200))

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def come_back(self):
        self.page.evaluate("""() => {
            document.querySelector("dialog[open]")?.close();
            document.querySelector("[role=gridcell][tabindex]").focus();
            scrollTo(0, 0);
        }""")

    def change_level(self):
        self.player.call("newGame", {"level": self.chance.choice(LEVELS)})

    def reload(self):
        self.player.reload()


def wander(visit, inputs, seed):
    player = visit(device=PHONE, before=STAY)
    monkey = Monkey(player, seed)
    for count in range(inputs):
        monkey.act()
        if count % 20 == 0:
            seen = player.page.evaluate(SOUND)
            assert seen["status"] == seen["shown"] and seen["status"] in STATUSES, count
            assert (seen["wrong"], seen["stops"]) == (0, 1), count
    monkey.come_back()
    player.lay(SMALL, start=(0, 0))
    player.square(0, 0).focus()
    player.keys("PageDown", "Enter", "ArrowRight", "Enter", "End", "Enter", "ArrowLeft", "Enter")
    assert player.status == "won"


def test_five_hundred_inputs_leave_the_game_sound(visit):
    wander(visit, 500, seed=1)


def test_so_do_ten_thousand(visit):
    wander(visit, 10_000, seed=2)
