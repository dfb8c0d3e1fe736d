from pencil_mines.errors import TooNew
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.game_format import LONGEST_LOG
from pencil_mines.sharing.board_code import encode_board
from tests.game.device import EASY, TODAY, Device, record, seen, start_easy, win

RUNS_IN_BROWSER_TOO = True

CODE = encode_board(Layout.from_rows(EASY), (0, 0))


def test_a_game_comes_back_paused_with_its_marks_and_time():
    device = Device()
    session = start_easy(device.visit())
    device.time += 1234
    session.mark(0, 8)
    device.time += 99_000
    again = device.visit()
    assert (again.game.status, again.game.clock.elapsed) == ("paused", 1234)
    assert seen(again) == seen(session)


def test_a_move_writes_only_the_log_until_the_log_is_full():
    device = Device()
    session = start_easy(device.visit())
    snapshot = device.stored["game//easy"]
    for _ in range(LONGEST_LOG):
        session.mark(0, 8)
    assert device.stored["game//easy"] == snapshot
    session.mark(0, 8)
    assert device.stored["game//easy"] != snapshot
    assert seen(device.visit())[8] == "F#######"


def test_each_level_and_slot_keeps_its_own_game():
    device = Device()
    session = start_easy(device.visit())
    session.switcher.switch(LEVELS["hard"])
    assert device.visit().game.level.name == "hard"
    assert device.visit(level="easy", slot="blog").game.status == "ready"
    session.switcher.switch(LEVELS["easy"])
    assert session.game.board.opened_count == 64


def test_the_abandoned_game_is_still_offered_after_a_reload_and_another_new_game():
    device = Device()
    session = start_easy(device.visit())
    session.switcher.play_again()
    session.switcher.play_again()
    session = device.visit()
    session.switcher.take_back()
    assert session.game.board.opened_count == 64


def test_opening_a_link_writes_nothing():
    device = Device()
    start_easy(device.visit())
    before = dict(device.stored)
    assert device.visit(board=CODE, mode="random", theme="dark").game.start == (0, 0)
    assert device.visit(width="9", height="7", mines="5").game.level.size == (9, 7, 5)
    assert device.visit(board="nonsense").game.board.opened_count == 64
    assert device.stored == before


def test_playing_a_linked_board_costs_neither_the_game_in_progress_nor_the_options():
    device = Device()
    start_easy(device.visit()).mark(0, 8)
    session = device.visit(board=CODE, theme="dark")
    assert not session.reveal(3, 3)
    session.reveal(0, 0)
    session.choose("flip", "on")
    win(session)
    session.switcher.play_again()
    session.switcher.switch(LEVELS["easy"])
    assert seen(session)[8] == "F#######"
    assert device.visit().profile.options["theme"] == "auto"


def test_a_reload_reopens_the_last_game_but_following_the_link_again_obeys_it():
    device = Device()
    device.visit(level="hard").switcher.switch(LEVELS["medium"])
    assert device.visit(level="hard", reloaded=True).game.level.name == "medium"
    assert device.visit(level="hard").game.level.name == "hard"


def test_a_reload_reopens_this_tabs_game_after_a_move_whatever_another_tab_chose():
    device = Device()
    session = start_easy(device.visit())
    device.visit().switcher.switch(LEVELS["hard"])
    session.mark(0, 8)
    assert device.visit(reloaded=True).game.latest == (0, 8)


def test_a_blogs_frame_returns_to_its_level_as_left_but_to_its_board_from_an_unstarted_game():
    for link, level in (({"level": "easy"}, "hard"), ({"board": CODE}, "easy")):
        device = Device()
        device.visit(slot="post", **link).switcher.switch(LEVELS["hard"])
        assert device.visit(slot="post", **link).game.level.name == level


def test_a_board_or_daily_frame_returns_to_another_game_only_while_that_is_in_progress():
    for link in ({"board": CODE}, {"level": "daily"}):
        device = Device()
        first = device.visit(slot="post", **link)
        board = first.game.board.layout.rows, first.game.start
        start_easy(first).mark(0, 8)
        again = device.visit(slot="post", **link)
        assert seen(again)[8] == "F#######"
        again.pause(False)
        win(again)
        game = device.visit(slot="post", **link).game
        assert (game.status, (game.board.layout.rows, game.start)) == ("ready", board)


def test_a_daily_frame_leaves_an_older_board_for_todays():
    device = Device()
    session = device.visit(slot="post", level="daily")
    session.reveal(*session.game.start)
    assert device.visit(slot="post", level="daily", today=TODAY + 2).game.day == TODAY + 2
    assert f"game/post/daily-{TODAY}" in device.stored


def test_a_daily_frame_keeps_yesterdays_board_until_it_is_finished():
    device = Device()
    session = device.visit(slot="post", level="daily")
    session.reveal(*session.game.start)
    assert device.visit(slot="post", level="daily", today=TODAY + 1).game.day == TODAY
    assert device.visit(slot="post", board=CODE).game.day is None
    win(session)
    for reloaded in (False, True):
        assert device.visit(reloaded, TODAY + 1, slot="post", level="daily").game.day == TODAY + 1


def test_an_undealt_board_follows_the_option_and_the_link_unless_its_mode_was_asked_for():
    device = Device()
    device.visit(mode="random").switcher.play_again()
    assert device.visit().game.mode == "no-guess"
    assert device.visit(mode="safe-start").game.mode == "safe-start"
    device.visit().switcher.new_game(LEVELS["easy"], "random")
    assert device.visit().game.mode == "random"


def test_a_daily_board_that_was_never_started_gives_way_to_todays():
    device = Device()
    device.visit().switcher.switch_to_daily(TODAY)
    assert device.visit(today=TODAY + 7).game.day == TODAY + 7


def test_a_tab_takes_over_another_tabs_moves_and_never_saves_over_them():
    device = Device()
    one = start_easy(device.visit())
    other = device.visit()
    other.pause(False)
    other.mark(0, 8)
    one.watch(False)
    assert seen(device.visit()) == seen(other)
    assert one.catch_up() and seen(one) == seen(other)
    assert not one.catch_up() and not other.catch_up()


def test_a_full_device_keeps_the_last_save_whole_and_catches_up_later():
    device = Device()
    session = start_easy(device.visit())
    session.mark(0, 8)
    device.refuses = lambda key: key.startswith("game/")
    session.note_aid()
    session.mark(1, 8)
    assert session.has_unsaved and seen(device.visit())[8] == "F#######"
    device.refuses = lambda key: False
    session.mark(2, 8)
    assert not session.has_unsaved and seen(device.visit())[8] == "FFF#####"


def test_a_game_is_saved_again_without_a_move_after_storage_is_cleared():
    for chance in (
        lambda session: session.catch_up(),
        lambda session: session.save_time(),
        lambda session: session.watch(False),
    ):
        for paused in (False, True):
            device = Device()
            session = start_easy(start_easy(device.visit(slot="post")))
            session.mark(0, 8)
            session.pause(paused)
            device.stored.clear()
            chance(session)
            again = device.visit(slot="post")
            assert seen(again) == seen(session) and again.abandoned
            assert "post/easy" in device.stored["recent"] and "last/post" in device.stored


def test_a_click_just_after_storage_is_cleared_still_counts():
    device = Device()
    session = start_easy(device.visit())
    device.stored.clear()
    assert session.mark(0, 8) and seen(device.visit())[8] == "F#######"


def test_a_game_taken_back_keeps_its_copy_until_it_is_saved_again():
    device = Device()
    session = start_easy(device.visit())
    session.switcher.play_again()
    device.refuses = lambda key: True
    session.switcher.take_back()
    assert device.visit().abandoned.board.opened_count == 64
    device.refuses = lambda key: False
    session.save_time()
    assert "abandoned//easy" not in device.stored and device.visit().game.status == "paused"


def test_a_paused_game_that_had_no_room_is_saved_when_its_tab_is_left():
    device = Device()
    session = start_easy(device.visit())
    device.fill()
    session.mark(0, 8)
    session.pause(True)
    device.room = None
    session.watch(False)
    assert seen(device.visit())[8] == "F#######"


def test_a_damaged_game_costs_neither_the_options_nor_the_records():
    device = Device()
    session = start_easy(device.visit())
    session.choose("flip", "on")
    win(session)
    device.stored["game//easy"] = device.stored["game//easy"][:150]
    session = device.visit()
    assert session.unreadable and session.game.status == "ready"
    assert session.profile.is_on("flip") and record(session).wins == 1


def test_a_damaged_log_costs_only_the_moves_after_the_damage():
    device = Device()
    session = start_easy(device.visit())
    for x in range(3):
        session.mark(x, 8)
    device.stored["log//easy"] = device.stored["log//easy"].replace("f,1,8", "f,99,8")
    assert seen(device.visit())[8] == "F#######"


def test_whatever_a_later_release_wrote_is_left_untouched():
    for key in ("game//easy", "log//easy", "options", "records", "last/"):
        device = Device()
        session = start_easy(device.visit())
        session.choose("flip", "on")
        win(session)
        heading, rest = device.stored[key].split("\n", 1)
        newer = device.stored[key] = f"{heading[:-1]}{int(heading[-1]) + 1}\n{rest}"
        session = device.visit()
        assert isinstance(session.unreadable, TooNew) == key.endswith("easy")
        session.choose("flip", "off")
        win(start_easy(session))
        assert device.stored[key] == newer and session.has_unsaved
