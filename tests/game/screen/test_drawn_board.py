"""What is drawn, whichever way a board is turned, against the state square by square."""

from hypothesis import given, settings
from hypothesis import strategies as st

from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import OPEN
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.screen.drawn_board import FADED, Block, DrawnBoard, GivenRows
from pencil_mines.screen.turning import Turn

WIDTH, HEIGHT = 7, 4
squares = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1))


def meant(board, square, fades):
    rows, (x, y) = visible_rows(board), square
    near = [row[max(0, x - 1) : x + 2] for row in rows[max(0, y - 1) : y + 2]]
    sign = rows[y][x]
    if fades and not board.is_over and sign in FADED and "".join(near).count("F") == int(sign):
        return FADED[sign]
    return "F" if (board.status, sign) == ("won", "*") else sign


@settings(max_examples=300)
@given(
    st.sets(squares, min_size=1, max_size=5),
    st.lists(st.tuples(st.booleans(), squares), max_size=25),
    st.tuples(*[st.integers(0, 1)] * 4),
    st.booleans(),
    st.booleans(),
)
def test_a_block_that_follows_each_move_shows_the_board(mines, moves, margins, is_turned, fades):
    rows = ["".join(".*"[(x, y) in mines] for x in range(WIDTH)) for y in range(HEIGHT)]
    layout = Layout.from_rows(rows)
    board, turn = BoardState(layout.grid, layout), Turn(WIDTH, HEIGHT, is_turned)
    drawn = DrawnBoard(board, turn, fades)
    area = (*margins[:2], turn.columns - margins[2], turn.rows - margins[3])
    block = Block(area, drawn.rows(area))
    for marks, square in moves:
        marks = marks or square in mines
        changed = board.apply(board.move_to_mark(*square, False) if marks else (OPEN, *square))
        drawn.forget()
        if part := drawn.part_changed(area, changed):
            block.update(part, drawn.rows(part))
        assert block.rows == [
            "".join(meant(board, turn.square_at((x, y)), fades) for x in range(area[0], area[2]))
            for y in range(area[1], area[3])
        ]


@given(squares, st.booleans())
def test_places_and_squares_are_each_others_inverse(square, is_turned):
    turn = Turn(WIDTH, HEIGHT, is_turned)
    x, y = place = turn.place_of(square)
    assert turn.square_at(place) == square
    alone = (*square, square[0] + 1, square[1] + 1)
    assert turn.places_of(alone) == (x, y, x + 1, y + 1)
    assert turn.squares_at(turn.places_of(alone)) == alone


def test_given_rows_are_drawn_as_they_are():
    board = GivenRows(["18#", "F0#"])
    assert DrawnBoard(board, Turn(3, 2, False), False).rows((1, 0, 3, 2)) == ["8#", "0#"]
    assert DrawnBoard(board, Turn(3, 2, True), False).rows((0, 0, 2, 3)) == ["F1", "08", "##"]
