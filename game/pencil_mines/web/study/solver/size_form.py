"""The width, the height and the count of mines, typed or taken from a level."""

from browser import window

from pencil_mines.rules.levels import CUSTOM, LARGER_LEVELS, LEVELS, PHONE_LEVELS, level_of
from pencil_mines.sharing.position_entry import LONGEST_SIDE, Entry
from pencil_mines.web.features.size_field import read_size_field
from pencil_mines.web.page import find, listen
from pencil_mines.web.study.solver.editor import Editor
from pencil_mines.web.text import in_order, say, size_of

NAMES = ("width", "height", "mines")


class SizeForm:
    """It acts on each key, since a phone's number pad has none that ends a number."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._fields = {name: find(f"[data-size={name}]") for name in NAMES}
        self._levels, self._note = find("[data-size=level]"), find("#size-note")
        # Sizes are cut from the position as it was before them: 16 is typed by way of 1.
        self._uncut = editor.entry
        self._made: "Entry | None" = None
        for field in self._fields.values():
            listen(field, "input", lambda event: self._read_fields())
            listen(field, "focus", lambda event: event.target.select())
        # All of them, whichever the site offers to play: the position comes from another game.
        for level in LARGER_LEVELS + PHONE_LEVELS:
            words = say("level." + level.name) + " " + in_order(size_of(level))
            self._levels.appendChild(window.Option.new(words, level.name))
        listen(self._levels, "change", lambda event: self._take_level())
        editor.changed.subscribe(self._follow)
        self._follow()

    def _follow(self) -> None:
        entry = self._editor.entry
        self._levels.value = level_of(entry.width, entry.height, entry.mines or 0).name
        if entry is not self._made:
            self._uncut, self._made = entry, None
            self._fill(entry.width, entry.height, entry.mines)

    def _fill(self, *values: "int | None") -> None:
        for field, value in zip(self._fields.values(), values):
            field.value = "" if value is None else str(value)
        self._clear_fault()

    def _clear_fault(self) -> None:
        self._note.textContent = ""
        for field in self._fields.values():
            field.removeAttribute("aria-invalid")

    def _take_level(self) -> None:
        if self._levels.value != CUSTOM:
            self._fill(*LEVELS[self._levels.value].size)
            self._read_fields()

    def _read_fields(self) -> None:
        self._clear_fault()
        width = self._read("width", 1, LONGEST_SIDE)
        height = width and self._read("height", 1, LONGEST_SIDE)
        if not width or not height:
            return
        is_given = self._fields["mines"].value.strip()
        mines = self._read("mines", 0, width * height) if is_given else None
        entry = self._uncut.resized(width, height).with_mines(mines)
        if entry != self._editor.entry:
            is_new_step, self._made = self._made is None, entry
            self._editor.change(entry, is_new_step)

    def _read(self, name: str, least: int, most: int) -> "int | None":
        return read_size_field(self._fields[name], self._note, name, least, most)
