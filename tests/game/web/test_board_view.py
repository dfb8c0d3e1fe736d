"""A board view belongs to its element, so a page can hold several."""

import pytest

from pencil_mines_builder.compiler import bundle
from tests.support.runtime import library, load

# The page's own game is kept from starting. Each board opens whatever square of its own is clicked.
TWO_BOARDS = """
from browser import document, window

from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import OPEN
from pencil_mines.web.view.board import BoardView

def play_in(name, rows):
    layout = Layout.from_rows(rows)
    board = BoardState(layout.grid, layout)
    view = BoardView(document.getElementById(name), board)
    view.show(board, None)

    def clicked(event):
        square = view.square_of(event)
        if square:
            view.redraw(board.apply((OPEN, square[0], square[1])))
            view.go_to(square, True)
            view.annotations.mark({square: "safe"})

    window.addEventListener("click", clicked)
    setattr(window, name + "HasFocus", lambda: view.has_focus)

def main():
    play_in("small", ["*..*", "...."])
    play_in("large", ["*." * 20] * 40)
"""

# One has the squares that the page came with, and the other has none.
MAKE_ROOM = """() => {
  const table = document.querySelector(".table"), second = table.cloneNode(true);
  second.querySelector("[role=rowgroup]").replaceChildren();
  table.id = "small", second.id = "large";
  table.after(second);
  document.querySelector("[data-game]").dataset.status = "playing";
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new Error(name + " was touched"); } });
  }
}"""


@pytest.fixture
def page(visit, site):
    page = visit(wait=False, bypass_csp=True).page
    page.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site)
    page.evaluate(MAKE_ROOM)
    load(page, bundle(library(script=TWO_BOARDS), "script"))
    return page


def square(page, board, x, y):
    return page.locator(f'#{board} [role=gridcell][data-x="{x}"][data-y="{y}"]')


def signs(page, board):
    cells = page.locator(f"#{board} [role=gridcell]")
    return "".join(cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.s)"))


def test_two_boards_on_one_page_keep_their_own_squares_marks_and_focus(page):
    square(page, "small", 1, 0).click()
    assert signs(page, "small") == "#1######" and set(signs(page, "large")) == {"#"}
    assert page.evaluate("[smallHasFocus(), largeHasFocus()]") == [True, False]

    square(page, "large", 1, 1).click()
    assert signs(page, "small") == "#1######" and signs(page, "large").strip("#") == "6"
    assert page.evaluate("[smallHasFocus(), largeHasFocus()]") == [False, True]
    marked = page.locator("[role=gridcell][data-mark]").evaluate_all(
        "(cells) => cells.map((cell) => cell.closest('.table').id + cell.dataset.y)"
    )
    assert marked == ["small0", "large1"]


def test_each_board_has_its_own_size_and_view(page):
    small = square(page, "small", 0, 0).bounding_box()
    page.locator("#large .window").evaluate("(view) => view.scrollTo(9999, 9999)")
    square(page, "large", 39, 39).wait_for()
    assert square(page, "large", 0, 0).count() == 0
    assert square(page, "small", 0, 0).bounding_box() == small
    sizes = page.locator("[role=grid]").evaluate_all("(all) => all.map((one) => one.ariaColCount)")
    assert sizes == ["4", "40"]
