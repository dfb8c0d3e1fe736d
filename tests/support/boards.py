"""Layouts and page scripts that several tests share."""

from pencil_mines import Position, hint

# Opened at (0, 0):  00000
#                    11011
#                    #212#
#                    #####
SMALL = "..... ..... *...* ..*.."
OPENED = ["00000", "11011", "#212#", "#####"]

# Opened at (0, 0), either square of the right column may be the mine.
COIN_TOSS = "..* ..."

# The game's clock stands still until a test calls `pass(ms)`, so no test depends on wall time.
HELD_CLOCK = """(() => {
  let now = 0;
  performance.now = () => now;
  window.pass = (ms) => { now += ms; };
})()"""

# The red, green and blue of each pixel that a large board's tiles have painted under a square.
PAINTED = """([x, y]) => {
  const cell = document.querySelector(`[data-x="${x}"][data-y="${y}"]`).getBoundingClientRect();
  const colours = [];
  for (const tile of document.querySelectorAll(".tiles canvas")) {
    const box = tile.getBoundingClientRect(), scale = tile.width / box.width;
    const place = [cell.x - box.x, cell.y - box.y, cell.width, cell.width].map((n) => n * scale);
    const { data } = tile.getContext("2d").getImageData(...place);
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3]) colours.push([...data.slice(at, at + 3)]);
    }
  }
  return colours;
}"""

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def dealt(player, start, seed=7):
    """Start an Easy game by its seed, and return the layout that it will have."""
    player.call("newGame", {"level": "easy", "seed": seed})
    order = {"width": 8, "height": 10, "mines": 10, "start": list(start), "seed": seed}
    return player.call("deal", order)


def first_mine(layout):
    return next((row.index("*"), y) for y, row in enumerate(layout) if "*" in row)


def win_by_reasoning(player):
    """Win the game in progress without aid: the hints are worked out here, not in the page."""
    state = player.state
    while state["status"] == "playing":
        found = hint(Position.from_rows(state["rows"], state["mines"]))
        state = player.call("flag" if found.is_mine else "reveal", *found.square)
    assert state["status"] == "won"
