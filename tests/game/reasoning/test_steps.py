"""The steps of a reason, what they say, and the lesson that they point to."""

from pencil_mines.reasoning.hints import explain_square, find_hint
from pencil_mines.reasoning.missed_hint import missed_hint
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.step_telling import marks_of, sentences_of
from pencil_mines.steps import finish

RUNS_IN_BROWSER_TOO = True
BY_CASES = ("##1## ##22# ##### #1#1#", 3, (2, 3))


def position_of(picture, mines):
    return Position.from_rows(picture.split(), mines)


def reason_for(picture, mines, square):
    return finish(explain_square(position_of(picture, mines), square)).reason


def told(picture, mines, square):
    """Each step as its sentences' keys, with their values."""
    position = position_of(picture, mines)
    return [
        " / ".join(
            [" ".join([key, *map(str, it.values())]) for key, it in sentences_of(step, position)]
        )
        for step in reason_for(picture, mines, square).steps
    ]


def marked(picture, mines, square):
    position = position_of(picture, mines)
    return [marks_of(step, position) for step in reason_for(picture, mines, square).steps]


def test_one_number_is_one_step():
    assert told("01###", 2, (2, 0)) == ["needs 1 1 / room 1 / so_mine"]
    assert told("1F1###", 2, (3, 0)) == ["has_all 1 / so_safe"]


def test_a_blank_is_not_called_a_number():
    assert told("0F##", 1, (1, 0)) == ["blank / so_safe"]


def test_two_numbers_share_a_bracketed_group():
    wall = "##### 1222# 0001#"
    assert told(wall, 4, (2, 0)) == [
        "needs 1 1 / so_exactly 1",
        "needs 2 2 / bracketed_most 1 / so_mine",
    ]
    shared = {(0, 0): "bracketed", (1, 0): "bracketed"}
    assert marked(wall, 4, (2, 0)) == [
        {(0, 1): "look", (0, 0): "bracketed", (1, 0): "bracketed"},
        dict([*shared.items(), ((1, 1), "look"), ((2, 0), "mine")]),
    ]


def test_the_count_takes_the_numbers_together_and_marks_no_flag():
    picture = "1F##1##1##"
    assert told(picture, 3, (2, 0)) == [
        "need_together 2 / so_exactly 2",
        "left 2 / bracketed_least 2 / so_safe",
    ]
    assert (1, 0) not in marked(picture, 3, (2, 0))[1]


def test_a_flag_that_is_left_out_of_the_sum_is_owned_up_to():
    assert told("#1F##", 1, (4, 0))[0] == "unproved_flags / needs 1 1 / so_exactly 1"


def test_where_limits_fall_short_the_opposite_is_supposed():
    kinds = [step.kind for step in reason_for(*BY_CASES).steps]
    assert kinds[0] == "suppose" and kinds[-2:] == ["conflict", "otherwise"]
    steps = marked(*BY_CASES)
    assert not any(mark in ("safe", "mine") for marks in steps[:-1] for mark in marks.values())
    assert steps[-1][BY_CASES[2]] in ("safe", "mine")


def test_a_square_that_could_be_either_has_no_reason():
    assert finish(explain_square(position_of("#1##", 1), (0, 0))) is None
    assert finish(explain_square(position_of("#1##", 1), (1, 0))) is None


def test_patterns_are_named():
    for name, picture, mines, square in (
        ("all-found", "01###", 2, (2, 0)),
        ("all-flagged", "1F1###", 2, (3, 0)),
        ("1-1", "#### 11## ####", 3, (2, 0)),
        ("1-2", "##### 12221", 3, (2, 0)),
        ("1-2-1", "####### #11211#", 4, (2, 0)),
        ("1-2-1", "### 121", 2, (1, 0)),
        ("1-2-1", "#1 #2 #1", 2, (0, 0)),
        ("1-2-2-1", "#### 1221", 2, (2, 0)),
        ("reducing", "1F### 12221", 3, (3, 0)),
        ("counting", "#1##", 1, (3, 0)),
        ("several", "1#### 2#### ##### 1#1##", 4, (1, 3)),
    ):
        assert (picture, reason_for(picture, mines, square).pattern) == (picture, name)


def test_a_line_with_hidden_squares_on_both_sides_is_no_wall():
    assert finish(find_hint(position_of("#### 121# ##1#", 4))).reason.pattern != "1-2-1"


def test_a_loss_is_judged_by_the_wrong_flag_then_a_safe_square_then_the_mine():
    def missed(picture, mines, struck, flag=None):
        found = finish(missed_hint(position_of(picture, mines), struck, flag))
        return found and (found.square, found.is_mine)

    assert missed("#1#101#1F#", 3, (6, 0), (8, 0)) == ((8, 0), False)
    assert missed("#1#101#1F#", 3, (6, 0)) == ((0, 0), False)
    assert missed("01###", 2, (2, 0)) == ((2, 0), True)
    assert missed("01###", 2, (3, 0)) is None
