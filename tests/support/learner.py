"""Someone at one lesson's board, who works out answers by SAT from what the page shows."""

from tests.game.judges import Sat, squares_with
from tests.game.lessons.judge import Judge
from tests.support.player import Player


class Learner(Player):
    def __init__(self, where, lesson):
        super().__init__(where)
        self.lesson = lesson
        self.section = where.locator(f'[data-lesson="{lesson}"]')

    def find(self, selector):
        return self.section.locator(selector)

    def arrive(self):
        self.find(".practice[data-ready]").scroll_into_view_if_needed()
        return self.wait_for_board()

    def wait_for_board(self):
        self.find(".practice:not([data-finished]) .board[aria-busy=false]").wait_for()
        return self

    @property
    def rows(self):
        return self.find(".patch").evaluate(
            """(patch) => [...patch.children]
                .map((row) => [...row.children].map((cell) => cell.dataset.s).join(""))"""
        )

    @property
    def mines(self):
        left = int(self.find("[data-part=mines-left]").inner_text())
        return left + "".join(self.rows).count("F")

    @property
    def message(self):
        return " ".join(self.find(".practice-words > [role=status]").inner_text().split())

    @property
    def progress(self):
        return self.find("[data-progress]").inner_text()

    @property
    def is_finished(self):
        return self.find(".practice[data-finished]").count() == 1

    @property
    def certain(self):
        """{square: is_mine} of the hidden squares that can be proved."""
        rows = self.rows
        proved = Sat(rows, self.mines).provable()
        return {it: proved[it] for it in squares_with(rows, "#") if it in proved}

    def next_answer(self):
        """A square and whether it is a mine. Mines come first, as in the patterns."""
        if not any(sign.isdigit() for sign in "".join(self.rows)):
            return (2, 2), False
        judge, certain = Judge(self.rows, self.mines), self.certain
        near = {it for number in judge.frontier for it in judge.around(number, "#")}
        square = min(certain, key=lambda it: (it not in near, not certain[it], it))
        return square, certain[square]

    def by_mouse(self, square, is_mine):
        self.do("reveal-tool")
        self.click(*square, button="right" if is_mine else "left")

    def by_touch(self, square, is_mine):
        self.find(f"[data-do={'flag' if is_mine else 'reveal'}-tool]").tap()
        with self.timers_stopped():
            self.tap(*square)

    def by_keys(self, square, is_mine):
        """The focus must be on the board."""
        focused = self.find("[role=gridcell]:focus")
        dx, dy = [square[n] - int(focused.get_attribute(f"data-{'xy'[n]}")) for n in (0, 1)]
        self.keys(*["ArrowRight"] * dx, *["ArrowLeft"] * -dx)
        self.keys(*["ArrowDown"] * dy, *["ArrowUp"] * -dy)
        if not is_mine and self.find("[data-do=flag-tool][aria-pressed=true]").count():
            self.keys("Tab", "Space", "Shift+Tab")
        self.keys("f" if is_mine else "Enter")

    def solve(self, press):
        while not self.is_finished:
            square, is_mine = self.next_answer()
            press(square, is_mine)
            self.square(*square).and_(self.find(':not([data-s="#"])')).wait_for()
