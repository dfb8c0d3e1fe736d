"""`init`, and the workflow of `init --github`."""

import os
import shutil
import subprocess
import venv
import zipfile
from pathlib import Path

import pytest
import yaml

from pencil_mines_builder.resources import STARTER_PAGE
from tests.builder.output.test_folder import contents
from tests.builder.test_cli import folder, read, run, write
from tests.support.programs import find
from tests.test_packaging import wheel

__all__ = ["folder", "wheel"]
WORKFLOW = ".github/workflows/pages.yml"


def packed_wheel():
    (path,) = Path(".github").glob("*.whl")
    return path


def test_the_starter_builds_strictly_with_an_about_page_in_the_menu():
    run("init")
    run("build --strict --languages en,de")
    assert "No need to guess" in read("dist/en/about/index.html")
    assert "en/about/" in read("dist/de/index.html")


@pytest.mark.parametrize(
    ("command", "theirs"),
    [
        ("init", "pencil-mines.toml"),
        ("init", "pages/about.md"),
        ("init", "pages/About.MD"),
        ("init --github", WORKFLOW),
        ("init --github", ".github/pencil_mines-0.9-py3-none-any.whl"),
    ],
)
def test_a_file_of_the_users_stops_everything_unless_forced(command, theirs):
    write(theirs, "mine")
    before = sorted(Path().rglob("*"))
    assert f"error: {theirs}: this file exists" in run(command, status=1).stderr
    assert (sorted(Path().rglob("*")), read(theirs)) == (before, "mine")
    run(f"{command} --force")
    assert b"mine" not in contents(Path()).values()
    assert [path.read_bytes() for path in Path("pages").iterdir()] == [STARTER_PAGE.read_bytes()]


def test_a_file_where_a_folder_must_be_stops_everything():
    write(".github", "")
    assert "error: .github: this is a file" in run("init --github --force", status=1).stderr
    assert os.listdir() == [".github"]


@pytest.mark.parametrize("command", ["init --github", "init --github --force"])
@pytest.mark.parametrize("theirs", ["pencil-mines.toml", "pages/about.md"])
def test_in_a_site_only_the_workflow_is_added(command, theirs):
    write(theirs, "# mine")
    run(command)
    assert read(theirs) == "# mine"
    assert set(os.listdir()) == {theirs.partition("/")[0], ".github", ".gitignore"}
    before = contents(Path())
    assert "Every file is here already" in run(command).stdout
    assert contents(Path()) == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"*.bak", b"*.bak\n/dist/\n"),
        (b"caf\xe9\r\ndist/\r\n", None),
        (b"#dist\n", b"#dist\n/dist/\n"),
    ],
)
def test_dist_joins_what_git_ignores(before, after):
    Path(".gitignore").write_bytes(before)
    run("init --github")
    assert Path(".gitignore").read_bytes() == (after or before)


def test_an_earlier_versions_wheel_makes_way():
    run("init --github")
    current = packed_wheel()
    current.rename(".github/pencil_mines-0.9-py3-none-any.whl")
    run("init --github")
    assert packed_wheel() == current


def test_a_folder_inside_another_repository_gets_a_warning():
    Path(".git").mkdir()
    assert "GitHub runs only the workflows at" in run("init --github site").stderr
    assert run("init --github").stderr == ""


def test_the_packed_wheel_holds_what_a_released_one_does(wheel):
    run("init --github")
    with zipfile.ZipFile(packed_wheel()) as packed, zipfile.ZipFile(wheel) as released:
        assert sorted(packed.namelist()) == sorted(released.namelist())
        starters = {"starter/settings.toml", "starter/about.md", "starter/pages.yml"}
        assert {f"pencil_mines_builder/{name}" for name in starters} <= set(released.namelist())


@pytest.mark.outside
def test_actionlint_accepts_the_workflow():
    run("init --github")
    result = subprocess.run([find("actionlint"), WORKFLOW], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.outside
def test_the_workflows_steps_build_a_clone_in_a_fresh_environment(wheel, tmp_path):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}

    def shell(script, cwd=".", **variables):
        path = f"{tmp_path / 'venv' / 'bin'}{os.pathsep}{clean['PATH']}"
        environment = clean | {"PATH": path} | variables
        subprocess.run(["bash", "-ec", script], cwd=cwd, env=environment, check=True)

    venv.create(tmp_path / "venv", with_pip=True)
    shell('pip install -q --no-compile "$WHEEL"; pencil-mines init --github', WHEEL=wheel)
    write("pencil-mines.toml", 'languages = ["en"]\nout = "elsewhere"')
    write("dist/index.html", "an earlier build")
    shell(
        '"$GIT" init -q; "$GIT" add .; "$GIT" -c user.name=T -c user.email=t@example.org commit '
        '-q --no-gpg-sign --no-verify -m Start; "$GIT" clone -q . ../clone',
        GIT=find("git"),
    )
    shutil.rmtree(tmp_path / "venv")
    venv.create(tmp_path / "venv", with_pip=True)

    clone = tmp_path / "clone"
    assert not (clone / "dist").exists()
    *steps, upload = yaml.safe_load(read(clone / WORKFLOW))["jobs"]["build"]["steps"]
    for step in steps:
        if "run" in step:
            # As configure-pages gives it, with no last slash.
            variables = dict.fromkeys(step.get("env", ()), "https://someone.github.io/mines")
            shell(step["run"], clone, XDG_CACHE_HOME=str(tmp_path / "cache"), **variables)
    sitemap = read(clone / upload["with"]["path"] / "sitemap.xml")
    assert "<loc>https://someone.github.io/mines/" in sitemap
