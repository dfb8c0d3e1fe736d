"""The work limit of a hint or the odds."""

from pencil_mines.errors import TooComplex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps, T

# Work is counted, never timed, so that every machine gives the same answer. A unit is a few
# operations on small numbers.
WORK_LIMIT = 5_000_000
WORK_PER_STEP = 4_000


class Budget:
    """Use it as `if budget.spend(work): yield budget.progress`."""

    def __init__(self, limit: int = WORK_LIMIT) -> None:
        self.limit = limit
        self.spent = 0
        self.progress = 0.0
        self._stop = limit
        self._next_break = WORK_PER_STEP

    def spend(self, work: int) -> bool:
        """Count work done. Returns whether it is time to give way."""
        self.spent = spent = self.spent + work
        if spent < self._next_break:
            return False
        if spent > self._stop:
            raise TooComplex("This position has too many possible layouts to work through.")
        self._next_break = spent + WORK_PER_STEP
        self.progress = spent / self.limit
        return True

    def attempt(self, steps: "Steps[T]", work: int) -> "Steps[T | None]":
        """Do steps that are welcome but not needed. None if they take more than that work."""
        stop = self._stop
        self._stop = min(stop, self.spent + work)
        try:
            return (yield from steps)
        except TooComplex:
            return None
        finally:
            self._stop = stop


def product_work(bits: int, other_bits: int) -> int:
    """The work of multiplying two integers that long, and adding the result to a third."""
    return 1 + (bits + 512) * (other_bits + 512) // 2_000_000
