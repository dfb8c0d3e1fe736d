"""Timed moves as choices for the range coder. Every detail here is part of the replay format.

A move is mostly near the last one, or else on a square that no move has been made on. Its kind
mostly follows from what that square is, and its wait is about as long as the player's others.
"""

from pencil_mines.errors import ImpossibleReplay
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import TimedMove
from pencil_mines.sharing.range_coder import Reader, Tally, Writer

KINDS = list("ocfqudgz")
KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
TIME_BITS = 40  # 34 years

# The ways to name a square: first the rings around the last one, from 0 squares away.
REACH = 5
UNUSED = REACH + 1
ANYWHERE = REACH + 2


def _ring(distance: int) -> list[tuple[int, int]]:
    side = range(-distance, distance + 1)
    return [(dx, dy) for dy in side for dx in side if max(abs(dx), abs(dy)) == distance]


class MoveCoder:
    """Writes or reads the moves of one game, in order. Square (x, y) is `y * width + x`."""

    def __init__(self, layout: Layout) -> None:
        self._grid = layout.grid
        self._area = layout.width * layout.height
        self._mined_rows = layout.grid.rows(layout.mined)
        self._rings = [_ring(distance) for distance in range(REACH + 1)]
        self._unused = _Unused(self._area)
        self._last_kinds: dict[int, int] = {}
        self._x = self._y = self._ms = 0
        self._ways = Tally(ANYWHERE + 1)
        self._kinds = [Tally(len(KINDS)) for _ in range(2 * len(KINDS) + 2)]
        self._waits = Tally(TIME_BITS + 1)

    def write(self, writer: Writer, timed: TimedMove) -> None:
        (kind, x, y), ms = timed
        self._check(x, y, ms)
        way, options, option = self._shortest_way(x, y)
        writer.choice(self._ways, way)
        writer.one_of(options, option)
        writer.choice(self._kinds_at(x, y), KIND_NUMBERS[kind])
        writer.number(self._waits, ms - self._ms)
        self._note(KIND_NUMBERS[kind], x, y, ms)

    def read(self, reader: Reader) -> TimedMove:
        way, width = reader.choice(self._ways), self._grid.width
        if way <= REACH:
            dx, dy = self._rings[way][reader.one_of(len(self._rings[way]))]
            x, y = self._x + dx, self._y + dy
        else:
            square = reader.one_of(self._unused.count if way == UNUSED else self._area)
            if way == UNUSED:
                square = self._unused.square_at(square)
            x, y = square % width, square // width
        self._check(x, y, self._ms)
        kind = reader.choice(self._kinds_at(x, y))
        ms = self._ms + reader.number(self._waits)
        self._check(x, y, ms)
        self._note(kind, x, y, ms)
        return (KINDS[kind], x, y), ms

    def _check(self, x: int, y: int, ms: int) -> None:
        if not self._grid.contains(x, y):
            raise ImpossibleReplay(f"This replay has a move at ({x}, {y}), which is off the board.")
        if ms < self._ms or ms.bit_length() > TIME_BITS:
            raise ImpossibleReplay(f"This replay's clock goes from {self._ms} to {ms} ms.")

    def _shortest_way(self, x: int, y: int) -> tuple[int, int, int]:
        """The way, how many squares it could name, and which of them this is."""
        square, weights = y * self._grid.width + x, self._ways.weights
        if square in self._last_kinds:
            way, options, option = ANYWHERE, self._area, square
        else:
            way, options, option = UNUSED, self._unused.count, self._unused.place_of(square)
        dx, dy = x - self._x, y - self._y
        distance = max(abs(dx), abs(dy))
        if distance <= REACH:
            ring = self._rings[distance]
            if weights[distance] * options >= weights[way] * len(ring):
                return distance, len(ring), ring.index((dx, dy))
        return way, options, option

    def _kinds_at(self, x: int, y: int) -> Tally:
        last = self._last_kinds.get(y * self._grid.width + x, len(KINDS))
        return self._kinds[2 * last + (self._mined_rows[y] >> x & 1)]

    def _note(self, kind: int, x: int, y: int, ms: int) -> None:
        square = y * self._grid.width + x
        if square not in self._last_kinds:
            self._unused.take(square)
        self._last_kinds[square] = kind
        self._x, self._y, self._ms = x, y, ms


class _Unused:
    """A list of squares, at first all in order. The last one fills the gap that another leaves.

    Only those that have moved are stored, so a huge board costs nothing to set up.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._squares: dict[int, int] = {}
        self._places: dict[int, int] = {}

    def square_at(self, place: int) -> int:
        return self._squares.get(place, place)

    def place_of(self, square: int) -> int:
        return self._places.get(square, square)

    def take(self, square: int) -> None:
        self.count -= 1
        gap, last = self.place_of(square), self.square_at(self.count)
        self._squares[gap], self._places[last] = last, gap
