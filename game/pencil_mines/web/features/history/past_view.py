"""The past games among the setup's records: charts, best times to watch, and recent games."""

from browser import window

from pencil_mines.rules.levels import CUSTOM, STANDARD
from pencil_mines.saving.past_games import AIDED, WON, PastGames, Result
from pencil_mines.saving.past_store import PastStore
from pencil_mines.saving.records import Records
from pencil_mines.web.dates import LOCALE
from pencil_mines.web.features.elements import add, add_button, add_icon
from pencil_mines.web.features.history.chart import show_chart
from pencil_mines.web.features.records_view import with_logic
from pencil_mines.web.page import find, find_all, listen, to_js
from pencil_mines.web.text import exact_time, in_order, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PLAY = "M7.5 5.2l11 6.9-11.2 6.8z"
_DATE = {
    "month": "short",
    "day": "numeric",
    "hour": "numeric",
    "minute": "2-digit",
    "calendar": "gregory",
    "numberingSystem": "latn",
}
_LATEST_DATE = 8_640_000_000_000_000  # that a browser can write


class PastView:
    def __init__(self, store: PastStore, watch: "Callable[[str], object]") -> None:
        self._store, self._watch = store, watch
        self._waiting: "Records | None" = None
        self._section = find("[data-section=records]")
        listen(self._section, "toggle", lambda event: self._show_if_waiting())
        table = find("#setup .records")
        self._key = add(table.parentElement, "p", say("history.key"), "note")
        self._recent = add(table.parentElement, "details", "", "recent-games")
        self._key.hidden = self._recent.hidden = True
        table.after(self._key, self._recent)
        add(self._recent, "summary", say("history.recent"))
        self._list = add(self._recent, "ol")

    def show(self, records: Records) -> None:
        """Nothing is drawn until the section is open, so that the setup opens quickly."""
        self._waiting = None if self._section.open else records
        if self._waiting:
            return
        past = self._store.load()
        best, charts = past.best(), past.charts()
        for chart in find_all("#setup .chart"):
            chart.remove()
        for row in find_all("[data-record]"):
            name = row.getAttribute("data-record")
            if name in best:
                self._show_best(row, records.levels[name].times, best[name], past)
            if name in charts:
                cell = add(row, "div", "", "chart")
                cell.setAttribute("role", "cell")
                show_chart(cell, charts[name], _custom_size(charts[name][0]))
        self._key.hidden = not charts
        self._show_recent(past)

    def _show_if_waiting(self) -> None:
        if self._waiting:
            self.show(self._waiting)

    def _show_best(self, row: "Any", times: list[int], best: list[Result], past: PastGames) -> None:
        """A time from before replays were kept stays plain text."""
        left = [it for it in best if it.stamp in past.codes and it.ms in times]
        if not left:
            return
        cell = row.querySelector("td:last-of-type")
        cell.textContent = ""
        for ms in times:
            words, games = exact_time(ms) + "\n", [it for it in left if it.ms == ms]
            if games:
                left.remove(games[0])
                add(self._add_watch_button(cell, past.codes[games[0].stamp]), "span", words)
            else:
                add(cell, "div", words)

    def _show_recent(self, past: PastGames) -> None:
        results = [it for it in past.recent() if it.stamp in past.codes]
        self._recent.hidden, self._list.textContent = not results, ""
        if not results:
            return
        dates = window.Intl.DateTimeFormat.new(LOCALE, to_js(_DATE))
        for result in results:
            button = self._add_watch_button(add(self._list, "li"), past.codes[result.stamp])
            game, outcome = add(button, "span"), add(button, "span")
            add(game, "b", _level_name(result))
            add(game, "small", dates.format(min(result.ended, _LATEST_DATE)))
            add(outcome, "b", _outcome(result))
            add(outcome, "small", exact_time(result.ms))

    def _add_watch_button(self, parent: "Any", code: str) -> "Any":
        def watch() -> None:
            find("#setup [data-close]").click()
            self._watch(code)

        button = add_button(parent, "tool to-watch", watch)
        button.title = say("history.watch")
        add_icon(button, _PLAY)
        return button


def _custom_size(result: Result) -> str:
    width, height, _ = result.size
    return in_order(f"{width} × {height}") if result.level.startswith(CUSTOM) else ""


def _level_name(result: Result) -> str:
    level, _, logic = result.level.partition("-")
    return with_logic(_custom_size(result) or say("level." + level), logic or STANDARD)


def _outcome(result: Result) -> str:
    if WON not in result.marks:
        return say("history.lost")
    return say("history.won") + (" · " + say("history.aided") if AIDED in result.marks else "")
