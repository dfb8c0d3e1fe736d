"""Where to start a board that came without a first square, against python-sat."""

import random

from pencil_mines import Layout, generate, grade
from pencil_mines.dealing.first_square import find_first_square
from pencil_mines.steps import finish
from tests.game.judges import sat_clears, squares_with


def test_a_square_is_found_exactly_when_any_safe_square_needs_no_guess():
    chance, verdicts = random.Random(14), []
    for _ in range(250):
        width, height = chance.randint(1, 6), chance.randint(2, 5)
        mines = chance.sample(range(width * height), chance.randint(1, width * height // 4 or 1))
        rows = ["".join(".*"[y * width + x in mines] for x in range(width)) for y in range(height)]
        start, is_fair = finish(find_first_square(Layout.from_rows(rows)))
        safe = squares_with(rows, ".")
        assert start in safe
        assert is_fair == any(sat_clears(rows, each) for each in ([start] if is_fair else safe)), (
            rows
        )
        verdicts.append(is_fair)
    assert min(verdicts.count(True), verdicts.count(False)) > 40


def test_a_board_that_needs_more_than_pairs_gets_a_square():
    for seed in range(5):
        layout = generate(16, 16, 40, (8, 8), seed=seed, logic="tough")
        start, is_fair = finish(find_first_square(layout))
        assert is_fair and grade(layout, start) != "guess"


def test_a_number_is_the_start_where_no_opening_will_do():
    assert finish(find_first_square(Layout.from_rows(["..*", "..."])))[1] is True
    assert finish(find_first_square(Layout.from_rows(["***", "*.*"]))) == ((1, 1), True)


def test_past_the_work_limit_it_is_not_known_but_the_square_is_safe():
    layout = generate(250, 250, 9000, (50, 50), seed=1)
    (x, y), is_fair = finish(find_first_square(layout, limit=1))
    assert (is_fair, layout.rows[y][x]) == (None, ".")
    assert finish(find_first_square(layout))[1] is True
