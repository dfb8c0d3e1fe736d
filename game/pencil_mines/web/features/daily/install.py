"""Sets up all of the daily board that the first move does not need."""

from pencil_mines.web.features.daily.calendar import Calendar
from pencil_mines.web.features.daily.day_line import DayLine
from pencil_mines.web.features.daily.midnight import Midnight
from pencil_mines.web.features.daily.result_share import ResultShare
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.page import find


def install(parts: Parts) -> None:
    midnight = Midnight(parts.session, parts.switcher)
    DayLine(parts, midnight)
    ResultShare(parts)
    if find("#calendar"):
        Calendar(parts, midnight)
