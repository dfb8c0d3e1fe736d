"""Sets up everything that loads late."""

from browser import window

from pencil_mines.dealing.tough import ToughDealer
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.saving.eviction import Eviction
from pencil_mines.session import Session
from pencil_mines.web.features.afterword import Afterword
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.colours import Colours
from pencil_mines.web.features.daily.install import install as install_daily
from pencil_mines.web.features.embed_section import EmbedSection
from pencil_mines.web.features.exchange.install import install as install_exchange
from pencil_mines.web.features.hints import Hints
from pencil_mines.web.features.history.install import install as install_history
from pencil_mines.web.features.host_calls import HostCalls
from pencil_mines.web.features.install_offer import InstallOffer
from pencil_mines.web.features.language_links import LanguageLinks
from pencil_mines.web.features.level_list import LevelList
from pencil_mines.web.features.named_storage import carry_saves_over
from pencil_mines.web.features.odds_view import OddsView
from pencil_mines.web.features.odds_words import percent
from pencil_mines.web.features.offline import keep_for_offline
from pencil_mines.web.features.overview import Overview
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.features.pencil_strokes import PencilStrokes
from pencil_mines.web.features.reason_line import ReasonLine
from pencil_mines.web.features.replay.replays import Replays
from pencil_mines.web.features.setup import Setup
from pencil_mines.web.features.share import Share
from pencil_mines.web.features.shared_board_note import SharedBoardNote
from pencil_mines.web.features.sounds import Sounds
from pencil_mines.web.features.squares_left import SquaresLeft
from pencil_mines.web.page import DATA, find, listen, parameters
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine


class Features:
    def __init__(
        self, session: Session, switcher: GameSwitcher, board: BoardView, line: StatusLine
    ) -> None:
        carry_saves_over(session)
        Eviction(session.saved_games)
        work = BoardWork(session)
        reason = ReasonLine(session, board, line)
        self.hints = Hints(session, work, board, line, reason)
        self.odds = OddsView(session, work, self.hints, board, line)
        Afterword(session, work, board, line, reason)
        SharedBoardNote(session, line)
        self.tough_dealer = ToughDealer
        self.share = Share(session)
        self.setup = Setup(session, switcher)
        self.replays = replays = Replays(session, switcher, board, line, reason)
        parts = Parts(
            session,
            switcher,
            board,
            line,
            work,
            self.setup,
            self.share,
            replays.watch,
            replays.watch_text,
        )
        for install in (install_history, install_daily, install_exchange):
            install(parts)
        self.squares_left = SquaresLeft(session, board)
        Overview(session, board)
        PencilStrokes(session, board)
        Sounds(session)
        colours = Colours(board)
        if DATA["embed"] and "widget" in parameters():
            HostCalls(session, colours)
        if not DATA["embed"]:
            InstallOffer(session)
            LanguageLinks(session)
            levels = LevelList(session)
            listen(find("#setup"), "close", lambda event: levels.show())  # after an import, say
            EmbedSection(session, self.share.board_on_screen)
        keep_for_offline(session, line)
        # A browser takes a long while over its first formatted number, so not during the odds.
        window.setTimeout(lambda: percent(0), 0)
