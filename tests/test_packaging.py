"""The package works away from the checkout, however it was installed."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
import webencodings

from pencil_mines_builder.resources import PACKAGE
from tests.support.programs import find

CHECKOUT = PACKAGE.parents[1]
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "tests")


def run(*command, cwd):
    # Nothing of the checkout, or of a git hook that runs the tests, may reach the command.
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built(kind, source):
    run(sys.executable, "-m", "build", f"--{kind}", "--no-isolation", cwd=source)
    (package,) = (source / "dist").iterdir()
    return str(package)


def git_url(source):
    git = (find("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Release", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = shutil.copytree(
        CHECKOUT, tmp_path_factory.mktemp("wheel") / "source", ignore=NOT_SOURCE
    )
    return built("wheel", source)


def test_the_wheel_holds_only_names_of_its_own_and_is_typed(wheel):
    with zipfile.ZipFile(wheel) as archive:
        paths = archive.namelist()
    assert [path for path in paths if not path.startswith("pencil_mines")] == []
    assert {"pencil_mines/py.typed", "pencil_mines_builder/py.typed"} <= set(paths)


def test_it_imports_beside_a_users_own_modules(wheel, tmp_path):
    installed = tmp_path / "site-packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    (installed / "webencodings").symlink_to(Path(webencodings.__file__).parent)
    for name in ("game", "site_builder", "rules", "session", "config"):
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('{name}.py was run')")
    script = f"""
import sys
sys.path.append({str(installed)!r})
import pencil_mines, pencil_mines_builder.resources
print(len(pencil_mines.generate(8, 10, 10, start=(0, 0), seed=1).rows))
"""
    # With -S, the checkout's own installation is out of reach.
    assert run(sys.executable, "-S", "-c", script, cwd=tmp_path) == "10\n"


@pytest.mark.outside
@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_it_installs_builds_and_plays(kind, tmp_path, browser, monkeypatch):
    source = shutil.copytree(CHECKOUT, tmp_path / "source", ignore=NOT_SOURCE)
    requirement = git_url(source) if kind == "git" else built(kind, source)
    venv.create(tmp_path / "venv")
    python, command = tmp_path / "venv/bin/python", tmp_path / "venv/bin/pencil-mines"
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--no-compile", requirement, cwd=tmp_path)
    shutil.rmtree(source)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))  # so that it compiles the game

    run(command, "init", "mon café", cwd=tmp_path)
    folder = tmp_path / "mon café"
    run(command, "build", "--languages", "en,de", cwd=folder)
    assert run(command, "messages", "status", cwd=folder) == run(
        sys.executable, "-m", "pencil_mines_builder", "messages", "status", cwd=CHECKOUT
    )
    (folder / "game.py").write_text("raise SystemExit('game.py was run')")
    api = "import pencil_mines as p; print(len(p.generate(8, 10, 10, start=(0, 0), seed=1).rows))"
    assert run(python, "-c", api, cwd=folder) == "10\n"

    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto((folder / "dist/de/index.html").as_uri())
        page.wait_for_selector("[data-game][data-status=ready]")
        page.evaluate("pencilMines.newGame({layout: ['*...', '....', '....', '....']})")
        page.click("[data-game] [role=gridcell][data-x='3'][data-y='3']")
        page.wait_for_selector("[data-game][data-status=won]")
