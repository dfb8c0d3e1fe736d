"""Starts the game in its page."""

from browser import window

from pencil_mines.web.controller import Controller
from pencil_mines.web.input.address import Arrival
from pencil_mines.web.input.buttons import Commands
from pencil_mines.web.input.keyboard import Keyboard
from pencil_mines.web.input.mouse import Mouse
from pencil_mines.web.input.public_calls import Host
from pencil_mines.web.input.stray_presses import Slips
from pencil_mines.web.input.touch import Touch
from pencil_mines.web.language_offer import offer_language
from pencil_mines.web.warm_up import warm_up


def main() -> None:
    controller = Controller()
    slips = Slips()
    Mouse(controller, slips)
    Touch(controller, slips)
    Keyboard(controller, Commands(controller))
    Host(controller).publish()
    Arrival(controller).start()
    offer_language(controller.session.profile)
    window.setTimeout(warm_up, 30)
    window.setTimeout(controller.late.load, 60)
