"""Finds a layout that reasoning alone can clear, in the fairest way that is quick enough."""

from pencil_mines.dealing.rng import Rng, Scatter
from pencil_mines.dealing.solver import Solver, has_coin_toss
from pencil_mines.errors import GaveUp
from pencil_mines.rules.grid import Grid, Squares
from pencil_mines.rules.levels import GENTLE, STANDARD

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

FEW_MINES = 2  # with so few, there may be no board that the first square does not win
PLAIN_STEPS = 300  # the work that may follow the first board that is mended but too plain
MIXING_STEPS = 100
RINGS = 8
LARGEST_MIXED = 2_500  # on more squares, there is time for too few moves to matter


def rounds_per_step(grid: Grid) -> int:
    return WORK_PER_STEP // (ROUND_OVERHEAD + grid.bits)


class Dealer:
    """One deal: `mines` mines on `grid`, none of them in `clear`, to be opened at `first`."""

    logic = STANDARD
    windows_per_1000_squares = 50

    def __init__(self, grid: Grid, mines: int, first: Squares, clear: Squares, rng: Rng) -> None:
        self.grid = grid
        self.mines = mines
        self.first = first
        self.free = grid.all ^ clear
        self.rng = rng
        self.area = grid.width * grid.height
        self.progress = 0.0
        self._wants_puzzle = False
        self._patience = 0  # the round at which PLAIN_STEPS are used up
        self._rounds = 0
        self._rounds_per_step = rounds_per_step(grid)
        self._next_break = self._rounds_per_step

    def scatter(self) -> "Steps[Squares]":
        """Any layout, each as likely as the others."""
        return self._choose(self.free, self.mines)

    def solvable(self) -> "Steps[Squares]":
        """A layout that the solver has cleared, and that the first square leaves work on."""
        self._wants_puzzle = 0 < self.mines < self.free.bit_count()
        mined = yield from self._search()
        if mined is None and self.mines <= FEW_MINES:
            self._wants_puzzle = False
            mined = yield from self.redraw(self._draws_worth_trying())
        if mined is None:
            other = "a safe-start board" if self.logic == STANDARD else "the standard logic"
            raise GaveUp(
                f"Found no {self.logic} {self.grid.width} x {self.grid.height} board that needs no "
                f"guess with a mine count of {self.mines}. Try another count, or {other}."
            )
        return mined

    def redraw(self, draws: int) -> "Steps[Squares | None]":
        """Scatter afresh until the solver clears one. Every solvable layout is equally likely."""
        for draw in range(draws):
            self.progress = max(self.progress, 0.1 * draw / draws)
            mined = yield from self.scatter()
            if not has_coin_toss(self.grid, mined) and (yield from self._passes(mined)):
                return mined
        return None

    def mend(
        self, fix: "Callable[[Solver, Squares], Steps[Squares]]", most_fixes: int
    ) -> "Steps[Squares | None]":
        """Play through, and `fix` the layout wherever the solver sticks.

        A fix can spoil reasoning that came before it, so only a game that needed none counts.
        """
        mined = yield from self.scatter()
        solver = self._solver(mined)
        clean, games = True, 0
        while most_fixes:
            yield from self._solve(solver)
            if solver.stuck:
                self._note_progress(solver, games)
                mined = yield from fix(solver, mined)
                clean, most_fixes = False, most_fixes - 1
                continue
            if clean:
                if not self._is_too_plain(solver, mined):
                    return mined
                self._patience = self._patience or self._after_steps(PLAIN_STEPS)
                if self._rounds > self._patience:
                    break
                mined = yield from self._less_plain(mined)
                most_fixes = most_fixes - 1
            solver = self._solver(mined)
            clean, games = True, games + 1
        return None

    def mix(self, mined: Squares) -> "Steps[Squares]":
        """Move mines from the crowded rings around the first square to the others.

        Each move is kept if it spoils nothing, until the rings are even or the work is spent.
        """
        if self.area > LARGEST_MIXED:
            return mined
        end, rings, room = self._after_steps(MIXING_STEPS), self._rings(), self.free.bit_count()
        while self._rounds < end:
            crowded = 0
            for ring in rings:
                if (ring & mined).bit_count() * room > ring.bit_count() * self.mines:
                    crowded = crowded | ring
            surplus = (crowded & mined).bit_count() - crowded.bit_count() * self.mines // room
            if surplus <= 1:
                break
            moved = yield from self._moved(mined, crowded, self.free ^ crowded)
            if not has_coin_toss(self.grid, moved) and (yield from self._passes(moved)):
                mined = moved
        return mined

    def _rings(self) -> list[Squares]:
        rings, inner, reached = [], self.first, self.first
        while reached != self.grid.all:
            reached = self.grid.around(reached)
            ring = (reached ^ inner) & self.free
            if ring.bit_count() * RINGS >= self.area or reached == self.grid.all:
                rings.append(ring)
                inner = reached
        return rings

    def _search(self) -> "Steps[Squares | None]":
        mined = yield from self.redraw(self._draws_worth_trying())
        if mined is None and self.mines <= RESHUFFLE_DENSITY * self.area:
            windows = 100 + self.area * self.windows_per_1000_squares // 1_000
            mined = yield from self.mend(self._reshuffle, windows)
        if mined is not None:
            return mined
        # A small board has little room to mend in, so it does better to start afresh.
        for _ in range(1 + 1_000 // (self.area + 100)):
            mined = yield from self.mend(self._repair, 300 + min(8 * self.area, 8_000))
            if mined is not None:
                return (yield from self.mix(mined))
        return None

    def _solver(self, mined: Squares) -> Solver:
        return Solver(self.grid, mined, self.first, self.logic != GENTLE)

    def _passes(self, mined: Squares) -> "Steps[bool]":
        solver = self._solver(mined)
        yield from self._solve(solver)
        return solver.cleared and not self._is_too_plain(solver, mined)

    def _is_too_plain(self, solver: Solver, mined: Squares) -> bool:
        """Whether the first square opens all the others."""
        grid = self.grid
        blanks = grid.all ^ grid.around(mined)
        return (
            self._wants_puzzle
            and grid.around(blanks) | mined == grid.all
            and grid.spread(self.first, blanks) == blanks
        )

    def _less_plain(self, mined: Squares) -> "Steps[Squares]":
        """A mine that is one square in from the edge hides the square behind it."""
        grid = self.grid
        edge = grid.all ^ grid.rectangle(1, 1, max(1, grid.width - 1), max(1, grid.height - 1))
        return self._moved(mined, mined, (grid.around(edge) ^ edge) & self.free or self.free)

    def _moved(self, mined: Squares, source: Squares, target: Squares) -> "Steps[Squares]":
        """The layout with a random mine of `source` moved to a random safe square of `target`."""
        mines, room = source & mined, target ^ target & mined
        if not (mines and room):
            return mined
        return mined ^ (yield from self._choose(mines, 1)) ^ (yield from self._choose(room, 1))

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

    def _after_steps(self, steps: int) -> int:
        return self._rounds + steps * self._rounds_per_step

    def _spend(self, rounds: int) -> bool:
        """Count work done. Returns whether it is time to give way."""
        self._rounds = self._rounds + rounds
        if self._rounds < self._next_break:
            return False
        self._next_break = self._rounds + self._rounds_per_step
        return True


class GentleDealer(Dealer):
    """Single numbers stick far more often, so a large board is seldom drawn as it should be."""

    logic = GENTLE
    windows_per_1000_squares = 500

    def _draws_worth_trying(self) -> int:
        draws = Dealer._draws_worth_trying(self)
        return draws if self.area <= 300 else min(draws, 20)
