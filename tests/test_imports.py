"""Imports run one way: pencil_mines_builder → game.core ← pencil_mines.web."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield path.name, node.module


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("game", ("pencil_mines_builder",)),
        ("site_builder", ("browser", "javascript", "pencil_mines.web")),
    ],
)
def test_a_layer_imports_nothing_above_it(folder, forbidden):
    found = list(imports(folder))
    assert found
    assert [(file, name) for file, name in found if name.startswith(forbidden)] == []
