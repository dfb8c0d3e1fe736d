"""Sets up everything that loads late."""

from browser import window

from game.web.extras.coach import Coach
from game.web.extras.embedding import EmbedSection
from game.web.extras.explanations import percent
from game.web.extras.offline import keep_for_offline
from game.web.extras.setup import Setup
from game.web.extras.share import Share
from game.web.page import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.web.controller import Controller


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
