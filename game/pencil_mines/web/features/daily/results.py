"""A day's result in words."""

from browser import document

from pencil_mines.rules.clock import to_hundredths
from pencil_mines.saving.days import AIDED, CLEARED, LATE, TIMED, Day
from pencil_mines.web.text import in_order, say


def sentences_about(played: Day) -> list[str]:
    if not played.has_result:
        return [say("calendar.unfinished")]
    time = to_hundredths(played.ms)
    if document.dir == "rtl":  # elsewhere the marks would only get into shared text
        time = in_order(time)
    is_cleared = CLEARED in played.marks
    sentences = [say("result.won", time=time) if is_cleared else say("calendar.lost")]
    if AIDED in played.marks:
        sentences.append(say("calendar.aided"))
    elif is_cleared and TIMED not in played.marks:
        sentences.append(say("calendar.seen"))
    if LATE in played.marks:
        sentences.append(say("calendar.late"))
    return sentences
