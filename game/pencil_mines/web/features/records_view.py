"""Shows the records in the setup, and takes them to and from a file."""

from browser import document, window

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.clock import to_hundredths
from pencil_mines.rules.levels import DAILY, GENTLE, NO_GUESS, STANDARD, TOUGH, record_name
from pencil_mines.saving.profile import Profile
from pencil_mines.saving.records import LONGEST_FILE, Records, write_records
from pencil_mines.saving.records_file import MOST_DEVICES, RecordsFile
from pencil_mines.web.page import DATA, find, find_all, listen, to_js, today
from pencil_mines.web.text import in_order, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FILE_NAME = "pencil-mines-records.txt"


class RecordsView:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._note, self._chooser = find("#records-note"), find("#setup input[type=file]")
        self._answers = document.createElement("p")
        self._answers.className, self._answers.hidden = "choices", True
        self._note.after(self._answers)
        listen(find("[data-export]"), "click", lambda event: self._export())
        listen(find("[data-import]"), "click", lambda event: self._chooser.click())
        listen(self._chooser, "change", lambda event: self._read_file())
        # A sandboxed frame may not download, and keeps no records to import into.
        find("[data-records-file]").hidden = DATA["embed"] and window.origin == "null"
        for row in find_all("[data-record]"):
            if row.getAttribute("data-record") != DAILY:
                row.after(_row_like(row, GENTLE), _row_like(row, TOUGH))

    def show(self) -> None:
        records, logic = self._profile.records(), chosen_logic(self._profile)
        self._note.textContent, self._answers.hidden = "", True
        for element in find_all("[data-standing]"):
            name = element.getAttribute("data-standing")
            time = best_time(records, name, logic)
            best = time and say("records.today" if name == DAILY else "records.best", time=time)
            own = STANDARD if name == DAILY else logic
            count = records.levels[record_name(name, own)].wins
            wins = with_logic(say("records.level_wins", count=count), own)
            element.textContent = f"{best or say('records.no_time')}\n{wins}"
        for row in find_all("[data-record]"):
            record = records.levels[row.getAttribute("data-record")]
            row.hidden = row.hasAttribute("data-not-offered") and not record.games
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
            file = RecordsFile(text or "")
        except Damaged as error:
            self._tell(say("records.too_new" if isinstance(error, TooNew) else "records.bad_file"))
            return
        here = self._profile.records()
        if not file.fits(here):
            self._tell(say("records.too_many", count=number(MOST_DEVICES)))
        elif file.is_doubtful(here):
            self._ask_about(file)
        else:
            self._add(file, False)

    def _ask_about(self, file: RecordsFile) -> None:
        def total(keep_larger: bool) -> int:
            trial = self._profile.records()
            file.add_to(trial, today(), keep_larger)
            return _games(trial)

        add = say("records.add_games", count=total(False))
        keep = say("records.keep_games", count=total(True))
        self._tell(say("records.old_file"))
        self._answers.textContent, self._answers.hidden = "", False
        self._offer("add", add, lambda: self._add(file, False))
        self._offer("keep", keep, lambda: self._add(file, True))
        self._offer("cancel", say("dealing.cancel"), self.show).focus()

    def _offer(self, answer: str, words: str, action: "Callable[[], object]") -> "Any":
        def choose(event: object) -> None:
            action()
            find("[data-import]").focus()

        button = document.createElement("button")
        button.className, button.textContent = "button", words
        button.setAttribute("type", "button")
        button.setAttribute("data-import-answer", answer)
        button.setAttribute("aria-describedby", "records-note")
        listen(button, "click", choose)
        self._answers.appendChild(button)
        return button

    def _add(self, file: RecordsFile, keep_larger: bool) -> None:
        profile = self._profile
        before = _games(profile.records())
        profile.change_records(lambda records: file.add_to(records, today(), keep_larger))
        added = say("records.games_added", count=_games(profile.records()) - before)
        self._tell(say("save.failed") if profile.has_unsaved else added)

    def _tell(self, words: str) -> None:
        self.show()
        self._note.textContent = words


def chosen_logic(profile: Profile) -> str:
    """The logic whose records the player's next board would count in."""
    return profile.options["logic"] if profile.options["mode"] == NO_GUESS else STANDARD


def with_logic(words: str, logic: str) -> str:
    return words if logic == STANDARD else f"{words} · {say('logic.' + logic)}"


def best_time(records: Records, name: str, logic: str) -> str:
    """A level's, or today's on the daily board. It is empty if there is none."""
    if name == DAILY:
        time = records.time_on(today())
        return "" if time is None else _time(time)
    return "".join([_time(ms) for ms in records.levels[record_name(name, logic)].times[:1]])


def _row_like(row: "Any", logic: str) -> "Any":
    """The level's row for another logic, which shows once it has games."""
    copy = row.cloneNode(True)
    copy.setAttribute("data-record", record_name(row.getAttribute("data-record"), logic))
    copy.setAttribute("data-not-offered", "")
    heading = copy.querySelector("th")
    heading.textContent = with_logic(heading.textContent, logic)
    return copy


def _time(ms: int) -> str:
    return in_order(to_hundredths(ms))


def _games(records: Records) -> int:
    return sum([record.games for record in records.levels.values()])
