"""Shares a day's result and a link to its date. Nothing in it tells where a mine is."""

from browser import document, window

from pencil_mines.dealing.dates import write_date
from pencil_mines.reasoning.referee import BLUNDER, FORCED, NEEDLESS, UNKNOWN
from pencil_mines.reasoning.review import Review
from pencil_mines.rules.game import Game
from pencil_mines.rules.levels import DAILY
from pencil_mines.rules.replay import replay_of
from pencil_mines.web.dates import long_date
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.features.daily.results import sentences_about
from pencil_mines.web.features.elements import add, add_button
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.features.share import public_page
from pencil_mines.web.page import DATA, find, focus, to_js
from pencil_mines.web.text import SPACE, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pencil_mines.steps import Steps

_GUESSES = (BLUNDER, NEEDLESS, FORCED)


class ResultShare:
    """A share sheet needs a fresh press, which the wait for late code or a review can outlast.

    So the dialog comes first, and it also shows the player what will be sent.
    """

    def __init__(self, parts: Parts) -> None:
        self._session, self._work, self._dialog = parts.session, parts.work, parts.share.dialog
        self._panel: "Any" = None
        parts.share.open_daily = self._open

    def _open(self) -> bool:
        game = self._session.game
        day = game.day
        if day is None:
            if self._panel:
                self._panel.remove()
            find("#share").removeAttribute("data-daily")
            return False
        played = self._session.profile.records().days.get(day)
        if not (played and played.has_result):
            self._show(day, [])
            return True
        result = sentences_about(played)
        if played.stamp == game.stamp:
            self._work.run(
                _about_guesses(game),
                lambda words: self._show(day, [result[0], *words, *result[1:]]),
                lambda error: self._show(day, result),
            )
        else:  # the moves that gave the result are not those on screen
            self._show(day, result)
        return True

    def _show(self, day: int, result: list[str]) -> None:
        if not self._panel:
            self._build()
        lines = [say("calendar.share_heading", date=long_date(day)), SPACE.join(result), _link(day)]
        self._field.value = "\n".join([line for line in lines if line])
        self._note.textContent = ""
        find("#share").setAttribute("data-daily", "")
        find("#share .dialog-body").prepend(self._panel)
        self._dialog.open()

    def _build(self) -> None:
        self._panel = document.createElement("div")
        self._panel.className = "daily-share"
        label, choices = (
            add(self._panel, "label", "", "field"),
            add(self._panel, "p", "", "choices"),
        )
        add(label, "span", say("calendar.share_about"))
        self._field = add(label, "textarea")
        self._field.readOnly, self._field.rows = True, 8
        self._send: "Any" = None
        if hasattr(window.navigator, "share"):
            self._send = add_button(choices, "button", self._share, say("calendar.share"))
        self._copier = add_button(choices, "button", self._copy, say("copy"))
        (self._send or self._copier).classList.add("primary")
        self._note = add(choices, "span", "", "note")
        self._note.setAttribute("role", "status")

    def _share(self) -> None:
        """All goes as text, since some apps that are given a link too drop the rest."""
        self._note.textContent = ""
        sent = window.navigator.share(to_js({"text": self._field.value}))
        sent.then(lambda *unused: self._dialog.close(), self._not_shared)

    def _not_shared(self, error: "Any") -> None:
        """A frame is refused unless its host allows it. A cancelled or open sheet is no fault."""
        if getattr(error, "name", "") not in ("AbortError", "InvalidStateError"):
            self._send.hidden = True
            self._copier.classList.add("primary")
            focus(self._copier)
            self._copy()

    def _copy(self) -> None:
        copy_field(self._field, self._note)


def _about_guesses(game: Game) -> "Steps[list[str]]":
    """Nothing is claimed of a game whose moves are not all known and judged."""
    replay = yield from replay_of(game)
    if replay is None:
        return []
    review = Review(replay)
    yield from review.run()
    if any(verdict in _GUESSES for verdict in review.verdicts):
        return [say("calendar.guessed")]
    return [] if UNKNOWN in review.verdicts else [say("calendar.no_guesses")]


def _link(day: int) -> str:
    """To the calendar's page from there, and else to the front page, which every site has."""
    own = find("link[rel=canonical]") if DATA["pageLevel"] == DAILY and not DATA["embed"] else None
    page = str(own.href) if own else public_page()
    return page and f"{page}#level={DAILY}&date={write_date(day)}"
