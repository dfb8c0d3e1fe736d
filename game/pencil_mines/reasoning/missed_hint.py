"""What the player could have known before a move that struck a mine."""

from pencil_mines.reasoning.hints import explain_square, find_safe
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.rules.grid import Square

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


def missed_hint(
    position: Position, struck: Square, wrong_flag: "Square | None"
) -> "Steps[Hint | None]":
    """Why the flag was wrong, or a square was safe, or the struck one had to be a mine.

    None means that the player had to guess.
    """
    hint = (yield from explain_square(position, wrong_flag)) if wrong_flag else None
    hint = hint or (yield from find_safe(position))
    return hint or (yield from explain_square(position, struck))
