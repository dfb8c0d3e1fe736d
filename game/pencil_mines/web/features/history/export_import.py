"""Takes the records and the past games to and from a file."""

from browser import document

from pencil_mines.errors import Damaged, GameError, TooNew
from pencil_mines.saving.past_format import LONGEST_PAST, split_file, write_file
from pencil_mines.saving.past_games import PastGames
from pencil_mines.saving.profile import Profile
from pencil_mines.saving.records import LONGEST_FILE, Records, write_records
from pencil_mines.saving.records_file import MOST_DEVICES, RecordsFile
from pencil_mines.web.features.download import CAN_DOWNLOAD, download
from pencil_mines.web.features.elements import add_button
from pencil_mines.web.features.file_text import read_text
from pencil_mines.web.features.history.keeper import GameKeeper
from pencil_mines.web.features.records_view import RecordsView
from pencil_mines.web.page import find, listen, today
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import SPACE, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FILE_NAME = "pencil-mines-records.txt"
MOST_BYTES = 4 * (LONGEST_FILE + LONGEST_PAST)


class ExportImport:
    def __init__(self, profile: Profile, keeper: GameKeeper, view: RecordsView) -> None:
        self._profile, self._keeper, self._view = profile, keeper, view
        self._note, self._chooser = find("#records-note"), find("[data-records-file] input")
        self._answers = document.createElement("p")
        self._answers.className, self._answers.hidden = "choices", True
        self._note.after(self._answers)
        listen(find("[data-export]"), "click", lambda event: self._export())
        listen(find("[data-import]"), "click", lambda event: self._chooser.click())
        listen(self._chooser, "change", lambda event: self._read_file())
        # A sandboxed frame may not download, and keeps no records to import into.
        find("[data-records-file]").hidden = not CAN_DOWNLOAD
        view.shown.subscribe(lambda records: self._clear())

    def _clear(self) -> None:
        self._note.textContent, self._answers.hidden = "", True

    def _export(self) -> None:
        text = write_file(write_records(self._profile.records()), self._keeper.store.load())
        download(FILE_NAME, text)

    def _read_file(self) -> None:
        if self._chooser.files.length:
            read_text(self._chooser.files.item(0), MOST_BYTES, self._import)

    def _import(self, text: str) -> None:
        self._chooser.value = ""
        try:
            records, past = split_file(text)
            file = RecordsFile(records)
        except Damaged as error:
            self._refuse(error)
            return
        self._tell(say("history.reading"))
        check = Task(self._keeper.check(past))
        check.run(lambda: self._refuse(check.error) if check.error else self._take(file, past))

    def _refuse(self, error: GameError) -> None:
        self._tell(say("records.too_new" if isinstance(error, TooNew) else "records.bad_file"))

    def _take(self, file: RecordsFile, past: PastGames) -> None:
        here = self._profile.records()
        if not file.fits(here):
            self._tell(say("records.too_many", count=number(MOST_DEVICES)))
        elif file.is_doubtful(here):
            self._ask_about(file, past)
        else:
            self._add(file, past, False)

    def _ask_about(self, file: RecordsFile, past: PastGames) -> None:
        def total(keep_larger: bool) -> int:
            trial = self._profile.records()
            file.add_to(trial, today(), keep_larger)
            return _games(trial)

        add = say("records.add_games", count=total(False))
        keep = say("records.keep_games", count=total(True))
        self._tell(say("records.old_file"))
        self._answers.textContent, self._answers.hidden = "", False
        self._offer("add", add, lambda: self._add(file, past, False))
        self._offer("keep", keep, lambda: self._add(file, past, True))
        self._offer("cancel", say("dealing.cancel"), self._view.show).focus()

    def _offer(self, answer: str, words: str, action: "Callable[[], object]") -> "Any":
        def choose() -> None:
            action()
            find("[data-import]").focus()

        button = add_button(self._answers, "button", choose, words)
        button.setAttribute("data-import-answer", answer)
        button.setAttribute("aria-describedby", "records-note")
        return button

    def _add(self, file: RecordsFile, past: PastGames, keep_larger: bool) -> None:
        profile = self._profile
        before = _games(profile.records())
        profile.change_records(lambda records: file.add_to(records, today(), keep_larger))
        added = say("records.games_added", count=_games(profile.records()) - before)
        if past.results and not self._keeper.store.add(past):
            added += SPACE + say("history.no_room")
        self._tell(say("save.failed") if profile.has_unsaved else added)

    def _tell(self, words: str) -> None:
        self._view.show()
        self._note.textContent = words


def _games(records: Records) -> int:
    return sum([record.games for record in records.levels.values()])
