"""Any moves keep the rules, judged by a square-by-square model; any text is read or refused."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from pencil_mines.errors import Damaged
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.saving.game_format import read_game
from pencil_mines.saving.records import read_records
from pencil_mines.sharing.link import Link
from tests.game.device import Device, seen, start_easy, win


class Model:
    """The rules, written the slow and obvious way."""

    def __init__(self, rows):
        self.squares = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}
        self.mines = {(x, y) for x, y in self.squares if rows[y][x] == "*"}
        self.opened, self.flags, self.struck = set(), set(), None

    @property
    def is_over(self):
        return self.struck is not None or self.opened == self.squares - self.mines

    def around(self, x, y):
        near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
        return [square for square in near if square in self.squares]

    def count(self, square, among):
        return len(among.intersection(self.around(*square)))

    def mark(self, *square):
        if not self.is_over and square not in self.opened:
            self.flags ^= {square}

    def reveal(self, *square):
        if self.is_over:
            return
        if square not in self.opened:
            self.open(square)
        elif self.count(square, self.flags) == self.count(square, self.mines):
            for other in self.around(*square):
                if self.struck is None:
                    self.open(other)

    def open(self, square):
        if square in self.opened | self.flags:
            return
        if square in self.mines:
            self.struck = square
            return
        self.opened.add(square)
        if not self.count(square, self.mines):
            for other in self.around(*square):
                self.open(other)

    def sign(self, square):
        if square in self.opened:
            return str(self.count(square, self.mines))
        if square in self.flags:
            return "X" if self.struck and square not in self.mines else "F"
        if square in self.mines and self.is_over:
            return "!" if square == self.struck else "*"
        return "#"


layouts = (
    st.integers(1, 7)
    .flatmap(lambda n: st.lists(st.text("....*", min_size=n, max_size=n), min_size=1, max_size=7))
    .filter(lambda rows: "." in "".join(rows))
)
moves = st.tuples(
    st.sampled_from(["reveal", "reveal", "mark"]), st.integers(0, 6), st.integers(0, 6)
)


@settings(max_examples=400)
@given(layouts, st.lists(moves, max_size=40))
def test_any_moves_follow_the_rules_and_reload_as_the_same_game(rows, moves):
    device, model = Device(), Model(rows)
    session = device.visit()
    session.switcher.new_game_from(Layout.from_rows(rows))
    for action, x, y in moves:
        x, y = x % len(rows[0]), y % len(rows)
        device.time += 10
        getattr(model, action)(x, y)
        changed = getattr(session, action)(x, y)
        drawn = ["".join(model.sign((x, y)) for x in range(len(rows[0]))) for y in range(len(rows))]
        game, loaded = session.game, device.visit().game
        assert seen(session) == visible_rows(loaded.board) == drawn
        assert game.board.is_over == loaded.board.is_over == model.is_over
        assert game.board.opened_count == loaded.board.opened_count == len(model.opened)
        assert game.mines_left == loaded.mines_left == len(model.mines) - len(model.flags)
        assert game.clicks == loaded.clicks
        assert not changed or game.clock.elapsed == loaded.clock.elapsed


def stored():
    device = Device()
    win(start_easy(device.visit()))
    start_easy(device.visit()).mark(0, 8)
    return device.stored


STORED = stored()


def damaged(text):
    patch = st.text("0123456789abcdefx-,. \n\r", max_size=4) | st.text(max_size=4)
    edits = st.tuples(st.integers(0, len(text)), st.integers(0, 12), patch)
    return st.text() | edits.map(lambda e: text[: e[0]] + e[2] + text[e[0] + e[1] :])


@settings(max_examples=600)
@given(damaged(STORED["game//easy"]), damaged(STORED["log//easy"]))
def test_any_save_gives_a_sound_game_or_a_named_error(snapshot, log):
    for texts in ((snapshot, STORED["log//easy"]), (STORED["game//easy"], log)):
        with suppress(Damaged):
            board = read_game(*texts, lambda: 0).board
            assert len(visible_rows(board)) == board.grid.height
            assert not board.opened & (board.flagged | (board.layout.mined if board.layout else 0))


@settings(max_examples=400)
@given(damaged(STORED["records"]))
def test_any_records_file_gives_sound_records_or_a_named_error(text):
    with suppress(Damaged):
        assert all(r.streak <= r.wins <= r.games for r in read_records(text).levels.values())


@given(st.sampled_from(sorted(STORED)), st.text())
def test_a_game_can_be_won_whatever_a_key_holds(key, text):
    session = start_easy(Device(STORED | {key: text}).visit())
    win(session)
    assert session.profile.records().levels["easy"].wins >= 1


parameter_names = st.sampled_from(["level", "width", "height", "mines", "mode", "board", "slot"])


@given(st.dictionaries(parameter_names, st.text()))
def test_any_address_asks_for_a_game_or_for_none(parameters):
    link = Link(parameters, "no-guess")
    assert not (link.fault and link.asks_for)
