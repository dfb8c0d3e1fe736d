"""What the message line says of a game, when nothing more pressing has to be said."""

from browser import window

from pencil_mines.dealing.dates import BadDate
from pencil_mines.errors import Damaged, GameError, TooNew
from pencil_mines.rules.board_state import DISARMING, LOST, PLAYING, READY, WON
from pencil_mines.rules.game import PAUSED, Game
from pencil_mines.rules.levels import NO_GUESS, RANDOM
from pencil_mines.session import Session
from pencil_mines.web.dates import long_date
from pencil_mines.web.text import SPACE, exact_time, say

_IS_TOUCH = window.matchMedia("(pointer: coarse)").matches
_GOAL = say("goal.touch" if _IS_TOUCH else "goal.mouse")
_NUMBERS = say("numbers.touch" if _IS_TOUCH else "numbers.mouse")
FIRST_VISIT_LINES = (_GOAL, _NUMBERS)


def message_for(game: Game, is_new_player: bool) -> str:
    status = game.status
    if status == READY:
        return _GOAL if is_new_player and not game.start and game.mode != RANDOM else _prompt(game)
    if status == PLAYING and is_new_player:
        return _NUMBERS
    if status == WON:
        return say("result.won", time=exact_time(game.clock.elapsed))
    keys = {LOST: "result.lost", DISARMING: "disarm.now", PAUSED: "paused"}
    return say(keys[status]) if status in keys else ""


def complaint_about_link(fault: GameError) -> str:
    if isinstance(fault, BadDate):
        return say("link.date_" + fault.why, date=long_date(fault.day))
    if isinstance(fault, TooNew):
        return say("link.too_new")
    return say("link.damaged" if isinstance(fault, Damaged) else "link.no_such_board")


def complaint_about_save(fault: Damaged) -> str:
    return say("save.too_new" if isinstance(fault, TooNew) else "save.damaged")


def _prompt(game: Game) -> str:
    if game.start:
        return say("prompt.marked")
    if game.mode == RANDOM:
        return say("prompt.random")
    return say("prompt.no_guess" if game.mode == NO_GUESS else "prompt.safe_start")


def compared_with_best(session: Session) -> str:
    game = session.game
    if game.status != WON:
        return ""
    if game.is_best:
        return say("result.best")
    if game.undone:
        return say("result.undone")
    if game.aided:
        return say("result.aided") + SPACE + say("result.no_best")
    times = session.profile.records().levels[game.record_name].times
    if game.known or not times:
        return say("result.untimed")
    return say("result.best_is", time=exact_time(times[0]))
