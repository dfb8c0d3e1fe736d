from pencil_mines.dealing.daily import daily_board
from pencil_mines.dealing.deal import deal
from pencil_mines.errors import BadArgument, Damaged
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.board_code import ALPHABET, decode_board, encode_board
from pencil_mines.steps import finish
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True

# Links to these are out in the world, so neither may ever change.
VERSION_1 = "BAoEAICCYEB3a186f"
VERSION_1_ROWS = ["*....", "...*.", ".....", "**..*"]
DAILY_ON_2026_01_01 = "BBQNBAKEwAAABICgDTMAgIAwQCAIE5e6d69"


def test_a_version_1_code_holds_its_board_for_ever():
    assert decode_board(VERSION_1) == (Layout.from_rows(VERSION_1_ROWS), (1, 2))
    assert encode_board(Layout.from_rows(VERSION_1_ROWS), (1, 2)) == VERSION_1


def test_the_daily_board_is_the_same_on_every_runtime():
    assert encode_board(*finish(daily_board(20454))) == DAILY_ON_2026_01_01


def test_boards_of_every_shape_survive_a_code():
    for width, height, mines in ((1, 1, 0), (500, 1, 499), (1, 500, 7), (500, 500, 50_000)):
        start = width - 1, height - 1
        layout = finish(deal(width, height, mines, start, "random", 1))
        assert decode_board(encode_board(layout, start)) == (layout, start)


def test_the_start_may_be_a_mine_but_not_off_the_board():
    layout = Layout.from_rows(["*."])
    assert decode_board(encode_board(layout, (0, 0))) == (layout, (0, 0))
    with refused(BadArgument, "off the 2 x 1 board"):
        encode_board(layout, (2, 0))


def test_any_one_changed_character_is_noticed():
    for place, old in enumerate(VERSION_1):
        for new in ALPHABET:
            if new != old:
                with refused(Damaged, "changed"):
                    decode_board(VERSION_1[:place] + new + VERSION_1[place + 1 :])


def test_a_code_cut_short_or_run_on_is_noticed():
    for length in range(len(VERSION_1)):
        with refused(Damaged):
            decode_board(VERSION_1[:length])
    for code in ("A" + VERSION_1, VERSION_1 + ".", "😀" * 20, "A" * 20, "B" * 10**6, None):
        with refused(Damaged):
            decode_board(code)
