from pencil_mines.errors import BadArgument, ImpossibleBoard
from pencil_mines.rules.layout import Layout
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True


def test_rows_come_back_as_they_went_in():
    rows = ["*...", "....", "..**"]
    layout = Layout.from_rows(rows)
    assert (layout.rows, layout.width, layout.height, layout.mines) == (rows, 4, 3, 3)


def test_blanks_touch_no_mine():
    layout = Layout.from_rows(["*...", "....", "..**"])
    assert layout.grid.places(layout.blanks) == [(2, 0), (3, 0), (0, 2)]


def test_layouts_are_equal_by_size_and_mines():
    assert len({Layout.from_rows(["*."]), Layout.from_rows(("*.",))}) == 1
    assert Layout.from_rows(["*."]) != Layout.from_rows([".*"])
    assert Layout.from_rows(["*."]) != Layout.from_rows(["*", "."])
    assert Layout.from_rows(["*."]) != ["*."]


def test_three_bv_counts_openings_and_the_numbers_they_miss():
    assert Layout.from_rows(["...", "..."]).three_bv == 1
    assert Layout.from_rows(["...", ".*.", "..."]).three_bv == 8
    assert Layout.from_rows(["..*.."]).three_bv == 2
    assert Layout.from_rows(["...*", "....", "....", "*..."]).three_bv == 1


def test_bad_rows_are_refused_with_the_place():
    with refused(BadArgument, "Row 1 has length 1, but row 0 has length 2"):
        Layout.from_rows(["..", "."])
    for stray in "x1_ -\n٣😀":
        with refused(BadArgument, "Square (1, 1)"):
            Layout.from_rows(["..", "." + stray])
    for rows in ("..*", None, [1], [["."]], {"a": 1}):
        with refused(BadArgument, "list of strings"):
            Layout.from_rows(rows)
    for rows in ([], [""], ["." * 501], ["."] * 501):
        with refused(ImpossibleBoard, "from 1 to 500"):
            Layout.from_rows(rows)
    with refused(ImpossibleBoard, "one safe square"):
        Layout.from_rows(["**"])
