"""How few or how many mines some squares hold, found the way that a person finds it.

A number that needs so many mines has at most that many in any part of its squares, less what its
other squares are sure to hold; and at least that many, less what the others have room for. What
the others hold is found in the same way, from other numbers.
"""

from pencil_mines.reasoning.budget import Budget
from pencil_mines.rules.grid import Square, Squares, indices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


class Need:
    """The number at `place`, or the whole board if that is None, has `mines` among `squares`."""

    def __init__(self, place: "Square | None", mines: int, squares: Squares) -> None:
        self.place = place
        self.mines = mines
        self.squares = squares


class Bound:
    """A limit on the mines in some squares, and the separate parts of them that it adds up."""

    def __init__(self, mines: int, parts: "list[Part]") -> None:
        self.mines = mines
        self.parts = parts
        self.length: int = sum([1 + part.others.length for part in parts])  # in steps


class Part:
    """A need limits `group` to `mines`, given the opposite limit on its `others`."""

    def __init__(self, need: Need, group: Squares, others: Bound) -> None:
        self.need = need
        self.group = group
        self.others = others
        self.mines = need.mines - others.mines


class Bounds:
    """A set of needs is an integer too, with a bit for each place in the list."""

    def __init__(self, needs: list[Need], budget: Budget) -> None:
        self.needs = needs
        self.all = (1 << len(needs)) - 1
        self._budget = budget
        self._work = 25 + max([need.squares.bit_length() for need in needs]) // 400
        self._found: dict[tuple[Squares, bool, int, int], Bound] = {}

    def tightest(self, squares: Squares, is_most: bool, usable: int, depth: int) -> "Steps[Bound]":
        """The best upper or lower limit, with no need resting on more than `depth` in a row."""
        mines, parts = 0, []
        while squares:
            linked, tangle = self._tangle(squares, usable if depth else 0)
            if not linked:
                break
            key = (tangle, is_most, usable, depth)
            if key not in self._found:
                self._found[key] = yield from self._choose(tangle, is_most, linked, usable, depth)
            bound = self._found[key]
            mines, squares = mines + bound.mines, squares ^ tangle
            parts += bound.parts
        if self._budget.spend(self._work):
            yield self._budget.progress
        return Bound(mines + (squares.bit_count() if is_most else 0), parts)

    def _tangle(self, squares: Squares, usable: int) -> tuple[list[int], Squares]:
        """Some needs that overlap among the squares, and the squares that they cover."""
        linked: list[int] = []
        tangle, waiting = 0, indices(usable)
        while True:
            for index in waiting:
                if self.needs[index].squares & (tangle or squares):
                    break
            else:
                return linked, tangle
            waiting.remove(index)
            linked.append(index)
            tangle = tangle | self.needs[index].squares & squares

    def _choose(
        self, squares: Squares, is_most: bool, linked: list[int], usable: int, depth: int
    ) -> "Steps[Bound]":
        """Try each need as the one that gets the squares which it shares with others."""
        best = Bound(squares.bit_count() if is_most else 0, [])
        sign = 1 if is_most else -1
        for index in linked:
            need, rest = self.needs[index], usable ^ 1 << index
            group = need.squares & squares
            others = yield from self.tightest(need.squares ^ group, not is_most, rest, depth - 1)
            part, size = Part(need, group, others), group.bit_count()
            if 0 <= part.mines <= size and part.mines != (size if is_most else 0):
                beyond = yield from self.tightest(squares ^ group, is_most, rest, depth)
                bound = Bound(part.mines + beyond.mines, [part, *beyond.parts])
                if (sign * bound.mines, bound.length) < (sign * best.mines, best.length):
                    best = bound
        return best
