"""Sets up the figures after a game, and the past games among the records."""

from browser import window

from pencil_mines.web.features.history.export_import import ExportImport
from pencil_mines.web.features.history.figures_dialog import FiguresDialog
from pencil_mines.web.features.history.keeper import GameKeeper
from pencil_mines.web.features.history.past_view import PastView
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.page import find
from pencil_mines.web.tasks import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


def install(parts: Parts) -> None:
    def run(steps: "Steps[None]") -> None:
        """Only after the move that ended the game has been drawn."""
        window.setTimeout(lambda: Task(steps).run(lambda: None), 0)

    keeper = GameKeeper(parts.session, lambda: int(window.Date.now()), run)
    if find("#figures"):  # a publisher's own base.html may have none
        FiguresDialog(parts.session, parts.work)
    records = parts.setup.records
    records.shown.subscribe(PastView(keeper.store, parts.watch).show)
    ExportImport(parts.session.profile, keeper, records)
