"""The calendar on the daily board's page: a month of days with their results, and the streak."""

from browser import document, window

from pencil_mines.dealing.dates import FIRST_DAY, date_of, day_of, write_date
from pencil_mines.rules.clock import clock_face
from pencil_mines.saving.day_streak import streak_of_days
from pencil_mines.saving.days import CLEARED, FAILED, LATE, TIMED, Day
from pencil_mines.session import Outcome
from pencil_mines.web.dates import LOCALE, formatted, long_date
from pencil_mines.web.features.address_bar import name_day
from pencil_mines.web.features.daily.midnight import Midnight, minutes_to_midnight
from pencil_mines.web.features.daily.results import sentences_about
from pencil_mines.web.features.elements import add
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.page import find, listen, swallow, to_js, today
from pencil_mines.web.text import SPACE, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WEEK, WEEKS = 7, 6
A_MONDAY = 4


class Calendar:
    """One day at a time takes the focus, and the month on show is that day's."""

    def __init__(self, parts: Parts, midnight: Midnight) -> None:
        self._session, self._switcher, self._board = parts.session, parts.switcher, parts.board
        self._table, self._week_start = _part("days"), A_MONDAY + _first_weekday() - 1
        self._buttons = self._build()
        self._first = self._cursor = 0  # the day in the first cell, and the one that takes focus
        listen(_part("earlier"), "click", lambda event: self._move(self._months_on(-1)))
        listen(_part("later"), "click", lambda event: self._move(self._months_on(1)))
        listen(self._table, "keydown", self._key)
        self._session.replaced.subscribe(self._follow_game)
        self._session.moved.subscribe(self._follow_move)
        midnight.passed.subscribe(self._follow_game)
        midnight.ticked.subscribe(self._count_down)
        # An import or another tab may have brought results.
        listen(find("#setup"), "close", lambda event: self._draw())
        listen(window, "storage", self._stored)
        self._follow_game()
        self._count_down()
        find("#calendar").setAttribute("data-drawn-days", "")

    def _build(self) -> "list[Any]":
        heading, buttons = self._table.createTHead().insertRow(), []
        for day in range(self._week_start, self._week_start + WEEK):
            cell = add(heading, "th", formatted(day, {"weekday": "narrow"}))
            cell.setAttribute("scope", "col")
            cell.setAttribute("aria-label", formatted(day, {"weekday": "long"}))
        body = self._table.createTBody()
        for _ in range(WEEKS):
            row = body.insertRow()
            for _ in range(WEEK):
                button = document.createElement("button")
                button.setAttribute("type", "button")
                button.append(document.createElement("b"), document.createElement("small"))
                listen(button, "click", self._clicked)
                row.insertCell().appendChild(button)
                buttons.append(button)
        return buttons

    def _follow_game(self) -> None:
        self._move(self._session.game.day or self._cursor or today())

    def _follow_move(self, outcome: Outcome) -> None:
        game = self._session.game
        if game.day is not None and (outcome.started or game.board.is_over):
            self._draw()

    def _stored(self, event: "Any") -> None:
        if str(event.key).endswith("records"):
            self._draw()

    def _count_down(self) -> None:
        hours, minutes = divmod(minutes_to_midnight(), 60)
        _part("next").textContent = say("calendar.next", hours=hours, minutes=minutes)

    def _months_on(self, months: int) -> int:
        """The same date in another month, or its last."""
        year, month, date = date_of(self._cursor)
        return min(day_of(year, month + months, date), day_of(year, month + months + 1, 0))

    def _move(self, day: int) -> None:
        self._cursor = min(max(day, FIRST_DAY), today())
        self._draw()

    def _draw(self) -> None:
        days, now = self._session.profile.records().days, today()
        year, month, _ = date_of(self._cursor)
        start, end = day_of(year, month, 1), day_of(year, month + 1, 1)
        self._first = start - (start - self._week_start) % WEEK
        had_focus = self._table.contains(document.activeElement)
        name = formatted(start, {"year": "numeric", "month": "long"})
        if _part("month").textContent != name:  # or a screen reader would say it again
            _part("month").textContent = name
        _part("streak").textContent = say("calendar.streak", count=streak_of_days(days, now))
        # A button that was truly disabled would drop the focus.
        _part("earlier").setAttribute("aria-disabled", str(start <= FIRST_DAY).lower())
        _part("later").setAttribute("aria-disabled", str(end > now).lower())
        for day, button in enumerate(self._buttons, self._first):
            button.hidden = not start <= day < end
            button.disabled = day > now or day < min(now, FIRST_DAY)
            button.tabIndex = 0 if day == self._cursor else -1
            _set_or_remove(button, "data-date", write_date(day) if start <= day < end else "")
            _set_or_remove(button, "aria-current", "date" if day == now else "")
            is_shown = day == self._session.game.day
            _set_or_remove(button.parentNode, "aria-selected", "true" if is_shown else "")
            button.firstChild.textContent = str(day - start + 1)
            _show_result(button, long_date(day), days.get(day))
        if had_focus:
            self._buttons[self._cursor - self._first].focus()

    def _key(self, event: "Any") -> None:
        cursor, forward = self._cursor, -1 if document.dir == "rtl" else 1
        week = cursor - (cursor - self._week_start) % WEEK
        months = 12 if event.shiftKey else 1
        targets = {
            "ArrowLeft": cursor - forward,
            "ArrowRight": cursor + forward,
            "ArrowUp": cursor - WEEK,
            "ArrowDown": cursor + WEEK,
            "Home": week,
            "End": week + WEEK - 1,
            "PageUp": self._months_on(-months),
            "PageDown": self._months_on(months),
        }
        if event.key in targets and not (event.altKey or event.ctrlKey or event.metaKey):
            swallow(event)
            self._move(targets[event.key])

    def _clicked(self, event: "Any") -> None:
        row = event.currentTarget.parentNode.parentNode
        day = self._first + row.sectionRowIndex * WEEK + event.currentTarget.parentNode.cellIndex
        name_day(day)
        self._switcher.switch_to_daily(day)
        self._board.move_cursor(self._board.cursor, True)
        find("[data-game]").scrollIntoView(to_js({"block": "nearest"}))


def _show_result(button: "Any", date: str, played: "Day | None") -> None:
    marks = played.marks if played else ""
    result = "won" if CLEARED in marks else "lost" if FAILED in marks else "started"
    _set_or_remove(button, "data-result", result if played else "")
    button.toggleAttribute("data-late", LATE in marks)
    time = clock_face(played.ms) if played and CLEARED in marks else ""
    button.lastChild.textContent = time if TIMED in marks or not time else f"({time})"
    words = "\n".join([date, SPACE.join(sentences_about(played))]) if played else date
    for name in ("aria-label", "title"):
        button.setAttribute(name, words)


def _first_weekday() -> int:
    """From 1 for Monday, which is also the answer where a browser has none."""
    locale = window.Intl.Locale.new(LOCALE)
    if hasattr(locale, "getWeekInfo"):
        return int(locale.getWeekInfo().firstDay)
    return int(locale.weekInfo.firstDay) if hasattr(locale, "weekInfo") else 1


def _set_or_remove(element: "Any", name: str, value: str) -> None:
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


def _part(name: str) -> "Any":
    return find(f"[data-calendar={name}]")
