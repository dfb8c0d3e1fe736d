"""Where on the screen a finger can meet a square, or miss every one."""

IN_VIEW = """() => {
  const view = document.querySelector(".window").getBoundingClientRect();
  return [...document.querySelectorAll("[role=gridcell]")].flatMap((square) => {
    const { left, top, right, bottom, width } = square.getBoundingClientRect();
    const shows = left >= Math.max(0, view.left) - 0.5 && top >= Math.max(0, view.top) - 0.5
      && right <= Math.min(innerWidth, view.right) + 0.5
      && bottom <= Math.min(innerHeight, view.bottom) + 0.5;
    return shows ? [[+square.dataset.x, +square.dataset.y, left, top, width]] : [];
  });
}"""
UNCOVERED = """(point) => !!document.elementFromPoint(...point)?.closest("[role=gridcell]")"""
BARE_PAPER = """() => {
  const isBare = (x, y) => !document.elementFromPoint(x, y)?.closest(".table, a, button, summary");
  const found = [];
  for (let y = 10; y < innerHeight; y += 30) {
    for (let x = 10; x < innerWidth; x += 68) {
      if ([-8, 8].every((dx) => [-8, 8].every((dy) => isBare(x + dx, y + dy)))) found.push([x, y]);
    }
  }
  return found;
}"""


class Aim:
    """The view as it is now. Make a new one when it has moved."""

    def __init__(self, player, random):
        self._player, self._random = player, random
        found = player.where.evaluate(IN_VIEW)
        self._corners = {(x, y): (left, top) for x, y, left, top, _ in found}
        self.square_size = found[0][-1]
        self.squares = sorted(self._corners)
        lefts, tops = zip(*self._corners.values(), strict=True)
        self.middle = tuple((min(at) + max(at) + self.square_size) / 2 for at in (lefts, tops))
        self._bare_paper = None

    def point_in(self, square):
        """Often only just inside an edge. None where a control lies over the square."""
        point = [start + self._depth() for start in self._corners[square]]
        return point if self._player.where.evaluate(UNCOVERED, point) else None

    def point_beside_the_board(self):
        self._bare_paper = self._bare_paper or self._player.where.evaluate(BARE_PAPER)
        return self._random.choice(self._bare_paper)

    def _depth(self):
        size, edge = self.square_size, self._random.uniform(1, 2)
        anywhere = self._random.uniform(2, size - 2)
        return self._random.choice([edge, size - edge, anywhere, anywhere])
