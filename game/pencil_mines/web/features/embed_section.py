"""The section where a blogger chooses an embed, previews it and copies its code."""

from browser import document, window

from pencil_mines.dealing.daily import DAILY_LEVEL
from pencil_mines.rules.levels import DAILY, LEVELS, STANDARD, Level
from pencil_mines.session import Session
from pencil_mines.sharing.embed_code import Embed, frame_size
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.page import DATA, absolute, find, find_all, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BOARD_ON_SCREEN = "board"
OWN_COLOURS = "own"


class EmbedSection:
    def __init__(
        self, session: Session, board_on_screen: "Callable[[], tuple[Level, str] | None]"
    ) -> None:
        self._section = document.querySelector("section#embed")
        if not self._section:  # a packed page has none, and a publisher may leave it out
            return
        self._session, self._board_on_screen = session, board_on_screen
        self._shown_game: "tuple[object, ...]" = ()
        self._slot = _fresh_slot()
        self._slot_is_taken = False
        self._previewed = ""
        listen(_part("choices"), "change", self._renew)
        listen(_part("level"), "change", lambda event: self._close_preview_of_board())
        listen(_part("preview"), "toggle", self._update)
        listen(_part("copy"), "click", self._copy)
        listen(_part("code"), "copy", self._take_slot)
        for field in (_part("code"), _part("address")):
            listen(field, "focus", self._select)
            listen(field, "copy", lambda event: self._give_board_away())
        for name in ("choices", "copying", "preview"):
            _part(name).hidden = False
        self._update()
        session.changed.subscribe(self._follow_game)

    @property
    def _embeds_board(self) -> bool:
        return bool(_part("level").value == BOARD_ON_SCREEN)

    def _follow_game(self) -> None:
        game = self._session.game
        shown = (game.stamp, game.safe_start, game.board.is_over)
        if shown != self._shown_game:
            self._shown_game = shown
            if self._embeds_board:
                self._close_preview_of_board()
                self._update()

    def _close_preview_of_board(self) -> None:
        """Seeing a board there costs its best time, so the blogger must ask each time."""
        if self._embeds_board:
            _part("preview").open = False

    def _give_board_away(self) -> None:
        if self._embeds_board:
            self._session.note_shared()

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
        # A publisher's own copy of the section may lack these three.
        for part in find_all("[data-embed-colours]"):
            part.hidden = _part("theme").value != OWN_COLOURS
        for part in find_all("[data-embed-logic]"):
            part.closest("label").hidden = _part("level").value not in LEVELS
        for part in find_all("[data-embed-untimed]"):
            part.hidden = not (game and self._embeds_board) or self._session.game.board.is_over
        if game is None:
            return
        if published:
            self._write_code(self._embed(game, frame_url, self._slot))
        if _part("preview").open:
            self._give_board_away()
            preview_url = absolute(self._section.getAttribute("data-preview-url"))
            self._preview(self._embed(game, preview_url, "preview"))

    def _chosen_game(self) -> tuple[Level, str] | None:
        if self._embeds_board:
            return self._board_on_screen()
        choice = _part("level").value
        return DAILY_LEVEL if choice == DAILY else LEVELS[choice], ""

    def _embed(self, game: tuple[Level, str], frame_url: str, slot: str) -> Embed:
        level, board = game
        theme, sites_theme = _part("theme").value, DATA["options"].get("theme", "auto")
        pickers = find_all("[data-embed-colour]") if theme == OWN_COLOURS else []
        return Embed(
            site_name=DATA["siteName"],
            language=DATA["language"],
            page_url=absolute(DATA["pageUrl"]),
            frame_url=frame_url,
            widget_url=absolute(self._section.getAttribute("data-widget-url")),
            level=level,
            slot=slot,
            theme=sites_theme if pickers else theme,
            sites_theme=sites_theme,
            logic=_chosen_logic(),
            board=board,
            colours={each.getAttribute("data-embed-colour"): each.value[1:] for each in pickers},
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
        frame.setAttribute("src", self._previewed + "&preview=1")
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
        copy_field(_part("code"), _part("copied"), self._note_copy)

    def _note_copy(self, copied: bool) -> None:
        self._slot_is_taken = copied
        self._give_board_away()

    def _take_slot(self, _: object) -> None:
        self._slot_is_taken = True


def _chosen_logic() -> str:
    """It is empty where the level takes none, and for the site's own."""
    logic = _part("logic").value if _part("logic") and _part("level").value in LEVELS else ""
    return "" if logic == DATA["options"].get("logic", STANDARD) else logic


def _part(name: str) -> "Any":
    return find(f"[data-embed-{name}]")


def _fresh_slot() -> str:
    return f"{int(window.Math.random() * 16**10):010x}"
