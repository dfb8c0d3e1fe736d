import gzip
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from pencil_mines_builder.cli import main
from pencil_mines_builder.resources import STARTER
from tests.builder.output.test_folder import contents


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mon café").mkdir()
    monkeypatch.chdir(tmp_path / "mon café")


def run(command, status=0):
    result = CliRunner().invoke(main, command, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def read(name):
    return Path(name).read_text("utf-8")


def python(*arguments, **variables):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)} | variables
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True)


def test_the_version_is_shown():
    assert re.fullmatch(r"pencil-mines, version \d+\.\d+\.\d+\n", run("--version").stdout)


def test_help_needs_no_heavy_library():
    loaded = set(python("-c", "import sys, pencil_mines_builder.cli; print(*sys.modules)").split())
    assert "click" in loaded
    assert not loaded & {"babel", "jinja2", "rich", "quickjs", "brotli", "msgspec"}


@pytest.mark.parametrize(
    "command", ["biuld", "build --langs en", "pack game.rar", "pack a.zip --language de", "pack"]
)
def test_wrong_usage_has_status_2(command):
    assert "Usage:" in run(command, status=2).stderr


@pytest.mark.parametrize("command", ["build", "pack game.zip", "messages check"])
def test_bad_input_has_status_1_and_names_its_place(command):
    write("pencil-mines.toml", '\ntitel = "Mines"')
    result = run(command, status=1)
    cause = 'there is no setting "titel". Did you mean "title"?'
    assert (result.stdout, result.stderr) == ("", f"error: pencil-mines.toml:2: {cause}\n")
    assert os.listdir() == ["pencil-mines.toml"]


def test_an_error_cannot_drive_the_terminal():
    write("pencil-mines.toml", r'"\u001b[2J" = 1')
    assert r'"\x1b[2J"' in run("build", status=1).stderr


def test_init_writes_the_starter_and_keeps_an_edited_one():
    run("init 'new site'")
    assert Path("new site/pencil-mines.toml").read_bytes() == STARTER.read_bytes()
    write("new site/pencil-mines.toml", "# mine")
    assert "--force" in run("init 'new site'", status=1).stderr
    assert read("new site/pencil-mines.toml") == "# mine"
    run("init 'new site' --force")
    assert Path("new site/pencil-mines.toml").read_bytes() == STARTER.read_bytes()


def test_build_follows_the_settings_and_survives_a_broken_edit():
    write("pencil-mines.toml", 'title = "Minenfeld"\nlanguages = ["fr"]')
    write("dist/.gitignore", "*")
    run("build --languages de --base-url https://example.org/spiel")
    page = read("dist/index.html")
    assert 'lang="de"' in page and "Minenfeld" in page and "https://example.org/spiel/" in page
    assert gzip.decompress(Path("dist/index.html.gz").read_bytes()).decode() == page
    assert Path("dist/de/index.html.br").exists() and not Path("dist/fr").exists()
    assert read("dist/.gitignore") == "*"

    before = contents(Path("dist"))
    write("templates/page.html", '{% extends "shipped/page.html" %}\n{% block footer %}{{ }}')
    assert run("build", status=1).stderr.startswith(f"error: {Path('templates/page.html')}:2: ")
    assert contents(Path("dist")) == before


@pytest.mark.long
def test_another_process_in_another_place_writes_the_same_bytes(tmp_path, monkeypatch):
    flags = ["--languages", "en", "--base-url", "https://example.org/", "--out"]
    run(["build", *flags, str(tmp_path / "here")])
    monkeypatch.chdir(tmp_path)
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONUTF8": "0"}
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty cache"))
    python("-m", "pencil_mines_builder", "build", *flags, "there", **elsewhere)
    assert contents(tmp_path / "there") == contents(tmp_path / "here")


def test_build_refuses_to_write_among_its_sources():
    run("init")
    assert "holds a source, pencil-mines.toml" in run("build --out . --force", status=1).stderr
    assert sorted(os.listdir()) == ["pages", "pencil-mines.toml"]


def test_a_pseudo_language_can_run_right_to_left():
    run("build --languages en --pseudo rtl")
    assert re.search(r'<html[^>]* dir="rtl"', read("dist/index.html"))


@pytest.mark.parametrize("command", ["build --languages sv", "pack game.html --language sv"])
def test_strict_stops_at_a_warning_before_anything_is_written(command):
    run("messages add sv")
    result = run(f"{command} --strict", status=1)
    assert re.search(r"(?s)^warning: .*show in English.*\nerror: --strict stopped", result.stderr)
    assert os.listdir() == ["locales"]


def test_pack_writes_a_zip_and_replaces_only_its_own():
    run("pack game.zip --languages en")
    run("pack game.zip --languages de")
    with zipfile.ZipFile("game.zip") as archive:
        assert {"index.html", "de/index.html"} <= set(archive.namelist())
    write("game.html", "mine")
    run("pack game.html --language PT_br", status=1)
    assert read("game.html") == "mine"
    run("pack game.html --language PT_br --force")
    assert 'lang="pt-BR"' in read("game.html")


def test_pack_says_how_to_keep_a_zips_saves_until_they_have_a_name():
    assert "default title" in run("pack game.zip --languages en").stdout
    write("pencil-mines.toml", 'title = "Margin Mines"')
    advice = run("pack game.zip --languages en").stdout
    setting, name = re.search(r'storage_name = (".+")', advice).group(0, 1)
    with zipfile.ZipFile("game.zip") as archive:
        assert name in archive.read("index.html").decode()
    write("pencil-mines.toml", setting)
    assert "storage_name" not in run("pack game.zip --languages en").stdout


def test_the_translators_loop():
    write("pencil-mines.toml", 'languages = ["en"]')
    assert "messages add TAG" in run("messages update").stdout
    assert "messages.pot" in run("messages extract").stdout
    added = run("messages add SV").stdout
    assert "for Svenska" in added and 'add "sv" to languages' in added
    assert "unchanged" in run("messages update").stdout
    assert re.search(r"sv +0 of (\d+)  Svenska\n +\1 missing: ", run("messages status").stdout)
    assert "Checked 25 languages" in run("messages check").stdout
    run("messages check --strict", status=1)
    write("locales/sv/LC_MESSAGES/messages.po", '\nmsgid "unclosed')
    assert "messages.po:2: " in run("messages check", status=1).stderr


def test_a_name_may_start_with_a_tilde():
    run("init ~no-such-user")
    run("pack ~no-such-user.html")
    assert sorted(os.listdir()) == ["~no-such-user", "~no-such-user.html"]
