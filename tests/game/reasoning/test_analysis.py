"""The solver's answers, against python-sat."""

from collections import Counter
from random import Random

from pysat.solvers import Solver

from pencil_mines import generate
from pencil_mines.reasoning.analysis import (
    CONFLICT,
    NUMBERS_ONLY,
    SOLVED,
    TOO_COMPLEX,
    WRONG_TOTAL,
    analyse,
)
from pencil_mines.reasoning.hints import explain_square
from pencil_mines.sharing.position_entry import Entry
from pencil_mines.steps import finish
from tests.game.judges import Sat, Table, hidden_in, neighbours, numbers_in, squares_with


def analysed(rows, mines=None, **options):
    return finish(analyse(Entry(rows, mines).position(), **options))


def fits(rows, numbers, mines=None):
    variables = {square: index for index, square in enumerate(hidden_in(rows), 1)}
    sums = [(int(rows[y][x]), neighbours(rows, x, y)) for x, y in numbers]
    with Solver(name="minicard") as solver:
        for count, squares in sums + ([] if mines is None else [(mines, variables)]):
            among = [variables[square] for square in squares if square in variables]
            if count > len(among):
                return False
            if among:
                solver.add_atmost(among, count)
                solver.add_atmost([-variable for variable in among], len(among) - count)
        return solver.solve()


def played(seed, width, height, mines, openings):
    """Some squares opened here and there, with flags both right and wrong."""
    random = Random(seed)
    layout = generate(width, height, mines, (0, 0), "safe-start", seed)
    table = Table(layout.rows, (0, 0))
    for square in random.sample(squares_with(layout.rows, "."), openings):
        table.open(square)
    for square in hidden_in(table.rows):
        if random.random() < 0.15:
            table.flag(square)
    return table.rows


def mistyped(rows, seed):
    random = Random(seed)
    x, y = random.choice([(x, y) for x, y in numbers_in(rows) if rows[y][x] != "0"])
    wrong = min(int(rows[y][x]) + random.choice((-1, 1)), 8)
    return Entry(rows, None).with_sign((x, y), str(wrong)).rows


def proved(rows, analysis):
    grid = Entry(rows, None).position().grid
    mines, safe = grid.places(analysis.mines), grid.places(analysis.safe)
    return dict.fromkeys(mines, True) | dict.fromkeys(safe, False)


def test_everything_provable_is_found_with_the_total_and_without():
    for seed in range(150):
        rows = played(seed, 7, 6, 9, seed % 20)
        for mines, outcome in ((None, NUMBERS_ONLY), (9, SOLVED)):
            analysis = analysed(rows, mines)
            assert analysis.outcome == outcome
            assert proved(rows, analysis) == Sat(rows, mines).provable(), (rows, mines)


def test_each_proved_square_has_a_reason_which_uses_no_total_that_was_not_given():
    for seed in range(60):
        rows = played(seed, 7, 6, 9, seed % 20)
        for mines in (None, 9):
            for square, is_mine in proved(rows, analysed(rows, mines)).items():
                hint = finish(explain_square(Entry(rows, mines).position(), square))
                assert (hint.square, hint.is_mine) == (square, is_mine)
                assert mines or hint.reason.code != "count", (rows, square)


def test_a_conflict_is_real_and_needs_each_of_its_numbers():
    sizes = Counter()
    for seed in range(400):
        rows = mistyped(played(seed, 16, 12, 40, 20 + seed % 90), seed)
        analysis = analysed(rows)
        conflict = analysis.conflict
        assert (analysis.outcome == CONFLICT) == (not fits(rows, numbers_in(rows))), rows
        if analysis.outcome == CONFLICT:
            assert not fits(rows, conflict), rows
            assert all(fits(rows, set(conflict) - {number}) for number in conflict), rows
            sizes[min(len(conflict), 5)] += 1
    assert sorted(sizes) == [1, 2, 3, 4, 5]


def test_a_wrong_total_comes_with_exactly_the_totals_that_fit():
    for seed in range(100):
        rows = played(seed, 6, 5, 7, seed % 16)
        analysis = analysed(rows, 31)
        assert analysis.outcome == WRONG_TOTAL
        given = [n for first, last in analysis.totals for n in range(first, last + 1)]
        assert given == [n for n in range(31) if fits(rows, numbers_in(rows), n)], rows


def test_a_total_can_fall_between_two_that_fit():
    rows = ["##210", "#3#3#", "#2###", "##23#"]
    assert [n for n in range(13) if fits(rows, numbers_in(rows), n)] == [5, 7]
    assert analysed(rows, 6).totals == [(5, 5), (7, 7)]


def test_past_the_work_limit_what_is_simple_is_still_proved():
    rows = ["0" + "#" * 60] + ["#" * 61, "###" + "3#" * 29] * 30 + ["#" * 61]
    analysis = analysed(rows, 1000, limit=200_000)
    assert analysis.outcome == TOO_COMPLEX
    assert proved(rows, analysis) == {(1, 0): False, (0, 1): False, (1, 1): False}


def test_a_slip_in_the_largest_position_is_found():
    rows = played(1, 100, 100, 2000, 5000)
    conflicts = [analysed(mistyped(rows, seed)).conflict for seed in range(3)]
    assert any(conflicts)
    for seed, conflict in enumerate(conflicts):
        slipped = mistyped(rows, seed)
        assert not fits(slipped, conflict) if conflict else fits(slipped, numbers_in(slipped))
