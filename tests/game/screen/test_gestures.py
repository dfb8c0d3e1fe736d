"""What each gesture means, by example."""

from pencil_mines.screen.gestures import CHORD, MARK, OPEN, SLIP, TAKE_BACK, Finger, Gestures

RUNS_IN_BROWSER_TOO = True

HERE, THERE = (1, 1), (5, 1)
LEFT, RIGHT = (50, 50), (200, 50)


def landed(square=HERE, tap=OPEN, hold=MARK, doubted_ms=0):
    gestures = Gestures()
    gestures.land(1, Finger(LEFT, 0, square, tap, hold, 350, doubted_ms))
    return gestures


def with_second(gestures, ms=50, square=THERE):
    gestures.land(2, Finger(RIGHT, ms, square, OPEN, MARK, 350))
    return gestures


def test_a_tap_acts_where_it_landed_however_it_wobbles():
    gestures = landed()
    assert gestures.move(1, (50 + SLIP, 50)) == [] and gestures.pressed == [HERE]
    assert gestures.lift(1, (50, 50 - SLIP), 90) == [(OPEN, HERE)]
    assert gestures.pressed == []


def test_a_finger_that_has_slipped_does_nothing_even_if_it_comes_back():
    gestures = landed()
    gestures.move(1, (51 + SLIP, 50))
    assert gestures.pressed == [] and gestures.hold(1) == []
    assert gestures.lift(1, LEFT, 90) == []


def test_overlapping_taps_both_count():
    gestures = with_second(landed())
    assert gestures.lift(1, LEFT, 80) + gestures.lift(2, RIGHT, 130) == [
        (OPEN, HERE),
        (OPEN, THERE),
    ]


def test_a_finger_off_the_board_blocks_no_tap_even_after_it_has_scrolled():
    gestures = landed(square=None)
    gestures.move(1, (50, 150))
    assert with_second(gestures).lift(2, RIGHT, 130) == [(OPEN, THERE)]


def test_a_hold_marks_at_once_and_only_once():
    gestures = landed()
    assert gestures.hold(1) == [(MARK, HERE)]
    assert gestures.hold(1) + gestures.lift(1, LEFT, 900) == []


def test_a_hold_that_opens_or_chords_waits_for_the_lift():
    for tap, hold in ((MARK, OPEN), (CHORD, CHORD)):
        gestures = landed(tap=tap, hold=hold)
        assert gestures.hold(1) == []
        assert gestures.lift(1, LEFT, 900) == [(hold, HERE)]


def test_the_still_finger_of_a_late_pinch_has_its_mark_taken_back():
    gestures = landed()
    gestures.hold(1)
    assert with_second(gestures, 2000).move(2, (260, 50)) == [(TAKE_BACK, HERE)]
    assert gestures.lift(1, LEFT, 2500) + gestures.lift(2, (260, 50), 2500) == []


def test_a_finger_that_lands_during_a_pan_is_part_of_it():
    gestures = landed()
    gestures.move(1, (50, 150))
    assert with_second(gestures).lift(2, RIGHT, 100) == []


def test_on_a_busy_page_the_fingers_own_times_decide():
    assert landed().lift(1, LEFT, 400) == [(MARK, HERE)]  # the timer has not fired yet
    gestures = landed()
    gestures.hold(1)  # the timer fired before the lift was heard of
    assert gestures.lift(1, LEFT, 80) == [(TAKE_BACK, HERE), (OPEN, HERE)]


def test_a_doubted_tap_waits_for_the_browser_and_is_forgotten_at_the_next_touch():
    gestures = landed(doubted_ms=250)
    assert gestures.lift(1, LEFT, 80) == []
    assert gestures.confirm() == [(OPEN, HERE)] and gestures.confirm() == []
    gestures = landed(doubted_ms=250)
    gestures.lift(1, LEFT, 80)
    assert with_second(gestures, 500).confirm() == []


def test_a_cancelled_finger_spoils_the_others():
    gestures = with_second(landed())
    gestures.hold(1)
    assert gestures.cancel(2) == [(TAKE_BACK, HERE)]
    assert gestures.lift(1, LEFT, 900) == []


def test_a_finger_whose_board_has_changed_does_nothing_and_blocks_no_other():
    gestures = landed()
    gestures.use_up()
    assert with_second(gestures).lift(2, RIGHT, 130) == [(OPEN, THERE)]
    assert gestures.hold(1) + gestures.lift(1, LEFT, 900) == []
