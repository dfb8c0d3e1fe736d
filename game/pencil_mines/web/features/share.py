"""A link to the board on screen, or its code where the page has no address to link to."""

from pencil_mines.rules.levels import Level, level_of
from pencil_mines.session import Session
from pencil_mines.sharing.board_code import encode_board
from pencil_mines.web.features.address_bar import page_of
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.features.dialog import Dialog
from pencil_mines.web.page import DATA, absolute, find, listen
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Share:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.dialog = Dialog(session, "#share")
        self.open_daily: "Callable[[], bool]" = lambda: False  # true if it took the press
        self._field, self._note = find("#share input"), find("#share [role=status]")
        listen(self._field, "copy", lambda event: self._session.note_shared())
        listen(find("#share .primary"), "click", lambda event: self._copy())

    def board_on_screen(self) -> "tuple[Level, str] | None":
        """Its size and its code, once it is dealt."""
        game = self._session.game
        layout, start = game.board.layout, game.safe_start
        if layout is None or start is None:
            return None
        return level_of(*game.level.size), encode_board(layout, start)

    def open(self) -> None:
        board = self.board_on_screen()
        if board and not self.open_daily():
            page, about = public_page(), find("#share .field span")
            if not page and about:
                about.textContent = say("share.code")
            self._field.value = f"{page}#board={board[1]}"
            self._note.textContent = ""
            self.dialog.open()

    def _copy(self) -> None:
        copy_field(self._field, self._note, lambda copied: self._session.note_shared())


def public_page() -> str:
    """It is empty on a page from disk, whose address would open nothing for anyone else."""
    page = page_of(absolute(DATA.get("shareUrl") or DATA["pageUrl"]))
    return page if page.split(":")[0] in ("http", "https") else ""
