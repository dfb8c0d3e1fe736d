"""Deals boards that need more than pairs. A page gets this with the code that loads late."""

from pencil_mines.dealing.chains import ChainSolver
from pencil_mines.dealing.dealer import Dealer
from pencil_mines.dealing.solver import Solver
from pencil_mines.rules.grid import Squares
from pencil_mines.rules.levels import TOUGH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


class ToughDealer(Dealer):
    logic = TOUGH

    def _solver(self, mined: Squares) -> Solver:
        return ChainSolver(self.grid, mined, self.first)

    def _is_too_plain(self, solver: Solver, mined: Squares) -> bool:
        return not (isinstance(solver, ChainSolver) and solver.chains)

    def _less_plain(self, mined: Squares) -> "Steps[Squares]":
        return self.scatter()
