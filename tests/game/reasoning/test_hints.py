from pencil_mines.reasoning.hints import Hint, Reason, find_hint, find_safe
from pencil_mines.reasoning.position import Position
from pencil_mines.steps import finish

RUNS_IN_BROWSER_TOO = True


def hint(picture, mines, find=find_hint):
    return finish(find(Position.from_rows(picture.split(), mines)))


def test_a_number_with_just_as_many_hidden_neighbours_has_found_its_mines():
    assert hint("01###", 2) == Hint((2, 0), True, Reason("single", [(1, 0)]))


def test_a_flagged_mine_is_skipped_and_leaned_on():
    assert hint("1F1###", 2) == Hint((3, 0), False, Reason("single", [(2, 0)], [(1, 0)]))


def test_a_flag_that_nothing_proves_is_not_trusted():
    assert hint("F1###", 2) is None


def test_a_wrong_flag_comes_before_an_equally_simple_safe_square():
    found = hint("##1F101F1F#", 3)
    assert found == Hint((9, 0), False, Reason("single", [(8, 0)], [(7, 0)]))


def test_two_numbers_are_compared():
    found = hint("#### 11## ####", 3)
    assert found == Hint((2, 0), False, Reason("pair", [(0, 1), (1, 1)]))


def test_a_flag_proved_by_a_pair_leaves_a_single_number_to_look_at():
    assert hint("#F#F# 11211", 2).reason.code == "single"
    assert hint("##### 11211", 2).reason.code == "pair"


def test_a_chain_of_numbers_is_followed():
    found = hint("1#### 2#### ##### 1#1##", 4)
    assert found == Hint((1, 3), False, Reason("several", [(0, 0), (0, 1), (0, 3)]))


def test_the_count_alone_can_decide():
    assert hint("1F##", 1) == Hint((2, 0), False, Reason("count", [], [(1, 0)]))
    assert hint("1F##", 3) == Hint((2, 0), True, Reason("count", [], [(1, 0)]))


def test_the_count_can_decide_together_with_a_number():
    assert hint("#1##", 1) == Hint((3, 0), False, Reason("count", [(1, 0)]))


def test_a_coin_toss_has_no_hint():
    assert hint("## 11", 1) is None
    assert hint("## 11", 1, find_safe) is None


def test_a_finished_board_has_no_hint():
    assert hint("1F1", 1) is None
    assert hint("00", 0) is None


def test_the_safe_square_is_found_whatever_the_flags():
    expected = Hint((3, 0), False, Reason("single", [(2, 0)], [(1, 0)]))
    for picture in ("1#1###", "1F1F##", "1!1X**"):
        assert hint(picture, 2, find_safe) == expected


def test_hints_are_values():
    one, other = hint("01###", 2), hint("01###", 2)
    assert len({one, other}) == 1
    assert one != Hint(one.square, False, one.reason)
    assert one != Hint(one.square, True, Reason("single", [(0, 0)]))
    assert repr(one) == (
        "Hint(square=(2, 0), is_mine=True, "
        "reason=Reason(code='single', squares=((1, 0),), mines=()))"
    )
