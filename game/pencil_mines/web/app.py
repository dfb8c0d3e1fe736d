"""Starts the game in its page."""

from browser import window

from game.web.arrival import Arrival
from game.web.commands import Commands
from game.web.controller import Controller
from game.web.host import Host
from game.web.keyboard import Keyboard
from game.web.mouse import Mouse
from game.web.offer import offer_language
from game.web.slips import Slips
from game.web.touch import Touch
from game.web.warm_up import warm_up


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
