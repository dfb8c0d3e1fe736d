"""Sets of squares, each held in one integer.

An operator costs Brython about the same for one bit as for thousands, so a rule is applied to all
squares at once, by shifts and masks, and never square by square.
"""

Squares = int
Square = tuple[int, int]

# Half of the (dx, dy) at which two numbers share two squares or more, the closest first.
PAIRS = ((1, 0), (0, 1), (1, 1), (-1, 1), (2, 0), (0, 2), (2, 1), (-2, 1), (1, 2), (-1, 2))

CACHED_GRIDS = 8
# Work that stays local is done on a band of rows about this many bits long.
BAND_BITS = 4096


class Grid:
    """A size of board. Square (x, y) is bit `y * stride + x`.

    Two spare bits end each row, so that a shift by one or two columns never wraps.

    >>> grid = Grid.of(3, 2)
    >>> grid.places(grid.around(grid.square(0, 0)))
    [(0, 0), (1, 0), (0, 1), (1, 1)]
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 2
        self.bits = self.stride * height
        self.all: Squares = int(("00" + "1" * width) * height, 2)
        self._band_step = self.stride * max(1, BAND_BITS // self.stride)

    @staticmethod
    def of(width: int, height: int) -> "Grid":
        """The grid of that size, shared with its other recent users."""
        for grid in _recent:
            if grid.width == width and grid.height == height:
                return grid
        _recent.insert(0, Grid(width, height))
        del _recent[CACHED_GRIDS:]
        return _recent[0]

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def square(self, x: int, y: int) -> Squares:
        return 1 << y * self.stride + x

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> Squares:
        row = (1 << right) - (1 << left)
        return join([row] * (bottom - top), self.stride) << top * self.stride

    def around(self, squares: Squares) -> Squares:
        """Those squares and all their neighbours."""
        stride = self.stride
        row = squares | squares << 1 | squares >> 1
        return (row | row << stride | row >> stride) & self.all

    def places(self, squares: Squares) -> list[Square]:
        """Each square as (x, y), in reading order."""
        stride = self.stride
        return [(index % stride, index // stride) for index in indices(squares)]

    def rows(self, squares: Squares) -> list[int]:
        """The squares of each row, with column x as bit x."""
        return split(squares, self.stride, self.height)

    def spread(self, seeds: Squares, through: Squares) -> Squares:
        """The seeds, and the connected parts of `through` that they lie in."""
        step = self._band_step
        if self.bits <= step:
            return seeds | self._flood(seeds & through, through)

        # Each band shares its last row with the next, and passes on what it reaches there.
        one_band = (1 << step + self.stride) - 1
        first_row = (1 << self.stride) - 1
        waiting = self._bands_of(seeds & through)
        reached: dict[int, Squares] = {}
        while waiting:
            start, arrivals = waiting.pop()
            before = reached.get(start, 0)
            if arrivals | before == before:
                continue
            found = self._flood(arrivals, through >> start & one_band ^ before) | before
            reached[start] = found
            if start and (found ^ before) & first_row:
                waiting.append((start - step, (found & first_row) << step))
            if (found ^ before) >> step:
                waiting.append((start + step, found >> step))
        for start, found in reached.items():
            seeds = seeds | found << start
        return seeds

    def _bands_of(self, squares: Squares) -> list[tuple[int, Squares]]:
        """Each band that holds some of the squares: its first bit, and those squares."""
        bands = []
        while squares:
            start = (squares.bit_length() - 1) // self._band_step * self._band_step
            band = squares >> start
            bands.append((start, band))
            squares = squares ^ band << start
        return bands

    def _flood(self, seeds: Squares, through: Squares) -> Squares:
        stride = self.stride
        dry = through ^ through & seeds
        edge = seeds
        while edge:
            row = edge | edge << 1 | edge >> 1
            edge = (row | row << stride | row >> stride) & dry
            dry = dry ^ edge
        return seeds | through ^ dry


_recent: list[Grid] = []


def first_of(squares: Squares) -> Squares:
    """The first in reading order."""
    return squares ^ squares & squares - 1


def indices(bits: int) -> list[int]:
    """The places of the set bits, lowest first.

    >>> indices(0b10110)
    [1, 2, 4]
    """
    found = []
    while bits:
        # Long runs of zeros are skipped whole, and never turned into text.
        start = max(0, bits.bit_length() - BAND_BITS)
        piece = bits >> start
        bits = bits ^ piece << start
        index = start + piece.bit_length()
        for zeros in bin(piece).split("1")[1:]:
            index = index - 1
            found.append(index)
            index = index - len(zeros)
    found.reverse()
    return found


def split(bits: int, length: int, count: int) -> list[int]:
    """`count` pieces of `length` bits, lowest first. Halving keeps the copying short.

    >>> split(0xABC, 4, 3)
    [12, 11, 10]
    """
    if count <= 16:
        mask = (1 << length) - 1
        return [bits >> place * length & mask for place in range(count)]
    half = count // 2
    low = bits & (1 << half * length) - 1
    return split(low, length, half) + split(bits >> half * length, length, count - half)


def join(pieces: list[int], length: int) -> int:
    """The reverse of `split`.

    >>> hex(join([12, 11, 10], 4))
    '0xabc'
    """
    if len(pieces) <= 16:
        bits = 0
        for piece in reversed(pieces):
            bits = bits << length | piece
        return bits
    half = len(pieces) // 2
    return join(pieces[:half], length) | join(pieces[half:], length) << half * length
