"""A hint, its reason and the reason's steps, as plain values. docs/api.md has the fields."""

from pencil_mines.rules.grid import Square

SINGLE, PAIR, SEVERAL, COUNT = "single", "pair", "several", "count"

# The kinds of step.
NEED = "need"  # from what some numbers, or the whole board, still need
SUPPOSE = "suppose"
CONFLICT = "conflict"  # that need cannot be met, so what was supposed is false
OTHERWISE = "otherwise"  # the opposite of what was supposed
SEARCH = "search"  # every case was tried, and they are too many to list

Places = tuple[Square, ...]
Supposed = tuple[tuple[Square, bool], ...]  # squares, and whether each is taken for a mine


class Step:
    """One fact: if all that is `supposed` is so, `group` holds from `least` to `most` mines.

    It follows from `numbers`, or with `uses_count` from the mines left. Besides `mines`, and with
    none in `safe`, they `need` so many more, of which `others` hold from `others_least` to
    `others_most`. Where the step finds a lower limit, `room` counts the squares that remain.
    """

    def __init__(
        self, kind: str, group: "Places", least: int, most: int, supposed: "Supposed"
    ) -> None:
        self.kind = kind
        self.group = group
        self.least = least
        self.most = most
        self.supposed = supposed
        self.numbers: "Places" = ()
        self.uses_count = False
        self.mines: "Places" = ()
        self.safe: "Places" = ()
        self.need = 0
        self.others: "Places" = ()
        self.others_least = 0
        self.others_most = 0
        self.room = 0

    def __repr__(self) -> str:
        source = "the count" if self.uses_count and not self.numbers else self.numbers
        return f"<Step {self.kind} by {source}: {self.least} to {self.most} in {self.group}>"


class Reason:
    """Why a hint is true. Nothing else on the board is needed, but for which squares are open.

    `squares` are the numbers to look at, and `mines` the proved mines that they take into
    account, both in reading order. `code` is "single", "pair" or "several", by how many numbers
    there are, or "count" if the number of mines left is needed too. `steps` spell that out, and
    `pattern` names the lesson that teaches it, so neither tells two reasons apart.
    """

    def __init__(
        self,
        code: str,
        squares: "Places",
        mines: "Places" = (),
        steps: "tuple[Step, ...]" = (),
        pattern: "str | None" = None,
    ) -> None:
        self.code = code
        self.squares = tuple(squares)
        self.mines = tuple(mines)
        self.steps = tuple(steps)
        self.pattern = pattern

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Reason(code={self.code!r}, squares={self.squares}, mines={self.mines})"

    def _key(self) -> tuple[object, ...]:
        return self.code, self.squares, self.mines


class Hint:
    """A square to flag or to open. A safe square that has a flag on it is a wrong flag."""

    def __init__(self, square: Square, is_mine: bool, reason: Reason) -> None:
        self.square = square
        self.is_mine = is_mine
        self.reason = reason

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hint) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Hint(square={self.square}, is_mine={self.is_mine}, reason={self.reason!r})"

    def _key(self) -> tuple[object, ...]:
        return self.square, self.is_mine, self.reason
