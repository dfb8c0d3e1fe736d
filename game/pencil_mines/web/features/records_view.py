"""Shows the records in the setup, and takes them to and from a file."""

from browser import document, window

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.clock import to_hundredths
from pencil_mines.rules.levels import DAILY
from pencil_mines.saving.profile import Profile
from pencil_mines.saving.records import LONGEST_FILE, Records, read_records, write_records
from pencil_mines.web.page import DATA, find, find_all, listen, to_js, today
from pencil_mines.web.text import in_order, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE_NAME = "pencil-mines-records.txt"


class RecordsView:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._note, self._chooser = find("#records-note"), find("#setup input[type=file]")
        listen(find("[data-export]"), "click", lambda event: self._export())
        listen(find("[data-import]"), "click", lambda event: self._chooser.click())
        listen(self._chooser, "change", lambda event: self._read_file())
        # A sandboxed frame may not download, and keeps no records to import into.
        find("[data-records-file]").hidden = DATA["embed"] and window.origin == "null"

    def show(self) -> None:
        records = self._profile.records()
        self._note.textContent = ""
        for element in find_all("[data-standing]"):
            name = element.getAttribute("data-standing")
            time = best_time(records, name)
            best = time and say("records.today" if name == DAILY else "records.best", time=time)
            wins = say("records.wins_count", count=number(records.levels[name].wins))
            element.textContent = f"{best or say('records.no_time')}\n{wins}"
        for row in find_all("[data-record]"):
            record = records.levels[row.getAttribute("data-record")]
            counts = [number(count) for count in (record.games, record.wins)]
            streak = in_order(f"{record.streak} ({record.longest_streak})")
            times = "\n".join([_time(ms) for ms in record.times]) or "–"
            cells = row.querySelectorAll("td")
            for index, text in enumerate([*counts, streak, times]):
                cells[index].textContent = text

    def _export(self) -> None:
        text = write_records(self._profile.records())
        url = window.URL.createObjectURL(
            window.Blob.new(to_js([text]), to_js({"type": "text/plain"}))
        )
        link = document.createElement("a")
        link.href, link.download = url, FILE_NAME
        link.click()
        window.setTimeout(lambda: window.URL.revokeObjectURL(url), 60_000)

    def _read_file(self) -> None:
        if self._chooser.files.length:
            # A reader, unlike `File.text`, follows a byte-order mark into UTF-16.
            reader = window.FileReader.new()
            listen(reader, "loadend", lambda event: self._import(reader.result))
            reader.readAsText(self._chooser.files.item(0).slice(0, 4 * LONGEST_FILE))

    def _import(self, text: "Any") -> None:
        self._chooser.value = ""
        try:
            self._profile.import_records(read_records(text or ""))
        except Damaged as error:
            key = "records.too_new" if isinstance(error, TooNew) else "records.bad_file"
        else:
            key = "save.failed" if self._profile.has_unsaved else "records.imported"
        self.show()
        self._note.textContent = say(key)


def best_time(records: Records, name: str) -> str:
    """A level's, or today's on the daily board. It is empty if there is none."""
    times = [records.time_on(today())] if name == DAILY else records.levels[name].times[:1]
    return "".join([_time(ms) for ms in times if ms is not None])


def _time(ms: int) -> str:
    return in_order(to_hundredths(ms))
