"""An analysis, put into words and marks."""

from pencil_mines.reasoning.analysis import (
    CONFLICT,
    NUMBERS_ONLY,
    TOO_COMPLEX,
    WRONG_TOTAL,
    Analysis,
)
from pencil_mines.reasoning.position import Position
from pencil_mines.rules.grid import Square
from pencil_mines.web.features.odds_words import chances_from, percent
from pencil_mines.web.text import SPACE, in_order, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.view.annotations import Chance

MOST_RUNS = 4  # of the totals that fit, on each side of the one that does not


class Findings:
    """`marks` are in the order of their use to a player: wrong flags, safe squares, then mines."""

    def __init__(self, position: Position, analysis: Analysis) -> None:
        self.position, self.analysis = position, analysis
        flagged, odds = position.flagged, analysis.odds
        self._chances = chances_from(odds) if odds else None
        self.marks: dict[Square, str] = dict.fromkeys(analysis.conflict, "conflict")
        for squares, mark in (
            (analysis.safe & flagged, "safe"),
            (analysis.safe & ~flagged, "safe"),
            (analysis.mines & ~flagged, "mine"),
            (analysis.mines & flagged, "known"),
        ):
            self.marks.update(dict.fromkeys(position.grid.places(squares), mark))
        self._safest = None
        if odds and not analysis.safe and position.hidden != analysis.mines:
            self._safest = odds.safest()
            self.marks = dict([(self._safest, "safest"), *self.marks.items()])

    def is_proved(self, square: Square) -> bool:
        return bool(self.position.grid.square(*square) & (self.analysis.safe | self.analysis.mines))

    def chance_at(self, square: Square) -> "Chance | None":
        """A marked square has no room for a figure."""
        return self._chances(square) if self._chances and square not in self.marks else None

    def summary(self) -> str:
        outcome, conflict = self.analysis.outcome, self.analysis.conflict
        if outcome == CONFLICT:
            return say("solver." + ("impossible", "too_high", "conflict")[min(len(conflict), 2)])
        if outcome == WRONG_TOTAL:
            return say("solver.wrong_total", totals=self._totals())
        sentences = self._proved()
        if outcome == TOO_COMPLEX:
            sentences.append(say("solver.too_complex"))
        elif not self.analysis.safe:
            is_done = self.position.hidden == self.analysis.mines
            sentences.append(say("solver.done" if is_done else "solver.none_safe"))
        if self._safest:
            sentences.append(say("solver.safest", chance=self._percent_at(self._safest)))
        elif outcome == NUMBERS_ONLY and self.position.hidden != self.analysis.mines:
            sentences.append(say("solver.no_total"))
        return SPACE.join(sentences)

    def about(self, square: Square) -> str:
        """What there is to say of a square that is not proved."""
        if self.analysis.outcome in (CONFLICT, WRONG_TOTAL):
            return self.summary()
        if not self.position.grid.square(*square) & self.position.hidden:
            return say("solver.ask_hidden")
        if self.analysis.odds:
            return say("solver.unsure", chance=self._percent_at(square))
        if self.analysis.outcome == TOO_COMPLEX:
            return say("solver.too_complex")
        return say("solver.unproved") + SPACE + say("solver.no_total")

    def _proved(self) -> list[str]:
        safe, flagged = self.analysis.safe, self.position.flagged
        counts = {
            "safe": safe.bit_count(),
            "wrong_flags": (safe & flagged).bit_count(),
            "mines": (self.analysis.mines & ~flagged).bit_count(),
        }
        return [say("solver." + key, count=count) for key, count in counts.items() if count]

    def _percent_at(self, square: Square) -> str:
        odds = self.analysis.odds
        return percent((odds and odds.at(*square)) or 0)

    def _totals(self) -> str:
        runs = self.analysis.totals
        below = len([run for run in runs if run[0] < self.position.mines])
        start, end = max(0, below - MOST_RUNS), below + MOST_RUNS
        parts = [str(low) if low == high else f"{low}–{high}" for low, high in runs[start:end]]
        return in_order(", ".join(["…"] * (start > 0) + parts + ["…"] * (end < len(runs))))
