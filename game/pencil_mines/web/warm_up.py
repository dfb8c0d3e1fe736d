"""Code is slow the first times that a browser runs it, so the first move is rehearsed."""

from browser import document, window

from pencil_mines.dealing.deal import deal
from pencil_mines.rules.levels import LEVELS, NO_GUESS
from pencil_mines.saving.storage import Storage
from pencil_mines.screen.drawn_board import DrawnBoard
from pencil_mines.screen.gestures import OPEN, Finger, Gestures
from pencil_mines.screen.turning import Turn
from pencil_mines.session import Session
from pencil_mines.steps import finish
from pencil_mines.web.page import find, now
from pencil_mines.web.text import say
from pencil_mines.web.view.cells import Cells

REHEARSALS = 4


def warm_up(rehearsal: int = 1) -> None:
    """Each rehearsal is a task of its own, so that a real tap can come between them."""
    _rehearse(rehearsal)
    find(".table").setAttribute("data-warm", "")  # the stylesheet then loads the drawings
    if rehearsal < REHEARSALS:
        window.setTimeout(lambda: warm_up(rehearsal + 1), 0)


def _rehearse(seed: int) -> None:
    level, square = LEVELS["hard"], (4, 4)
    session = Session(Storage(lambda key: None, lambda key, text: True), level, now, lambda: 1)
    board, turn = session.game.board, Turn(level.width, level.height, False)
    drawn, cells = DrawnBoard(board, turn, False), Cells(document.createElement("div"))
    cells.start_again(turn)
    cells.lay(drawn, (2, 2, 6, 6), 0, 64)

    gestures = Gestures()
    gestures.land(0, Finger((0, 0), 0, square, OPEN, OPEN))
    gestures.lift(0, (0, 0), 0)
    session.start_on(finish(deal(*level.size, square, NO_GUESS, seed)), square)
    drawn.forget()
    area = drawn.part_changed(cells.area, board.opened) or cells.area
    cells.update(area, drawn.rows(area))
    say("squares_opened", count=board.opened_count)
