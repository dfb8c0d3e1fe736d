"""The page object of a replay, and games to watch."""

from pencil_mines.sharing.replay_code import write_replay
from pencil_mines.steps import finish
from tests.game.played import replay_on

LAYOUT = "...... ...... .*..*. ...... *....*"
# The first square, a needless guess, a proved square, a flag and a blunder.
MOVES = "o,0,0 o,0,3 o,2,2 f,1,2 o,4,2 g,4,2"


def code_of(replay=None):
    return finish(write_replay(replay or replay_on(LAYOUT, MOVES)))


class Viewer:
    def __init__(self, player):
        self.player, self.find = player, player.find
        self.slider = self.find("[data-replay] input[type=range]")

    def wait(self):
        """Until every verdict is in."""
        self.find("[data-summary][aria-busy=false]:visible").wait_for()
        return self

    def button(self, name):
        return self.find(f"[data-replay-do={name}]")

    def do(self, *names):
        for name in names:
            self.button(name).click()

    def words(self, selector):
        return " ".join(self.find(selector).inner_text().split())

    @property
    def place(self):
        return int(self.slider.input_value())

    @property
    def verdict(self):
        return self.words("[data-verdict] b")

    @property
    def notes(self):
        return self.find(".marks i").evaluate_all("(all) => all.map((it) => it.dataset.note)")

    def squares(self, selector):
        """Those on the board that match, once there are any."""
        found = self.find(f"[role=gridcell]{selector}")
        found.first.wait_for()
        places = found.evaluate_all("(all) => all.map((it) => [+it.dataset.x, +it.dataset.y])")
        return [tuple(place) for place in places]

    def point_at(self, share):
        box = self.find(".marks").bounding_box()
        return box["x"] + box["width"] * share, self.slider.bounding_box()["y"] + 28
