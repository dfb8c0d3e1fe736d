from pencil_mines.rules.layout import Layout
from pencil_mines.rules.visible_rows import rows_holding, visible_rows
from tests.game.device import Device, seen

RUNS_IN_BROWSER_TOO = True


def start(drawn, at=None, **options):
    device = Device()
    session = device.visit()
    for option, word in options.items():
        session.choose(option, word)
    session.switcher.new_game_from(Layout.from_rows(drawn.split()))
    if at:
        session.reveal(*at)
    session.device = device
    return session


def test_a_number_counts_the_mines_that_touch_it_diagonals_included():
    assert seen(start("*** *.* *** ...", at=(1, 1))) == ["###", "#8#", "###", "###"]


def test_a_blank_opens_outward_as_far_as_the_numbers():
    assert seen(start("..*. .... ..*.", at=(0, 0))) == ["01##", "02##", "01##"]


def test_opening_every_safe_square_wins_without_flags():
    session = start("*.. ... ...", at=(2, 2))
    assert (session.game.status, seen(session)) == ("won", ["*10", "110", "000"])


def test_a_flag_does_not_start_the_clock_and_can_be_taken_off():
    session = start("*.. ...")
    session.mark(1, 1)
    session.mark(2, 1)
    session.device.time += 500
    assert (session.game.status, session.game.clock.elapsed) == ("ready", 0)
    assert session.game.mines_left == -1
    session.mark(1, 1)
    assert seen(session) == ["###", "##F"]


def test_a_flag_stops_a_tap_and_the_outward_opening():
    session = start("....*")
    session.mark(1, 0)
    assert not session.reveal(1, 0)
    session.reveal(0, 0)
    assert seen(session) == ["0F###"]


def test_question_marks_follow_flags_and_protect_nothing():
    session = start("....* ....*", questions="on")
    signs = []
    for _ in range(5):
        session.mark(1, 0)
        signs.append(seen(session)[0][1])
    assert signs == ["F", "?", "#", "F", "?"]
    assert session.game.mines_left == 2
    session.reveal(0, 0)
    assert seen(session)[0] == "0002*"


def test_chording_needs_exactly_as_many_flags_as_the_number():
    session = start("*... ...* ...*", at=(1, 1))
    assert not session.reveal(1, 1)
    session.mark(0, 0)
    session.mark(0, 1)
    assert not session.reveal(1, 1)
    session.mark(0, 1)
    session.reveal(1, 1)
    assert seen(session) == ["F11#", "112#", "002#"]


def test_chording_past_a_wrong_flag_stops_at_the_first_mine():
    session = start(".*. ... *..", at=(1, 1))
    session.mark(2, 1)
    session.mark(2, 2)
    session.reveal(1, 1)
    assert (session.game.status, seen(session)) == ("lost", ["1!#", "#2X", "*#X"])


def test_chording_can_be_turned_off():
    session = start("*.. ...", at=(1, 1), chording="off")
    session.mark(0, 0)
    assert not session.reveal(1, 1)


def test_a_finished_game_takes_no_more_moves():
    session = start("*.*", at=(0, 0))
    assert not session.reveal(1, 0) and not session.mark(2, 0)


def test_undo_restores_the_board_before_the_losing_chord():
    session = start(".*. ... ...", at=(1, 1))
    session.mark(2, 2)
    before = seen(session)
    session.reveal(1, 1)
    session.undo()
    assert (seen(session), session.game.status) == (before, "playing")
    assert session.game.aided and session.game.board.opened_count == 1


def test_a_board_lost_on_its_first_square_can_be_tried_from_another():
    session = start("*..", at=(0, 0))
    session.switcher.try_again()
    session.reveal(2, 0)
    assert session.game.status == "won"


def test_a_struck_mine_is_disarmed_by_any_press_on_it_and_nothing_else_moves():
    session = start("*..*", at=(1, 0), disarm="on")
    session.reveal(0, 0)
    assert (session.game.status, seen(session)) == ("disarming", ["!1##"])
    assert not session.reveal(2, 0) and not session.mark(3, 0)
    session.device.time += 2999
    session.reveal(0, 0)
    assert (session.game.status, seen(session)) == ("playing", ["F1##"])


def test_a_press_after_three_seconds_is_too_late():
    session = start("*..*", at=(0, 0), disarm="on")
    session.device.time += 3000
    assert session.mark(0, 0)
    assert session.game.status == "lost"


def test_a_hidden_tab_and_a_reload_keep_the_time_left_to_disarm():
    session = start("*..*", at=(0, 0), disarm="on")
    session.device.time += 1000
    session.watch(False)
    session.device.time += 60_000
    game = session.device.visit().game
    assert (game.status, game.disarm_left) == ("paused", 2000)


def test_paused_and_hidden_time_does_not_count():
    session = start("*..*", at=(1, 0))
    for stop in (session.pause, lambda stopped: session.watch(not stopped)):
        session.device.time += 100
        stop(True)
        session.device.time += 5000
        stop(False)
    assert session.game.clock.elapsed == 200


def test_a_paused_game_takes_no_moves():
    session = start("*..*", at=(1, 0))
    session.pause(True)
    assert not session.reveal(2, 0) and not session.mark(0, 0)


def test_any_rows_of_the_picture_can_be_drawn_alone():
    board = start("*... .... ..*. .... *..*", at=(3, 0)).game.board
    for top in range(5):
        for bottom in range(top + 1, 6):
            assert visible_rows(board, top, bottom) == visible_rows(board)[top:bottom]
    squares = board.grid.square(3, 1) | board.grid.square(0, 3)
    assert rows_holding(board.grid, squares, 0, 5) == (1, 4)
    assert rows_holding(board.grid, squares, 2, 3) == (2, 2)
