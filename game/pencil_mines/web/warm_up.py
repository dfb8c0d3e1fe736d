"""Code is slow the first time that a browser runs it, so the first move is rehearsed."""

from game.core.generator import deal
from game.core.levels import LEVELS, NO_GUESS
from game.core.picture import picture, rows_holding
from game.core.session import Session
from game.core.steps import finish
from game.core.store import Store
from game.web.page import find, now
from game.web.text import say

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
