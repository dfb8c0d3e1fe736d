"""The section where a blogger chooses an embed, previews it and copies its code."""

from browser import document, window

from pencil_mines.rules.levels import LEVELS, Level
from pencil_mines.sharing.embed_code import Embed, frame_size
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.page import DATA, absolute, find, listen
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BOARD_ON_SCREEN = "board"


class EmbedSection:
    def __init__(self, board_on_screen: "Callable[[], tuple[Level, str] | None]") -> None:
        self._section = document.querySelector("section#embed")
        if not self._section:  # a packed page has none, and a publisher may leave it out
            return
        self._board_on_screen = board_on_screen
        self._board: "tuple[Level, str] | None" = None
        self._slot = _fresh_slot()
        self._slot_is_taken = False
        self._previewed = ""
        listen(_part("choices"), "change", self._renew)
        listen(_part("preview"), "toggle", self._update)
        listen(_part("copy"), "click", self._copy)
        listen(_part("code"), "copy", self._take_slot)
        for field in (_part("code"), _part("address")):
            listen(field, "focus", self._select)
        for name in ("choices", "copying", "preview"):
            _part(name).hidden = False
        self._update()
        # The game changes while the section is out of sight.
        window.IntersectionObserver.new(self._update).observe(self._section)

    def _renew(self, *_: object) -> None:
        """Code that was copied gets another slot, so that two posts never share a saved game."""
        if self._slot_is_taken:
            self._slot, self._slot_is_taken = _fresh_slot(), False
            _part("copied").textContent = ""
        self._update()

    def _update(self, *_: object) -> None:
        game = self._chosen_game()
        frame_url = absolute(self._section.getAttribute("data-frame-url"))
        published = frame_url.startswith("http")
        _part("no-board").hidden = game is not None
        _part("unpublished").hidden = published
        _part("result").hidden = game is None or not published
        _part("preview").hidden = game is None
        if game is None:
            return
        if published:
            self._write_code(self._embed(game, frame_url, self._slot))
        if _part("preview").open:
            preview_url = absolute(self._section.getAttribute("data-preview-url"))
            self._preview(self._embed(game, preview_url, "preview"))

    def _chosen_game(self) -> tuple[Level, str] | None:
        choice = _part("level").value
        if choice != BOARD_ON_SCREEN:
            self._board = None
            return LEVELS[choice], ""
        # Asked for once, because each game whose board is given away loses its best time.
        self._board = self._board or self._board_on_screen()
        return self._board

    def _embed(self, game: tuple[Level, str], frame_url: str, slot: str) -> Embed:
        level, board = game
        return Embed(
            site_name=DATA["siteName"],
            language=DATA["language"],
            page_url=absolute(DATA["pageUrl"]),
            frame_url=frame_url,
            widget_url=absolute(self._section.getAttribute("data-widget-url")),
            level=level,
            slot=slot,
            theme=_part("theme").value,
            board=board,
        )

    def _write_code(self, embed: Embed) -> None:
        as_element = _part("form").value == "element"
        _part("code").value = embed.element_code() if as_element else embed.frame_code()
        _part("address").value = embed.page_address()

    def _preview(self, embed: Embed) -> None:
        if embed.frame_address() == self._previewed:
            return
        self._previewed = embed.frame_address()
        # A new frame, because changing only the fragment would not load the old one again.
        frame = document.createElement("iframe")
        width, height = frame_size(embed.level)
        frame.setAttribute("src", self._previewed)
        frame.setAttribute("title", embed.site_name)
        frame.setAttribute("width", str(width))
        frame.setAttribute("height", str(height))
        link = document.createElement("a")
        link.setAttribute("href", embed.page_url)
        link.textContent = embed.site_name
        _part("stage").replaceChildren(frame, link)

    def _select(self, event: "Any") -> None:
        self._renew()
        event.currentTarget.select()

    def _copy(self, _: object) -> None:
        self._renew()
        copy_field(_part("code"), self._report_copy)

    def _report_copy(self, copied: bool) -> None:
        _part("copied").textContent = say("copied") if copied else say("copy_failed")
        self._slot_is_taken = copied

    def _take_slot(self, _: object) -> None:
        self._slot_is_taken = True


def _part(name: str) -> "Any":
    return find(f"[data-embed-{name}]")


def _fresh_slot() -> str:
    return f"{int(window.Math.random() * 16**10):010x}"
