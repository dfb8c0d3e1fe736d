"""Finds a layout that reasoning alone can clear, in the fairest way that is quick enough."""

from pencil_mines.dealing.rng import Rng, Scatter
from pencil_mines.dealing.solver import Solver, has_coin_toss
from pencil_mines.errors import GaveUp
from pencil_mines.rules.grid import Grid, Squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.steps import Steps

# Work is counted, never timed, so that one seed gives one board on every machine. Its unit is
# one bit of board in one round of the solver; a round also has a fixed cost.
ROUND_OVERHEAD = 3_000
WORK_PER_STEP = 9_000_000
SCATTER_ROUND_COST = 4

WINDOW_REACH = 3  # a reshuffled window is 7 x 7
BLOCKERS_PER_MOVE = 16  # a repair moves one of every so many mines that are in the way

# Densities above which the fairer ways of dealing hardly ever end.
REDRAW_DENSITY = 0.28
LARGE_REDRAW_DENSITY = 0.125
RESHUFFLE_DENSITY = 0.22


class Dealer:
    """One deal: `mines` mines on `grid`, none of them in `clear`, to be opened at `first`."""

    def __init__(self, grid: Grid, mines: int, first: Squares, clear: Squares, rng: Rng) -> None:
        self.grid = grid
        self.mines = mines
        self.first = first
        self.free = grid.all ^ clear
        self.rng = rng
        self.area = grid.width * grid.height
        self.progress = 0.0
        self._rounds = 0
        self._rounds_per_step = WORK_PER_STEP // (ROUND_OVERHEAD + grid.bits)
        self._next_break = self._rounds_per_step

    def scatter(self) -> "Steps[Squares]":
        """Any layout, each as likely as the others."""
        return self._choose(self.free, self.mines)

    def solvable(self) -> "Steps[Squares]":
        """A layout that the solver has cleared from the first square."""
        mined = yield from self.redraw(self._draws_worth_trying())
        if mined is None and self.mines <= RESHUFFLE_DENSITY * self.area:
            mined = yield from self.mend(self._reshuffle, 100 + self.area // 20)
        if mined is None:
            # A small board has little room to mend in, so it does better to start afresh.
            for _ in range(1 + 1_000 // (self.area + 100)):
                mined = yield from self.mend(self._repair, 300 + min(8 * self.area, 8_000))
                if mined is not None:
                    break
        if mined is None:
            raise GaveUp(
                f"Found no {self.grid.width} x {self.grid.height} board that needs no guess with "
                f"a mine count of {self.mines}. Try another count, or a safe-start board."
            )
        return mined

    def redraw(self, draws: int) -> "Steps[Squares | None]":
        """Scatter afresh until the solver clears one. Every solvable layout is equally likely."""
        for draw in range(draws):
            self.progress = 0.1 * draw / draws
            mined = yield from self.scatter()
            if not has_coin_toss(self.grid, mined):
                solver = Solver(self.grid, mined, self.first)
                yield from self._solve(solver)
                if solver.cleared:
                    return mined
        return None

    def mend(
        self, fix: "Callable[[Solver, Squares], Steps[Squares]]", most_fixes: int
    ) -> "Steps[Squares | None]":
        """Play through, and `fix` the layout wherever the solver sticks.

        A fix can spoil reasoning that came before it, so only a game that needed none counts.
        """
        mined = yield from self.scatter()
        solver = Solver(self.grid, mined, self.first)
        clean, games = True, 0
        while most_fixes:
            yield from self._solve(solver)
            if solver.stuck:
                self._note_progress(solver, games)
                mined = yield from fix(solver, mined)
                clean, most_fixes = False, most_fixes - 1
            elif clean:
                return mined
            else:
                solver = Solver(self.grid, mined, self.first)
                clean, games = True, games + 1
        return None

    def _draws_worth_trying(self) -> int:
        if self.area <= 100:
            return 2_000
        if self.area <= 2_500:
            return 1_000 if self.mines <= REDRAW_DENSITY * self.area else 0
        return 20 if self.mines <= LARGE_REDRAW_DENSITY * self.area else 0

    def _reshuffle(self, solver: Solver, mined: Squares) -> "Steps[Squares]":
        """Scatter the mines of a window again. They stay where they were, give or take."""
        window = self.rng.pick(self._sticking_points(solver), self.grid.bits)
        for _ in range(WINDOW_REACH):
            window = self.grid.around(window)
        window = window & self.free
        low = (window ^ window - 1).bit_length() - 1
        old = window & mined
        new = yield from self._choose(window >> low, (old >> low).bit_count())
        mined = mined ^ old | new << low
        solver.forget(window, mined)
        return mined

    def _repair(self, solver: Solver, mined: Squares) -> "Steps[Squares]":
        """Move mines out of the solver's way. This drives them towards the far corners."""
        grid, pick = self.grid, self.rng.pick
        blocking = self._sticking_points(solver) & mined
        out_of_sight = solver.safe ^ solver.safe & grid.around(solver.opened)
        moved = 0
        for _ in range(1 + blocking.bit_count() // BLOCKERS_PER_MOVE):
            old = pick(blocking, grid.bits)
            new = pick(out_of_sight or self.free ^ mined, grid.bits)
            if not (old and new):
                break
            blocking, out_of_sight = blocking ^ old, out_of_sight ^ out_of_sight & new
            mined, moved = mined ^ old ^ new, moved | old | new
            if self._spend(1):
                yield self.progress
        solver.forget(moved, mined)
        return mined

    def _sticking_points(self, solver: Solver) -> Squares:
        """The unknown squares beside a number, or else the known mines that wall the rest in."""
        grid, unknown = self.grid, solver.mines | solver.safe
        return grid.around(solver.opened) & unknown or grid.around(unknown) ^ unknown

    def _choose(self, candidates: Squares, wanted: int) -> "Steps[Squares]":
        scatter = Scatter(self.rng, candidates, wanted)
        while scatter.wanted:
            rounds = scatter.advance(1 + (self._next_break - self._rounds) // SCATTER_ROUND_COST)
            if self._spend(rounds * SCATTER_ROUND_COST):
                yield self.progress
        return scatter.chosen

    def _solve(self, solver: Solver) -> "Steps[None]":
        while not (solver.stuck or solver.cleared):
            if self._spend(solver.advance(self._next_break - self._rounds)):
                yield self.progress

    def _note_progress(self, solver: Solver, games: int) -> None:
        """Nobody knows how many games it will take, so each covers half of what is left."""
        unknown = (solver.mines | solver.safe).bit_count() / self.area
        self.progress = max(self.progress, 1 - (1 + unknown) / (2 << min(games, 20)))

    def _spend(self, rounds: int) -> bool:
        """Count work done. Returns whether it is time to give way."""
        self._rounds = self._rounds + rounds
        if self._rounds < self._next_break:
            return False
        self._next_break = self._rounds + self._rounds_per_step
        return True
