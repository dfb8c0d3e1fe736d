"""The moves of a replay that deserve a second look, and what they say about the player."""

from pencil_mines.errors import TooComplex
from pencil_mines.reasoning.hints import explain_square, find_safe
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.reasoning.referee import BLUNDER, FORCED, NEEDLESS
from pencil_mines.reasoning.review import Review
from pencil_mines.rules.board_state import PLAYING, BoardState
from pencil_mines.rules.moves import CHORD, CLICKS, OPEN, TimedMove
from pencil_mines.rules.playback import Playback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

THOUGHT = "thought"
NOTES = (BLUNDER, NEEDLESS, FORCED, THOUGHT)  # the gravest first
MOST_THOUGHTS = 3
SHORTEST_THOUGHT_MS = 3000
TIMES_THE_AVERAGE = 2
MOST_STUDIED = 12  # moves, in the search for lessons
MOST_LESSONS = 3


def time_before(moves: list[TimedMove], index: int) -> int:
    return moves[index][1] - moves[index - 1][1] if index else 0


def longest_thoughts(moves: list[TimedMove]) -> list[int]:
    """The moves that the player took far longer over than usual, the longest first."""
    least = max(SHORTEST_THOUGHT_MS, TIMES_THE_AVERAGE * moves[-1][1] // len(moves))
    slow = [
        index
        for index in range(1, len(moves))
        if moves[index][1] - moves[index - 1][1] >= least and moves[index][0][0] in CLICKS
    ]
    return sorted(slow, key=lambda index: -time_before(moves, index))[:MOST_THOUGHTS]


def notes_of(review: Review, thoughts: list[int]) -> dict[int, str]:
    """By move, as far as the review has come."""
    notes = dict.fromkeys(thoughts, THOUGHT)
    for index, verdict in enumerate(review.verdicts):
        if verdict and verdict in NOTES:
            notes[index] = verdict
    return notes


def luck_of(review: Review) -> "float | None":
    """The chance that every guess was safe. None if one of them could not be counted."""
    luck = 1.0
    for verdict, chance in zip(review.verdicts, review.chances):
        if verdict and verdict in (NEEDLESS, FORCED):  # Brython is slow to compare None
            if chance is None:
                return None
            luck *= chance
    return luck


def provable_before(
    index: int, board: BoardState, review: Review
) -> "Steps[tuple[Hint, Position] | None]":
    """What the player could have proved before a move. For a mark, its own square comes first."""
    kind, x, y = review.replay.moves[index][0]
    if kind in (OPEN, CHORD):
        return (yield from review.missed(index, board))
    if board.status != PLAYING:
        return None
    position = review.position_of(board)
    hint = (yield from explain_square(position, (x, y))) or (yield from find_safe(position))
    return (hint, position) if hint else None


def lessons_for(notes: dict[int, str], playback: Playback, review: Review) -> "Steps[list[str]]":
    """Those that would have spared the mistakes, the most often missed first, or else the waits."""
    mistakes = [index for index, note in notes.items() if note in (BLUNDER, NEEDLESS)]
    thoughts = [index for index, note in notes.items() if note == THOUGHT]
    counts: dict[str, int] = {}
    for index in sorted(mistakes or thoughts)[-MOST_STUDIED:]:
        yield 0.0
        try:
            found = yield from provable_before(index, playback.board_at(index), review)
        except TooComplex:
            continue
        lesson = found[0].reason.pattern if found else None
        if lesson:
            counts[lesson] = counts.get(lesson, 0) + 1
    return sorted(counts, key=lambda lesson: -counts[lesson])[:MOST_LESSONS]
