"""Code is slow the first time that a browser runs it, so the first move is rehearsed."""

from pencil_mines.dealing.deal import deal
from pencil_mines.rules.levels import LEVELS, NO_GUESS
from pencil_mines.rules.visible_rows import picture, rows_holding
from pencil_mines.saving.store import Store
from pencil_mines.session import Session
from pencil_mines.steps import finish
from pencil_mines.web.page import find, now
from pencil_mines.web.text import say

REHEARSALS = 4


def warm_up() -> None:
    level = LEVELS["hard"]
    session = Session(Store(lambda key: None, lambda key, text: True), level, now, lambda: 1)
    layouts = [finish(deal(*level.size, (4, 4), NO_GUESS, seed)) for seed in range(REHEARSALS)]
    session.game.lay(layouts[0], None)
    play = session.game.play
    picture(play, *rows_holding(play.grid, session.reveal(4, 4), 0, level.height))
    say("opened", count=play.opened_count)
    find(".table").setAttribute("data-warm", "")  # the stylesheet then loads the drawings
