"""What a step says, and what it marks on the board. The catalogs have the words for each key."""

from pencil_mines.reasoning.position import Position, number_at
from pencil_mines.reasoning.reason import CONFLICT, NEED, OTHERWISE, SUPPOSE, Step
from pencil_mines.rules.grid import Square, Squares

Sentence = tuple[str, dict[str, int]]  # a message's key after "game.step.", and its values


def sentences_of(step: Step, position: Position) -> list[Sentence]:
    kind = "mine" if step.least else "safe"
    if step.kind == SUPPOSE:
        return [("suppose_" + kind, {})]
    if step.kind == OTHERWISE:
        return [("otherwise_" + kind, {})]
    if step.kind not in (NEED, CONFLICT):
        return [("search_count" if step.uses_count else "search", {}), _conclusion(step)]
    sentences: list[Sentence] = [("in_that_case", {})] if step.supposed else []
    sentences += [_need(step, position), *_others(step), _conclusion(step)]
    return [("unproved_flags", {}), *sentences] if _ignores_flags(step, position) else sentences


def marks_of(step: Step, position: Position) -> dict[Square, str]:
    """By the names that board.css draws. What the step concludes comes last."""
    mines = step.mines
    if step.uses_count:  # the counter has taken off the flags, so they need no looking at
        flags = position.grid.rows(position.flagged)
        mines = tuple([(x, y) for x, y in mines if not flags[y] >> x & 1])
    marks = {square: "known" if is_mine else "cleared" for square, is_mine in step.supposed}
    marks.update(dict.fromkeys(mines, "known"))
    marks.update(dict.fromkeys(step.safe, "cleared"))
    marks.update(dict.fromkeys(step.numbers, "look"))
    marks.update(dict.fromkeys(step.others, _mark_of_others(step)))
    mark = ("mine" if step.least else "safe") if _settles(step) else "bracketed"
    is_in_doubt = step.supposed and _settles(step)
    marks.update(dict.fromkeys(step.group, "if_" + mark if is_in_doubt else mark))
    return marks


def _settles(step: Step) -> bool:
    return step.most == 0 or step.least == len(step.group)


def _mark_of_others(step: Step) -> str:
    """They keep the brackets that they had in the step before, unless this step needs those."""
    return "bracketed" if _settles(step) else "dotted"


def _need(step: Step, position: Position) -> Sentence:
    need = step.need
    if step.uses_count:
        return ("left", {"count": need}) if need > 0 else ("overdrawn" if need else "none_left", {})
    if len(step.numbers) > 1:
        return "need_together", {"count": need}
    number = number_at(position, step.numbers[0])
    if need > 0:
        return "needs" if need == number else "needs_more", {"number": number, "count": need}
    if number == 0:
        return "blank", {}
    return "too_many" if need else "has_all", {"number": number}


def _others(step: Step) -> list[Sentence]:
    elsewhere: list[Sentence] = [("room_elsewhere", {"count": step.room})] if step.room else []
    if step.others_least:
        return [(_mark_of_others(step) + "_least", {"count": step.others_least})]
    if step.others:
        return [(_mark_of_others(step) + "_most", {"count": step.others_most}), *elsewhere]
    if step.kind == CONFLICT and step.need > 0:
        return [("room", {"count": step.room}) if step.room else ("no_room", {})]
    is_full = step.least and _settles(step)
    return elsewhere or ([("room", {"count": step.least})] if is_full else [])


def _conclusion(step: Step) -> Sentence:
    if step.kind == CONFLICT:
        return "impossible", {}
    if _settles(step):
        kind = "mine" if step.least else "safe"
        return ("so_" if len(step.group) == 1 else "so_all_") + kind, {}
    if step.least:
        return "so_exactly" if step.least == step.most else "so_least", {"count": step.least}
    return "so_most", {"count": step.most}


def _ignores_flags(step: Step, position: Position) -> bool:
    """Whether a player who counts flags would get another need. A wrong flag is told of anyway."""
    grid = position.grid
    flags = position.flagged
    if not step.uses_count:
        flags = flags & grid.around(_squares(step.numbers, position))
    known = dict.fromkeys(step.mines + step.safe + (() if step.most else step.group))
    return any(square not in known for square in grid.places(flags))


def _squares(places: "tuple[Square, ...]", position: Position) -> Squares:
    return sum([position.grid.square(*place) for place in places])
