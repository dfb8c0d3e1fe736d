"""Only a game's own methods write its fields, so that its history cannot miss a change."""

import ast
from pathlib import Path

import pytest

import pencil_mines
from pencil_mines.rules.game import Game
from pencil_mines.rules.levels import LEVELS

SOURCE = Path(pencil_mines.__file__).parent
GAME = Game(LEVELS["easy"], "random", 1, lambda: 0)
FIELDS = {*vars(GAME), *vars(GAME.board), *vars(GAME.history), *vars(GAME.clock)}


def foreign_writes(source):
    """Assignments to an attribute named like one of those fields, on anything but `self`."""
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and not isinstance(node.ctx, ast.Load)
        and node.attr in FIELDS
        and ast.unparse(node.value) != "self"
    ]


def test_no_module_writes_a_field_of_a_game_or_its_board():
    found = {path.name: foreign_writes(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}
    assert "session.py" in found and not {name: each for name, each in found.items() if each}


@pytest.mark.parametrize("source", ["game.known = True", "a, self.game.board.opened = 1, 2"])
def test_such_a_write_is_noticed(source):
    assert foreign_writes(source)
