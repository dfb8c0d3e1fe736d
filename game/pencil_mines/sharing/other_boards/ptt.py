"""Links of the PTT ZiNi calculator, which LlamaSweeper and JSMinesweeper read too."""

from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.other_boards.bitmap import grid_of, layout_of, read_bits, write_bits
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.packed_text import PackedText

CALCULATOR = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/"
_PRESETS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGIT_BITS = 5


def read_ptt(text: PackedText, size_at: int, mines_at: int) -> Layout:
    """From where the values of `b` and `m` start."""
    size, end = text.number(size_at)
    if text.interrupts_word(end, must_go_on=True):
        raise BoardFault("stray", text.at(end))
    width, height = _size_of(text.text[size_at:end]) if size >= 0 else (0, 0)
    grid = grid_of(width, height, text.at(size_at))
    return layout_of(grid, read_bits(text, mines_at, grid, _DIGIT_BITS))


def write_ptt(layout: Layout) -> str:
    size = (layout.width, layout.height)
    spelt = str(layout.width) + str(layout.height).zfill(len(str(layout.width)))
    for name, preset in _PRESETS.items():
        if preset == size:
            spelt = name
    if _size_of(spelt) != size:
        raise BoardFault("ptt_shape")
    return f"{CALCULATOR}?b={spelt}&m={write_bits(layout, _DIGIT_BITS)}"


def _size_of(digits: str) -> tuple[int, int]:
    half = len(digits) // 2
    return _PRESETS.get(digits) or (int(digits[:half] or "0"), int(digits[half:]))
