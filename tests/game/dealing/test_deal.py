from pencil_mines.dealing.deal import check_board, deal, most_mines
from pencil_mines.errors import BadArgument, GaveUp, ImpossibleBoard
from pencil_mines.rules.levels import MODES
from pencil_mines.steps import finish
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True

# One of each way to deal. A release may change these, but never for one runtime alone.
PINNED = [
    ((8, 10, 10, (3, 4), "random", 1), 813334024),
    ((12, 16, 40, (0, 0), "safe-start", -5), 770012092),
    ((12, 16, 40, (6, 8), "no-guess", 2**53 + 1), 928893082),
    ((30, 16, 99, (4, 7), "no-guess", 1), 923096529),
    ((50, 50, 500, (49, 0), "no-guess", 10**400), 900160218),
    ((100, 100, 2000, (50, 50), "no-guess", 0), 855342403),
    ((30, 16, 170, (15, 8), "no-guess", 7), 140294175),
    ((500, 500, 40000, (1, 1), "safe-start", 3), 931552399),
]


def test_a_seed_deals_the_same_board_on_every_runtime():
    for request, remainder in PINNED:
        assert finish(deal(*request)).mined % 1_000_000_007 == remainder, request[:5]


def test_every_seed_deals_its_own_board():
    seeds = [0, 1, -1, 2, 2**32, 2**64, -(2**64), 2**1151, 2**1152, 2**5000]
    assert len({finish(deal(16, 16, 40, (0, 0), "random", seed)) for seed in seeds}) == len(seeds)


def test_the_first_square_and_its_neighbours_are_safe():
    for mode in ("no-guess", "safe-start"):
        for start in ((0, 0), (7, 4), (3, 9), (4, 4)):
            layout = finish(deal(8, 10, 18, start, mode, 1))
            assert layout.mines == 18
            assert layout.blanks & layout.grid.square(*start)


def test_a_random_board_can_have_a_mine_under_the_first_square():
    firsts = {finish(deal(2, 1, 1, (0, 0), "random", seed)).rows[0] for seed in range(20)}
    assert firsts == {"*.", ".*"}


def test_the_most_mines_fit_at_every_start_and_one_more_does_not():
    for width, height in ((1, 1), (1, 7), (2, 2), (2, 5), (3, 3), (5, 4)):
        for mode in MODES:
            most = most_mines(width, height, mode)
            check_board(width, height, most, mode)
            assert (
                finish(deal(width, height, most, (width // 2, height // 2), mode, 1)).mines == most
            )
            with refused(ImpossibleBoard, f"from 0 to {most} mines, not {most + 1}"):
                check_board(width, height, most + 1, mode)


def test_a_corner_start_leaves_room_for_more():
    assert finish(deal(3, 3, 5, (0, 0), "no-guess", 1)).rows == ["..*", "..*", "***"]
    with refused(ImpossibleBoard, "from 0 to 5 mines"):
        deal(3, 3, 6, (0, 0), "no-guess", 1)


def test_dealing_gives_up_where_every_layout_needs_a_guess():
    with refused(GaveUp, "2 x 5 board that needs no guess"):
        finish(deal(2, 5, 1, (0, 0), "no-guess", 1))


def test_sizes_and_counts_out_of_range_are_impossible():
    for size in ((0, 5, 1), (5, -1, 1), (501, 5, 1), (5, 10**5000, 1)):
        with refused(ImpossibleBoard, "from 1 to 500"):
            check_board(*size, "no-guess")
    for mines in (-1, 10**5000):
        with refused(ImpossibleBoard, "from 0 to 16"):
            check_board(5, 5, mines, "no-guess")


def test_arguments_of_the_wrong_kind_are_named():
    for wrong in (2.0, "2", True, None, [2]):
        for place, name in ((0, "width"), (1, "height"), (2, "mines"), (5, "seed")):
            request = [9, 9, 10, (0, 0), "no-guess", 1]
            request[place] = wrong
            with refused(BadArgument, f"{name} must be a whole number"):
                deal(*request)
    for mode in ("easy", None, ["random"]):
        with refused(BadArgument, "no-guess, safe-start, random"):
            check_board(9, 9, 10, mode)
    for start in ((9, 0), (0, -1), (1,), "11", None, (0.5, 1), (1, True)):
        with refused(BadArgument, "start"):
            deal(9, 9, 10, start, "random", 1)


def test_long_dealing_reports_progress_that_never_goes_back():
    progress = list(deal(100, 100, 3500, (50, 50), "no-guess", 1))
    assert len(progress) > 5
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] < 1
