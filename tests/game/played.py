"""Seeded games by players of several habits, as replays. This runs in the browser too."""

from pencil_mines.dealing.deal import deal
from pencil_mines.dealing.rng import Rng, Scatter
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.position import position_of
from pencil_mines.rules.board_state import DISARMING, LOST, WON, BoardState
from pencil_mines.rules.grid import Grid
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import CHORD, DISARM, FLAG, GO_OFF, OPEN, QUESTION, UNDO, UNMARK
from pencil_mines.rules.replay import Replay
from pencil_mines.steps import finish


def replay_on(drawn, moves):
    """`moves` are such as "o,0,0 f,2,1", and come a second apart."""
    parts = [move.split(",") for move in moves.split()]
    timed = [((kind, int(x), int(y)), 1000 * n) for n, (kind, x, y) in enumerate(parts)]
    return Replay(Layout.from_rows(drawn.split()), timed, len(timed), False)


def contents(replay):
    return replay.layout, replay.moves, replay.clicks, replay.aided


def random_layout(width, height, mines, rng):
    grid = Grid.of(width, height)
    scatter = Scatter(rng, grid.all, mines)
    scatter.advance(1000)
    return Layout(grid, scatter.chosen)


class Sitting:
    """A game in the making. Waits are spread from none to several times `wait`, their mean."""

    def __init__(self, layout, rng, wait):
        self.grid, self.mined, self.rng, self.wait = layout.grid, layout.mined, rng, wait
        self.board = BoardState(layout.grid, layout)
        self.replay = Replay(layout, [], 0, False)
        self.ms = 0
        self.last = 1

    def any_of(self, squares):
        places = self.grid.places(squares)
        return self.grid.square(*places[self.rng.below(len(places))])

    def nearest_of(self, squares):
        near = self.last
        while not near & squares:
            near = self.grid.around(near)
        return self.any_of(near & squares)

    def make(self, kind, square):
        move = (kind, *self.grid.places(square)[0])
        if self.board.is_under_way:
            self.ms += self.rng.below(self.wait + 1)
            while self.rng.below(3) == 0:  # a long tail, nearly as hard to code as any
                self.ms += self.wait
        self.replay.clicks += 1
        if self.board.apply(move):
            self.replay.moves.append((move, self.ms))
            self.last = square

    @property
    def closed(self):
        """The safe squares that are left."""
        return self.grid.all ^ self.mined ^ self.board.opened

    def settled(self):
        """The mines and the safe squares that single numbers and pairs show."""
        knowledge = Knowledge(position_of(self.replay.layout, self.board.opened))
        finish(knowledge.settle(Budget()))
        return knowledge.mines, knowledge.safe


def careful_game(size, seed, mode="safe-start", wait=900, slips=3):
    """Works along the edge with flags and chords, and wins. Guesses, luckily, when stuck, and
    in `slips` of a hundred moves besides."""
    start = (size[0] // 2, size[1] // 2)
    game = Sitting(finish(deal(*size, start, mode, seed)), Rng(seed), wait)
    grid, board = game.grid, game.board
    game.make(OPEN, grid.square(*start))
    mines = safe = 0
    while board.status != WON:
        if not safe & game.closed:
            mines, safe = game.settled()
        if not safe & game.closed or game.rng.below(100) < slips:
            edge = game.closed & grid.around(board.opened)
            game.make(OPEN, game.nearest_of(edge or game.closed))
            continue
        square = game.nearest_of((safe & game.closed) | (mines & ~board.flagged))
        numbers = grid.around(square) & board.opened
        if square & mines:
            game.make(FLAG, square)
        elif numbers and game.rng.below(2):
            game.make(CHORD, game.any_of(numbers))
        if square & game.closed:
            game.make(OPEN, square)
    return game.replay


def scattered_game(layout, seed, wait):
    """Flags every mine and opens every number singly, in any order, and then the blanks."""
    game = Sitting(layout, Rng(seed), wait)
    last = game.any_of(layout.blanks or game.closed)
    places = game.grid.places(game.grid.all ^ (layout.blanks | last))
    while places:
        square = game.grid.square(*places.pop(game.rng.below(len(places))))
        game.make(FLAG if square & layout.mined else OPEN, square)
    while game.closed:
        game.make(OPEN, game.any_of(game.closed))
    return game.replay


def wild_game(size, seed, turns=60):
    """Moves of every kind, wise and foolish. It may end won, lost or unfinished."""
    rng = Rng(seed)
    game = Sitting(random_layout(*size, rng), rng, 10 ** rng.below(7))
    grid, board = game.grid, game.board
    game.make(FLAG if rng.below(5) == 0 else OPEN, game.any_of(grid.all))
    for _ in range(turns):
        hidden, roll = grid.all ^ board.opened, rng.below(20)
        edge = hidden & grid.around(board.opened) or hidden
        numbers = board.opened & grid.around(hidden & ~board.flagged)
        if board.status == WON or (board.status == LOST and roll < 3):
            break
        if board.struck:
            kind = (GO_OFF if roll % 2 else DISARM) if board.status == DISARMING else UNDO
            game.replay.aided = game.replay.aided or kind != GO_OFF
            game.make(kind, board.struck)
        elif roll < 6:
            game.make(OPEN, game.any_of(game.settled()[1] or edge))
        elif roll < 10:
            game.make(OPEN, game.any_of([edge, edge, hidden, game.closed][roll - 6]))
        elif roll < 13:
            game.make([FLAG, QUESTION, UNMARK][roll - 10], game.any_of(board.flagged | edge))
        elif numbers:
            _chord_on(game, game.any_of(numbers), is_right=roll < 16)
    return game.replay


def _chord_on(game, number, is_right):
    board = game.board
    around = game.grid.around(number) & ~board.opened
    while (around & board.flagged).bit_count() < (around & game.mined).bit_count():
        game.make(FLAG, game.any_of(around & ~board.flagged & (game.mined if is_right else around)))
    game.make(CHORD, number)
