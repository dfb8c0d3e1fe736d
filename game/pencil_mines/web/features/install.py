"""Sets up everything that loads late."""

from browser import window

from pencil_mines.web.features.embed_section import EmbedSection
from pencil_mines.web.features.explanations import percent
from pencil_mines.web.features.hints import Coach
from pencil_mines.web.features.offline import keep_for_offline
from pencil_mines.web.features.setup import Setup
from pencil_mines.web.features.share import Share
from pencil_mines.web.page import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.controller import Controller


class Extras:
    def __init__(self, controller: "Controller") -> None:
        self.coach = Coach(controller)
        self.share = Share(controller)
        self.setup = Setup(controller, self.coach, self.share)
        if not DATA["embed"]:
            EmbedSection(self.share.give_board_away)
        keep_for_offline()
        # A browser takes a long while over its first formatted number, so not during the odds.
        window.setTimeout(lambda: percent(0), 0)
        self.game_changed()

    def game_changed(self) -> None:
        self.coach.game_changed()
