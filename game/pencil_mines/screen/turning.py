"""Where a board's squares stand on the screen. A place is a column and a row there."""

from pencil_mines.rules.grid import Square

Place = tuple[int, int]
# Left, top, right and bottom. The right and bottom ones lie just outside.
Area = tuple[int, int, int, int]


def holds(area: Area, place: Place) -> bool:
    return area[0] <= place[0] < area[2] and area[1] <= place[1] < area[3]


class Turn:
    """A board as it is, or turned a quarter clockwise.

    >>> turn = Turn(30, 16, True)
    >>> (turn.columns, turn.rows), turn.place_of((0, 0)), turn.square_at((0, 29))
    ((16, 30), (15, 0), (29, 15))
    """

    def __init__(self, width: int, height: int, is_turned: bool) -> None:
        self.is_turned = is_turned
        self.columns, self.rows = (height, width) if is_turned else (width, height)
        self.whole: Area = (0, 0, self.columns, self.rows)

    def place_of(self, square: Square) -> Place:
        return (self.columns - 1 - square[1], square[0]) if self.is_turned else square

    def square_at(self, place: Place) -> Square:
        return (place[1], self.columns - 1 - place[0]) if self.is_turned else place

    def places_of(self, squares: Area) -> Area:
        left, top, right, bottom = squares
        if self.is_turned:
            return self.columns - bottom, left, self.columns - top, right
        return squares

    def squares_at(self, places: Area) -> Area:
        left, top, right, bottom = places
        if self.is_turned:
            return top, self.columns - right, bottom, self.columns - left
        return places

    def around(self, area: Area, margin: int) -> Area:
        """The area and so many places more on each side, as far as the board goes."""
        left, top, right, bottom = area
        right, bottom = min(self.columns, right + margin), min(self.rows, bottom + margin)
        return max(0, left - margin), max(0, top - margin), right, bottom
