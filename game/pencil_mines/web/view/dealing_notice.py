"""What the message line says while dealing is slow, and when it gives up."""

from pencil_mines.dealing.deal import is_long_shot
from pencil_mines.rules.grid import Square
from pencil_mines.rules.levels import NO_GUESS, STANDARD
from pencil_mines.web.background_deal import BackgroundDeal
from pencil_mines.web.text import say
from pencil_mines.web.view.status_line import StatusLine

QUIET_MS = 250  # a shorter wait is not worth a message


def show_dealing(deal: BackgroundDeal, line: StatusLine) -> None:
    def show_progress(done: float, waited: float) -> None:
        if waited > QUIET_MS:
            is_doubtful = deal.game.mode == NO_GUESS and is_long_shot(*deal.game.level.size)
            detail = say("dealing.long_shot") if is_doubtful else ""
            line.tell(say("dealing.busy"), detail, (say("dealing.cancel"), deal.cancel))
            line.show_progress(done)

    def offer_less(square: Square) -> None:
        if deal.game.logic == STANDARD:
            message, offer = say("dealing.gave_up"), say("dealing.safe_start")
        else:
            logic = say("logic." + deal.game.logic)
            message, offer = say("dealing.no_such_logic", logic=logic), say("dealing.standard")
        line.tell(message, "", (offer, lambda: deal.settle_for_less(square)))

    def offer_retry(square: Square) -> None:
        line.tell(say("extras_failed"), "", (say("retry"), lambda: deal.start(square)))

    deal.progressed.subscribe(show_progress)
    deal.gave_up.subscribe(offer_less)
    deal.could_not_load.subscribe(offer_retry)
