"""The dialog that gives a replay as a link, as embed code and as a file."""

from pencil_mines.rules.levels import Level
from pencil_mines.session import Session
from pencil_mines.sharing.replay_text import FILE_NAME, replay_file, replay_frame_code, replay_link
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.features.dialog import Dialog
from pencil_mines.web.features.download import CAN_DOWNLOAD, download
from pencil_mines.web.features.share import public_page
from pencil_mines.web.page import DATA, absolute, find, listen
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ReplayShare:
    def __init__(self, session: Session) -> None:
        self._dialog = Dialog(session, "#replay-share")
        self._code = ""
        for name in ("link", "embed"):
            listen(_part(name).querySelector("button"), "click", self._copy)
        listen(_part("file"), "click", lambda event: download(FILE_NAME, replay_file(self._code)))
        _part("file").hidden = not CAN_DOWNLOAD

    def open(self, code: str, level: Level) -> None:
        self._code, page = code, public_page()
        link = replay_link(page, code)
        # Where nothing can be saved, the file's text is there to be copied.
        _fill("link", link or ("" if CAN_DOWNLOAD else " ".join(replay_file(code).split())))
        frame = ""
        if link and page and "frameUrl" in DATA:  # a packed file has no frame to offer
            frame_url = absolute(DATA["frameUrl"])
            frame = replay_frame_code(code, level, frame_url, page, DATA["siteName"])
        _fill("embed", frame)
        about = ("link" if page else "code") if link else "too_long"
        _part("about").textContent = say("replay.share." + about)
        self._dialog.open()

    def _copy(self, event: "Any") -> None:
        part = event.currentTarget.closest("[data-replay-share]")
        copy_field(part.querySelector("input"), part.querySelector(".note"))


def _fill(name: str, text: str) -> None:
    part = _part(name)
    part.hidden, part.querySelector("input").value = not text, text
    part.querySelector(".note").textContent = ""


def _part(name: str) -> "Any":
    return find(f"[data-replay-share={name}]")
