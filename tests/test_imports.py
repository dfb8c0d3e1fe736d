"""Imports run one way. The rules are import-linter's contracts in pyproject.toml."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = ("game/pencil_mines", "site_builder/pencil_mines_builder")
FOR_TYPES_ONLY = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    "


def lint(folder, file="pencil_mines/errors.py", added=""):
    """Check a copy of the source, with some code added to one file."""
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / Path(package).name)
    with (folder / file).open("a") as source:
        source.write(added)
    program = Path(sys.executable).with_name("lint-imports")
    return subprocess.run(
        [program, "--no-cache", "--config", ROOT / "pyproject.toml"],
        cwd=folder,
        env=os.environ | {"COLUMNS": "200"},
        capture_output=True,
        text=True,
    )


def test_every_contract_is_kept(tmp_path):
    result = lint(tmp_path)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("file", "added", "contract"),
    [
        (
            "pencil_mines/web/text.py",
            FOR_TYPES_ONLY + "from pencil_mines.web.view import cells",
            "No circles",
        ),
        ("pencil_mines_builder/errors.py", "from pencil_mines_builder import cli", "No circles"),
        ("pencil_mines/rules/grid.py", "import pencil_mines.saving.fields", "those below them"),
        ("pencil_mines_builder/stock.py", "import pencil_mines_builder.art", "those below them"),
        ("pencil_mines/api.py", "import pencil_mines_builder", "does not import the builder"),
        ("pencil_mines_builder/cli/site.py", "from pencil_mines import web", "touches the browser"),
        ("pencil_mines/session.py", "from browser import window", "touches the browser"),
        ("pencil_mines/web/view/cells.py", "import pencil_mines.session", "and no storage"),
    ],
)
def test_a_wrong_import_breaks_its_contract(tmp_path, file, added, contract):
    result = lint(tmp_path, file, added)
    assert result.returncode == 1 and f"{contract} BROKEN" in result.stdout
