"""Code is slow the first time that a browser runs it, so the first move is rehearsed."""

from pencil_mines.dealing.deal import deal
from pencil_mines.rules.levels import LEVELS, NO_GUESS
from pencil_mines.rules.visible_rows import rows_holding, visible_rows
from pencil_mines.saving.storage import Storage
from pencil_mines.session import Session
from pencil_mines.steps import finish
from pencil_mines.web.page import find, now
from pencil_mines.web.text import say

REHEARSALS = 4


def warm_up() -> None:
    level = LEVELS["hard"]
    session = Session(Storage(lambda key: None, lambda key, text: True), level, now, lambda: 1)
    layouts = [finish(deal(*level.size, (4, 4), NO_GUESS, seed)) for seed in range(REHEARSALS)]
    session.start_on(layouts[0], (4, 4))
    board = session.game.board
    visible_rows(board, *rows_holding(board.grid, board.opened, 0, level.height))
    say("opened", count=board.opened_count)
    find(".table").setAttribute("data-warm", "")  # the stylesheet then loads the drawings
