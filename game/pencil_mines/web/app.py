"""Starts the game in its page. Input sends moves to the session, and views subscribe to it."""

from browser import window

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.storage import Storage
from pencil_mines.session import Session
from pencil_mines.web.background_deal import BackgroundDeal
from pencil_mines.web.feature_loader import FeatureLoader
from pencil_mines.web.frame_messages import FrameMessages
from pencil_mines.web.game_events import fire_events
from pencil_mines.web.input.address import Address
from pencil_mines.web.input.buttons import Buttons
from pencil_mines.web.input.keyboard import Keyboard
from pencil_mines.web.input.mouse import Mouse
from pencil_mines.web.input.public_calls import PublicCalls
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.input.stray_presses import StrayPresses
from pencil_mines.web.input.tabs import follow_tabs
from pencil_mines.web.input.touch import Touch
from pencil_mines.web.input.zooming import Zooming
from pencil_mines.web.language_offer import offer_language
from pencil_mines.web.local_storage import browser_storage
from pencil_mines.web.page import DATA, chance, find, now, parameters, today
from pencil_mines.web.timekeeper import Timekeeper
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.counters import Counters
from pencil_mines.web.view.dealing_notice import show_dealing
from pencil_mines.web.view.frame_limits import show_frame_limits
from pencil_mines.web.view.game_board import GameBoard
from pencil_mines.web.view.game_section import GameSection
from pencil_mines.web.view.status_line import StatusLine
from pencil_mines.web.warm_up import warm_up


def main() -> None:
    section = find("[data-game]")
    if not section:  # the lessons and the solver load this script for its modules
        return
    level = LEVELS[DATA["defaultLevel"]]
    is_preview = DATA["embed"] and "preview" in parameters()
    storage = _passing_storage() if is_preview else browser_storage()
    session = Session(storage, level, now, chance, DATA["options"])
    session.profile.today = today
    switcher = GameSwitcher(session, level, LEVELS[DATA["afterDaily"]])
    deal = BackgroundDeal(session)

    board = BoardView(section.querySelector(".table"), session.game.board)
    GameBoard(section, session, board)
    Counters(section, session, Timekeeper(session))
    line = StatusLine(section, session, switcher)
    show_dealing(deal, line)
    GameSection(section, session, board)
    if DATA["embed"]:
        FrameMessages(session)
        show_frame_limits(session)
    else:
        fire_events(section, session)
    loader = FeatureLoader(session, switcher, board, line)
    deal.load_dealer = lambda use, failed: loader.use(
        lambda features: use(features.tough_dealer), failed
    )

    actions, strays = SquareActions(session, deal, board), StrayPresses(board)
    mouse = Mouse(session, board, actions, strays)
    touch = Touch(section, session, board, actions, strays)
    Zooming(section, board, touch.fingers.spoil)
    Keyboard(section, session, board, mouse, actions, Buttons(session, switcher, board, loader))
    PublicCalls(session, switcher, deal, board, loader)
    follow_tabs(session)
    Address(session, switcher, actions, line, loader).open_game()

    offer_language(session)
    window.setTimeout(warm_up, 30)
    window.setTimeout(loader.load, 60)


def _passing_storage() -> Storage:
    """For the embed section's preview, which shows what a new reader gets and keeps nothing."""
    texts: "dict[str, str | None]" = {}

    def write(key: str, text: "str | None") -> bool:
        texts[key] = text
        return True

    return Storage(texts.get, write)
