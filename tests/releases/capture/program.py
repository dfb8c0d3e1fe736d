"""A user's program. It prints only what docs/api.md promises, and so no seed's board."""

from pencil_mines import (
    BadArgument,
    Contradiction,
    GameError,
    GaveUp,
    ImpossibleBoard,
    Layout,
    Position,
    TooComplex,
    generate,
    hint,
    odds,
)


def mines_near(layout, x, y):
    return sum(row[max(x - 1, 0) : x + 2].count("*") for row in layout.rows[max(y - 1, 0) : y + 2])


def clears_by_hints(layout, start):
    rows = [["#"] * layout.width for _ in range(layout.height)]
    (x, y), is_mine = start, False
    while is_mine == (layout.rows[y][x] == "*"):
        rows[y][x] = "F" if is_mine else str(mines_near(layout, x, y))
        found = hint(Position.from_rows(["".join(row) for row in rows], mines=layout.mines))
        if found is None:
            return not any("#" in row for row in rows)
        (x, y), is_mine = found.square, found.is_mine
    return False


def show_dealing():
    layout = generate(9, 8, 10, start=(4, 4), seed=1)
    print("size", layout.width, layout.height, layout.mines)
    print("needs no guess", clears_by_hints(layout, (4, 4)))
    same = generate(width=9, height=8, mines=10, start=(4, 4), mode="no-guess", seed=1)
    print("one seed, one board", layout == same == Layout.from_rows(layout.rows))
    print("safe start", generate(4, 3, 8, start=(0, 0), mode="safe-start").rows)
    print("random", "".join(generate(5, 5, 7, start=(0, 0), mode="random").rows).count("*"))
    print("3BV", Layout.from_rows(["..*..", "....."]).three_bv)


def show_reasoning():
    for rows, mines in ((["1F1###"], 2), (["0X"], 0), (["1F#"], 1), (["##", "11"], 1)):
        found = hint(Position.from_rows(rows, mines))
        print("hint", rows, found and (found.square, found.is_mine, found.reason.code))
    reason = hint(Position.from_rows(["1F1###"], mines=2)).reason
    print("reason", reason.squares, reason.mines)
    print("odds", sorted(odds(Position.from_rows(["1?*", "F!X"], mines=2)).items()))


def show_errors():
    for kind, call in (
        (ImpossibleBoard, lambda: generate(9, 9, 80, start=(4, 4))),
        (BadArgument, lambda: generate(9, 9, 10, start=(9, 0))),
        (ValueError, lambda: Layout.from_rows(["..", "."])),
        (Contradiction, lambda: odds(Position.from_rows(["2#"], mines=1))),
    ):
        try:
            call()
        except kind as error:
            print("raises", kind.__name__, isinstance(error, GameError))
    print("limits", issubclass(GaveUp, GameError), issubclass(TooComplex, GameError))


if __name__ == "__main__":
    show_dealing()
    show_reasoning()
    show_errors()
