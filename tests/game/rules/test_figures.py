from random import Random

from pencil_mines.rules.figures import figures_of_game
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import UNMARK
from pencil_mines.steps import finish
from tests.game.device import Device, seen, start_easy, win


def play(drawn, device=None):
    session = (device or Device()).visit()
    session.switcher.new_game_from(Layout.from_rows(drawn.split()))
    return session


def figures(session):
    return finish(figures_of_game(session.game))


def test_efficiency_counts_wasted_clicks():
    session = play("*.. ... ..*")
    for square in [(1, 1)] * 11 + [(2, 0), (0, 2)]:
        session.reveal(*square)
    assert (session.status, figures(session).presses) == ("won", 13)
    assert round(100 * figures(session).efficiency) == 15


def test_every_kind_of_wasted_press_counts_once_and_survives_a_reload():
    device = Device()
    session = start_easy(device.visit())
    session.mark(0, 8)
    session.choose("chording", "off")
    for count, waste in enumerate(
        [
            lambda: session.reveal(0, 8),
            lambda: session.mark(0, 0),
            lambda: session.reveal(3, 7),
            session.waste_press,
        ],
        start=3,
    ):
        waste()
        assert session.game.presses == device.visit().game.presses == count
    session.note_aid()  # which writes a snapshot
    session.mark(1, 8)
    assert (device.visit().game.presses, device.visit().game.clicks) == (7, 3)


def test_a_press_is_not_counted_while_paused_or_after_the_end():
    session = start_easy(Device().visit())
    session.pause(True)
    session.reveal(0, 0)
    session.waste_press()
    session.pause(False)
    session.reveal(0, 8)
    session.reveal(0, 0)
    session.waste_press()
    session.undo()
    assert session.game.presses == 2


def test_quick_flags_take_one_press_and_a_mark_that_a_pan_takes_back_takes_none():
    device = Device()
    session = start_easy(device.visit())
    session.choose("quick_flags", "on")
    session.reveal(3, 7)
    assert (seen(session)[8], device.visit().game.presses) == ("##FFF###", 2)
    session.mark(0, 8)
    session.put_mark(UNMARK, 0, 8)
    assert device.visit().game.presses == 2


def test_disarming_is_a_press():
    session = start_easy(Device().visit())
    session.choose("disarm", "on")
    session.reveal(0, 8)
    session.mark(0, 8)
    assert (session.status, session.game.presses) == ("playing", 3)


def test_a_loss_has_the_3bv_done_and_its_rate():
    device = Device()
    session = start_easy(device.visit())
    device.time += 4000
    session.reveal(1, 9)
    session.reveal(0, 8)
    lost = figures(session)
    assert (lost.three_bv, lost.done, lost.rate, lost.efficiency) == (7, 2, 0.5, 2 / 3)
    assert not lost.is_flagless_win


def test_only_a_win_in_which_no_flag_was_ever_placed_is_marked():
    for marks, is_marked in ((0, True), (1, False), (2, False)):
        session = start_easy(Device().visit())
        for _ in range(marks):
            session.mark(0, 8)
        win(session)
        assert figures(session).is_flagless_win == is_marked


def done_square_by_square(rows, shown):
    squares = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}

    def near(x, y):
        return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & squares

    mines = {(x, y) for x, y in squares if rows[y][x] == "*"}
    opened = {(x, y) for x, y in squares if shown[y][x].isdigit()}
    blanks = {square for square in squares if not near(*square) & mines}
    done = len([square for square in opened if not near(*square) & blanks])
    while blanks:
        region = [blanks.pop()]
        for square in region:
            region += near(*square) & blanks
            blanks -= near(*square)
        done += set(region) <= opened
    return done


def test_3bv_done_agrees_with_a_count_square_by_square_also_where_flags_split_an_opening():
    random = Random(3)
    for _ in range(150):
        rows = ["".join(random.choices("*.", (1, 7), k=9)) for _ in range(7)]
        session = play(" ".join(rows))
        for act in [session.mark] * 8 + [session.reveal] * 8:
            act(random.randrange(9), random.randrange(7))
            assert figures(session).done == done_square_by_square(rows, seen(session))
