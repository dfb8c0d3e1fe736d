"""Past games as text: in storage, and after the records in an exported file."""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.saving.fields import read_fields, written
from pencil_mines.saving.past_games import LONGEST_REPLAY, MARKS, PastGames, Result
from pencil_mines.saving.past_room import HEADING, KEY, VERSION
from pencil_mines.saving.records import RECORDED_LEVELS
from pencil_mines.whole_numbers import whole

LONGEST_PAST = 800_000  # characters: the replays' room, and every result that is kept
_START = "pencil-mines " + KEY
_END = "end"
_LONGEST_HEADING = 80


def write_past(past: PastGames) -> str:
    """The replays come last, so that they are the first to be cut off."""
    past.trim()
    lines = [_write_result(result) for result in past.results.values()]
    lines += [f"replay {stamp} {code}" for stamp, code in past.codes.items()]
    return HEADING + "".join([line + "\n" for line in lines])


def salvage_past(text: str) -> PastGames:
    """From storage, where a damaged line must not cost the others. Raises only `TooNew`."""
    past = PastGames()
    try:
        _check_heading(text)
    except TooNew:
        raise
    except Damaged:
        pass
    for words in _lines(text[:LONGEST_PAST]):
        try:
            _read_line(past, words)
        except Damaged:
            pass
    return past


def write_file(records: str, past: PastGames) -> str:
    return f"{records}{write_past(past)}{_END}\n"


def split_file(text: str) -> tuple[str, PastGames]:
    """The records' text, and the past games, which must be whole. An older file has none."""
    records, start, rest = text.partition(_START)
    past = PastGames()
    if start:
        _check_heading(start + rest)
        if len(rest) > LONGEST_PAST:
            raise Damaged(f"the past games take more than {LONGEST_PAST} characters")
        lines = _lines(start + rest)
        if lines.pop() != [_END]:
            raise Damaged(f"the last line is not {_END!r}")
        for words in lines[1:]:
            _read_line(past, words)
    return records, past


def _check_heading(text: str) -> None:
    read_fields(text[:_LONGEST_HEADING], KEY, VERSION, _LONGEST_HEADING)


def _lines(text: str) -> list[list[str]]:
    lines = [line.split() for part in text.split("\r") for line in part.split("\n")]
    return [words for words in lines if words]


def _write_result(result: Result) -> str:
    numbers = [*result.size, result.ms, result.ended, result.order]
    words = ["game", written(result.stamp), result.level, *map(written, numbers), *result.marks]
    return " ".join(words)


def _read_line(past: PastGames, words: list[str]) -> None:
    if words[0] == "game" and len(words) >= 9:
        stamp, level, marks = whole(words[1]), words[2], words[9:]
        width, height, mines, ms, ended, order = map(whole, words[3:9])
        if level not in RECORDED_LEVELS or [it for it in MARKS if it in marks] != marks:
            raise Damaged(f"game {stamp} has an unknown level or mark")
        past.results[stamp] = Result(stamp, level, (width, height, mines), ms, marks, ended, order)
    elif words[0] == "replay" and len(words) == 3 and len(words[2]) <= LONGEST_REPLAY:
        stamp = whole(words[1])
        if stamp not in past.results:
            raise Damaged(f"replay {stamp} belongs to no game")
        past.codes[stamp] = words[2]
    else:
        raise Damaged(f"{' '.join(words)[:40]!r} is neither a game nor a replay")
