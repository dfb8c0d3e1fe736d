"""What the message line says while dealing is slow, and when it gives up."""

from pencil_mines.rules.grid import Square
from pencil_mines.web.background_deal import BackgroundDeal
from pencil_mines.web.text import say
from pencil_mines.web.view.status_line import StatusLine

QUIET_MS = 250  # a shorter wait is not worth a message


def show_dealing(deal: BackgroundDeal, line: StatusLine) -> None:
    def show_progress(done: float, waited: float) -> None:
        if waited > QUIET_MS:
            line.tell(say("dealing.busy"), "", (say("dealing.cancel"), deal.cancel))
            line.show_progress(done)

    def offer_safe_start(square: Square) -> None:
        button = (say("dealing.safe_start"), lambda: deal.settle_for_safe_start(square))
        line.tell(say("dealing.gave_up"), "", button)

    deal.progressed.subscribe(show_progress)
    deal.gave_up.subscribe(offer_safe_start)
