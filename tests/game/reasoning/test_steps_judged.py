"""Seeded hints, with each step and each figure in its English checked by a SAT solver."""

import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from pencil_mines import Position, generate
from pencil_mines.reasoning.hints import explain_square, find_hint, find_safe
from pencil_mines.reasoning.step_telling import marks_of, sentences_of
from pencil_mines.rules.levels import LEVELS
from pencil_mines.steps import finish
from pencil_mines_builder.catalogs import load_catalogs
from tests.game.judges import Sat, Table, hidden_in, neighbours
from tests.game.reasoning.test_reasoning_properties import follow, scattered_position
from tests.game.step_judge import check_steps
from tests.support.sites import settings_for


@pytest.fixture(scope="module")
def english():
    catalog = load_catalogs(settings_for(languages=("en",)), pytest.fail)[0]

    def words(step, position):
        def say(key, values):
            return (catalog.tn if "count" in values else catalog.t)(f"game.step.{key}", **values)

        return " ".join(say(*sentence) for sentence in sentences_of(step, position))

    return words


def game_hints(level, seed):
    """Those of a safe-start game that is played by hints, and by luck where there is none."""
    layout = generate(*LEVELS[level].size, (4, 6), "safe-start", seed)
    table, random = Table(layout.rows, (4, 6)), Random(seed)
    while not table.won:
        found = finish(find_hint(Position.from_rows(table.rows, layout.mines)))
        if found:
            yield found, table.rows, layout.mines
            follow(table, found)
        else:
            table.open(random.choice(sorted(set(hidden_in(table.rows)) - table.mines)))


def varied_hints():
    """Most of a game's hints are single numbers, so few of those are kept."""
    for seed in range(100_000):
        random = Random(seed)
        for hint in game_hints(("medium", "hard")[seed % 2], seed):
            if hint[0].reason.code != "single" or random.random() < 0.02:
                yield hint
        rows, mines = scattered_position(seed)
        position = Position.from_rows(rows, mines)
        asks = [explain_square(position, square) for square in hidden_in(rows)]
        found = map(finish, [find_safe(position), *asks])
        yield from ((hint, rows, mines) for hint in found if hint)


def check_words(words, step, marks, rows, mines):
    """Read the English as a player would, against the marks, and account for every figure."""

    def marked(*names):
        return {square for square, mark in marks.items() if mark in names}

    def read(pattern):
        nonlocal words
        found = re.search(pattern, words)
        words = re.sub(pattern, "", words)
        return found and [int(part) if part.isdigit() else part for part in found.groups("")]

    near = {each for number in marked("look") for each in neighbours(rows, *number)}
    shown = sum(int(rows[y][x]) for x, y in marked("look"))
    need = shown - sum(len(marked("known") & {*neighbours(rows, *at)}) for at in marked("look"))
    room = near & set(hidden_in(rows)) - marked("known", "cleared")
    if step.uses_count:
        need, room = mines - len(step.mines), set(hidden_in(rows)) - {*step.mines, *step.safe}
    if said := read(r"This (\d) needs (\d)( more)? mine"):
        assert said == [shown, need, "" if need == shown else " more"]
    if said := read(r"This (\d) has (all its|too many) mines"):
        assert said[0] == shown and (need == 0 if said[1] == "all its" else need < 0)
    if said := read(r"still need (\d+) mines") or read(r"(\d+|No) mines? (?:is|are) left"):
        assert said == [need or "No"]
    if said := read(r"The (bracketed|dotted) squares hold at (least|most) (\d+)"):
        assert marked(said[0]) == set(step.others)
        assert said[2] == getattr(step, f"others_{said[1]}")
    if said := read(r"Elsewhere there is room for only (\d+)"):
        assert said == [len(room - {*step.group, *step.others})]
    if said := read(r"There is (?:room for only (\d+)|no room left)"):
        assert said == [len(room) or ""]
    if said := read(r"So the bracketed squares hold (at least|at most|exactly) (\d+)"):
        size, count = len(step.group), said[1]
        limits = {"at least": (count, size), "at most": (0, count), "exactly": (count, count)}
        assert marked("bracketed") == set(step.group)
        assert (step.least, step.most) == limits[said[0]]
    elif step.group:
        mark, plural = read(r"the (ringed|crossed) square(s)?")
        kind = "mine" if mark == "crossed" else "safe"
        assert marked(kind, f"if_{kind}") == set(step.group)
        assert step.least == step.most == (len(step.group) if kind == "mine" else 0)
        assert bool(plural) == (len(step.group) > 1)
    assert not re.search(r"\d", words), words


@pytest.mark.long
def test_every_step_follows_from_what_it_cites_and_says_its_own_figures(english):
    count = 6_000
    kinds = Counter()
    for found, rows, mines in islice(varied_hints(), count):
        check_steps(found, rows, mines)
        position, steps = Position.from_rows(rows, mines), found.reason.steps
        for step in steps:
            check_words(english(step, position), step, marks_of(step, position), rows, mines)
        kinds[found.reason.code] += 1
        kinds[steps[0].kind] += 1
    assert all(kinds[kind] > 20 for kind in ("single", "pair", "several", "count", "suppose"))
    assert kinds["search"] <= count // 200, kinds


def test_a_square_has_a_reason_exactly_when_it_can_be_proved():
    for rows, mines in map(scattered_position, range(60)):
        facts, position = Sat(rows, mines).provable(), Position.from_rows(rows, mines)
        for square in hidden_in(rows):
            found = finish(explain_square(position, square))
            assert (found and found.is_mine) == facts.get(square)
            assert not found or all(facts[mine] for mine in found.reason.mines)


@pytest.mark.parametrize(
    ("seed", "number", "expected"),
    [
        (
            14,
            8,
            "This 3 needs 1 more mine. So the bracketed squares hold exactly 1. | This 2 needs 2 "
            "mines. The bracketed squares hold at most 1. So the crossed square is a mine.",
        ),
        (
            16,
            38,
            "This 3 needs 2 more mines. Elsewhere there is room for only 1. So the bracketed "
            "squares hold at least 1. | This 1 needs 1 mine. The bracketed squares hold at least "
            "1. So the ringed square is safe.",
        ),
        (
            16,
            58,
            "This 4 needs 2 more mines. So the bracketed squares hold exactly 2. | 2 mines are "
            "left. The bracketed squares hold at least 2. So the ringed square is safe.",
        ),
    ],
)
def test_a_reason_reads_as_a_person_would_give_it(english, seed, number, expected):
    found, rows, mines = next(islice(game_hints("medium", seed), number - 1, None))
    position = Position.from_rows(rows, mines)
    assert " | ".join(english(step, position) for step in found.reason.steps) == expected
