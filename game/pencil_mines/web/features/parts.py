"""What a feature that loads late may use."""

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.setup import Setup
from pencil_mines.web.features.share import Share
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Parts:
    def __init__(
        self,
        session: Session,
        switcher: GameSwitcher,
        board: BoardView,
        line: StatusLine,
        work: BoardWork,
        setup: Setup,
        share: Share,
        watch: "Callable[[str], None]",
        watch_text: "Callable[[str], bool]",
    ) -> None:
        self.session, self.switcher, self.board, self.line = session, switcher, board, line
        self.work, self.setup, self.share = work, setup, share
        self.watch, self.watch_text = watch, watch_text
