from pencil_mines.dealing.deal import check_logic, deal, is_long_shot
from pencil_mines.dealing.dealer import Dealer, GentleDealer
from pencil_mines.dealing.grading import grade_board
from pencil_mines.dealing.tough import ToughDealer
from pencil_mines.errors import BadArgument, GaveUp
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.steps import finish
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True

# Redrawn, reshuffled and repaired. A release may change these, but never for one runtime alone.
PINNED = [
    (GentleDealer, (12, 16, 40, (0, 0)), 329036088),
    (GentleDealer, (30, 16, 99, (4, 7)), 888731865),
    (ToughDealer, (30, 16, 99, (4, 7)), 987848765),
    (ToughDealer, (100, 100, 2000, (99, 0)), 769052844),
    (ToughDealer, (9, 9, 35, (4, 4)), 491851407),
]


def graded(drawing, start):
    return finish(grade_board(Layout.from_rows(drawing.split()), start))


def test_a_seed_deals_the_same_board_of_a_logic_on_every_runtime():
    for dealer, request, remainder in PINNED:
        layout = finish(deal(*request, "no-guess", 1, dealer))
        assert layout.mined % 1_000_000_007 == remainder, request
        grade = finish(grade_board(layout, request[3]))
        assert grade == ("several" if dealer is ToughDealer else "single")


def test_each_grade():
    assert graded("... ... ..*", (0, 0)) == "single"
    assert graded("... ... .*.", (0, 0)) == "pair"
    assert graded(".. .. *.", (0, 0)) == "guess"


def test_no_mines_left_is_single_but_any_other_use_of_the_count_is_several():
    assert graded("..*..", (0, 0)) == "single"
    assert graded(".*..", (0, 0)) == "single"
    assert graded("... *.. ...", (0, 0)) == "several"


def test_a_start_on_a_mine_is_a_guess():
    assert graded("*..", (0, 0)) == "guess"


def test_a_first_square_that_is_a_number_can_settle_what_would_be_a_coin_toss():
    assert graded(".*", (0, 0)) == "single"


def test_a_start_off_the_board_is_refused():
    for start in ((3, 0), (0,), None):
        with refused(BadArgument, "start"):
            graded("*..", start)


def test_a_size_without_a_tough_board_is_given_up():
    for size in ((9, 9, 0), (4, 1, 1), (3, 3, 5)):
        with refused(GaveUp, "no tough"):
            finish(deal(*size, (0, 0), "no-guess", 1, ToughDealer))


def test_a_logic_must_be_known_and_needs_no_guessing():
    for logic in ("hard", "Tough", None, ["tough"]):
        with refused(BadArgument, "gentle, standard, tough"):
            check_logic(logic, "no-guess")
    with refused(BadArgument, "needs the mode no-guess"):
        check_logic("tough", "safe-start")
    check_logic("standard", "random")


def test_long_dealing_of_any_logic_reports_progress_that_never_goes_back():
    for dealer in (GentleDealer, Dealer, ToughDealer):
        progress = list(deal(100, 100, 3000, (0, 0), "no-guess", 1, dealer))
        assert len(progress) > 2 and progress == sorted(progress)


def test_only_a_huge_and_crowded_board_is_a_long_shot():
    assert is_long_shot(500, 500, 125_000)
    assert not any(is_long_shot(*level.size) for level in LEVELS.values())
    assert not is_long_shot(500, 500, 50_000) and not is_long_shot(30, 16, 240)
