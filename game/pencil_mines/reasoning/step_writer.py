"""Reads what a reason's numbers need, and writes the limits that follow from that as steps."""

from pencil_mines.reasoning.bounds import Need, Part
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.position import number_at
from pencil_mines.reasoning.reason import CONFLICT, COUNT, NEED, Reason, Step
from pencil_mines.rules.grid import Square, Squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.reasoning.reason import Places, Supposed


class Case:
    """What has been supposed, and the squares that are settled if it is so."""

    def __init__(self, mines: Squares = 0, safe: Squares = 0, supposed: "Supposed" = ()) -> None:
        self.mines = mines
        self.safe = safe
        self.supposed = supposed

    def knowing(self, squares: Squares, are_mines: bool) -> "Case":
        if are_mines:
            return Case(self.mines | squares, self.safe, self.supposed)
        return Case(self.mines, self.safe | squares, self.supposed)

    def supposing(self, square: Squares, place: Square, is_mine: bool) -> "Case":
        known = self.knowing(square, is_mine)
        return Case(known.mines, known.safe, (*self.supposed, (place, is_mine)))

    def left_of(self, need: Need) -> Need:
        mines = need.mines - (need.squares & self.mines).bit_count()
        return Need(need.place, mines, need.squares & ~(self.mines | self.safe))


class StepWriter:
    """Its squares are counted from the reason's first row, which keeps their integers short."""

    def __init__(self, reason: Reason, knowledge: Knowledge) -> None:
        self._reason, self._grid = reason, knowledge.grid
        self._top = 0 if reason.code == COUNT else max(0, reason.squares[0][1] - 1)
        skipped = self._top * self._grid.stride
        self.needs = []
        self._mines_beside: "dict[Square | None, Places]" = {None: reason.mines}
        for place in reason.squares:
            around = self._grid.around(self._grid.square(*place))
            mines = self._mines_beside[place] = self.places((around & knowledge.mines) >> skipped)
            need = number_at(knowledge.position, place) - len(mines)
            self.needs.append(Need(place, need, (around & knowledge.unknown) >> skipped))
        if reason.code == COUNT:
            self.needs.append(Need(None, knowledge.mines_left, knowledge.unknown))
        self._needs_at = {need.place: need for need in self.needs}

    def square(self, place: Square) -> Squares:
        return self._grid.square(place[0], place[1] - self._top)

    def places(self, squares: Squares) -> "Places":
        return tuple([(x, y + self._top) for x, y in self._grid.places(squares)])

    def squares_read(self, steps: list[Step]) -> Squares:
        read = 0
        for step in steps:
            for place in step.numbers or [None]:
                read = read | self._needs_at[place].squares
        return read

    def steps_to(self, part: Part, is_most: bool, case: Case) -> list[Step]:
        """Those that the part rests on, and then its own. A part with no squares is a conflict."""
        earlier = part.others.parts
        whole = [each for each in earlier if _is_plain_sum(each)]
        if len(whole) < 2:
            whole = []
        steps = [self._sum_of(whole, case)] if whole else []
        for each in earlier:
            if each not in whole:
                steps += self.steps_to(each, not is_most, case)
        return [*steps, self._step(part, is_most, case)]

    def _step(self, part: Part, is_most: bool, case: Case) -> Step:
        need, size = part.need, part.group.bit_count()
        others = held = 0
        for each in part.others.parts:
            if each.mines == (each.group.bit_count() if is_most else 0):
                case = case.knowing(each.group, is_most)
            else:
                others, held = others | each.group, held + each.mines
        left = case.left_of(self._needs_at[need.place])

        least, most = (0, part.mines) if is_most else (part.mines, size)
        if not size:
            least = most = 0
        elif left.squares == part.group:
            least = most = part.mines
        step = Step(NEED if size else CONFLICT, self.places(part.group), least, most, case.supposed)
        self._cite(step, left, case)
        step.others = self.places(others)
        step.others_least, step.others_most = (held, len(step.others)) if is_most else (0, held)
        step.room = 0 if is_most else (left.squares ^ part.group ^ others).bit_count()
        return step

    def _sum_of(self, parts: list[Part], case: Case) -> Step:
        """Numbers that share no square are one step, however many they are."""
        group, mines = sum([part.group for part in parts]), sum([part.mines for part in parts])
        step = Step(NEED, self.places(group), mines, mines, case.supposed)
        for part in parts:
            self._cite(step, part.need, case)
        return step

    def _cite(self, step: Step, need: Need, case: Case) -> None:
        squares = self._needs_at[need.place].squares
        if need.place:
            step.numbers = (*step.numbers, need.place)
        step.uses_count = not need.place
        step.need += need.mines
        step.mines = _joined(step.mines, self._mines_beside[need.place])
        step.mines = _joined(step.mines, self.places(squares & case.mines))
        step.safe = _joined(step.safe, self.places(squares & case.safe))


def _is_plain_sum(part: Part) -> bool:
    is_whole = part.group == part.need.squares and part.need.place is not None
    return is_whole and 0 < part.mines < part.group.bit_count()


def _joined(places: "Places", more: "Places") -> "Places":
    return (*places, *[place for place in more if place not in places]) if places else more
