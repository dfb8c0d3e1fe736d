"""Game setup: levels, options and records."""

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.levels import DAILY, LEVELS, NO_GUESS, RANDOM, SAFE_START, Level
from pencil_mines.saving.options import OFF, ON
from pencil_mines.session import Session
from pencil_mines.web.features.custom_form import CustomForm
from pencil_mines.web.features.dialog import Dialog
from pencil_mines.web.features.records_view import RecordsView
from pencil_mines.web.page import CAN_VIBRATE, find, find_all, listen, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Setup:
    def __init__(self, session: Session, switcher: GameSwitcher) -> None:
        self._session, self._switcher = session, switcher
        self._dialog = Dialog(session, "#setup")
        self.records = RecordsView(self._session.profile)
        self._custom = CustomForm(session, self._switch) if find("[data-custom]") else None
        self._levels, self._options = find_all("#setup [data-level]"), find_all("[data-option]")
        self._no_guess, self._random = find("[data-mode=no-guess]"), find("[data-mode=random]")
        find("[data-option=vibration]").closest("label").hidden = not CAN_VIBRATE
        for button in self._levels:
            listen(button, "click", lambda event: self.turn_to(event.currentTarget.dataset.level))
        for control in self._options:
            listen(control, "change", self._option_changed)
        for control in (self._no_guess, self._random):
            listen(control, "change", lambda event: self._mode_changed())

    def open(self) -> None:
        game = self._session.game
        for button in self._levels:
            is_current = button.getAttribute("data-level") == game.level.name
            button.setAttribute("aria-current", str(is_current).lower())
        for folded in find_all("#setup details [data-level][aria-current=true]"):
            folded.closest("details").open = True
        self._show_options()
        self.records.show()
        if self._custom:
            self._custom.show()
        self._dialog.open()

    def _show_options(self) -> None:
        options = self._session.profile.options
        for control in self._options:
            word = options[control.getAttribute("data-option")]
            if control.type == "checkbox":
                control.checked = word == ON
            elif control.type == "radio":
                control.checked = word == control.value
            else:
                control.value = word
        self._no_guess.checked = options["mode"] == NO_GUESS
        self._random.checked = options["mode"] == RANDOM
        find("[data-unless-no-guess]").hidden = options["mode"] == NO_GUESS
        for part in find_all("[data-if-no-guess]"):  # a publisher's own setup may have none
            part.hidden = options["mode"] != NO_GUESS

    def _option_changed(self, event: "Any") -> None:
        control = event.target
        switched = ON if control.type == "checkbox" and control.checked else OFF
        word = switched if control.type == "checkbox" else control.value
        self._choose(control.getAttribute("data-option"), word)

    def _mode_changed(self) -> None:
        unless = RANDOM if self._random.checked else SAFE_START
        self._choose("mode", NO_GUESS if self._no_guess.checked else unless)
        if self._custom:
            self._custom.check()

    def _choose(self, option: str, word: str) -> None:
        self._session.choose(option, word)
        if option in ("mode", "logic"):
            self.records.show()
        self._show_options()

    def turn_to(self, name: str) -> None:
        if name == DAILY:
            self._change(lambda: self._switcher.switch_to_daily(today()))
        else:
            self._switch(LEVELS[name])

    def _switch(self, level: Level) -> None:
        self._change(lambda: self._switcher.switch(level))

    def _change(self, change: "Callable[[], object]") -> None:
        self._dialog.close()
        change()
        self._session.pause(False)
