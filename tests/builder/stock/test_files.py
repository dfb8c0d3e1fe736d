"""What `--runtime stock` ships, and what it changes in a page."""

import json
from importlib.metadata import distribution
from pathlib import Path

import pytest
from click.testing import CliRunner

import pencil_mines.steps
from pencil_mines_builder.cli import main
from pencil_mines_builder.output import compression
from pencil_mines_builder.preview import rebuilding
from tests.support.sites import build_site, meta, parse


@pytest.fixture(scope="module")
def stock():
    return build_site(runtime="stock")


@pytest.fixture(scope="module")
def compiled():
    return build_site()


def script(site, name):
    [content] = [content for path, content in site.items() if path.startswith(f"assets/{name}.")]
    return content


def sources_in(script):
    package, _ = json.JSONDecoder().raw_decode(script.decode().partition("(")[2])
    return {name: source for name, (_, source, *_) in package.items()}


def policy(page):
    return meta(parse(page), "Content-Security-Policy")


def test_the_runtime_is_the_brython_packages_file(stock):
    installed = distribution("brython").locate_file("brython/data/brython.js")
    assert script(stock, "runtime") == installed.read_bytes()


def test_the_game_is_its_python_source(stock):
    source = Path(pencil_mines.steps.__file__).read_text("utf-8")
    assert sources_in(script(stock, "game"))["pencil_mines.steps"] == source


def test_features_are_left_for_later(stock):
    first, later = sources_in(script(stock, "game")), sources_in(script(stock, "extras"))
    assert "pencil_mines.web.features.install" in later
    assert not first.keys() & later.keys()


def test_the_site_has_the_same_pages(stock, compiled):
    assert len(stock) == len(compiled)
    assert {path.split(".")[0] for path in stock} == {path.split(".")[0] for path in compiled}


@pytest.mark.parametrize("page", ["index.html", "de/index.html", "de/embed/index.html"])
def test_the_policy_gains_eval_and_nothing_else(stock, compiled, page):
    directives = dict(each.split(" ", 1) for each in policy(stock[page]).split("; "))
    assert "'unsafe-eval'" in directives["script-src"]
    assert policy(stock[page]).replace(" 'unsafe-eval'", "") == policy(compiled[page])


def test_a_page_with_no_script_gains_nothing(stock, compiled):
    assert stock["404.html"] == compiled["404.html"]


@pytest.mark.parametrize(("flags", "is_stock"), [("", False), ("--runtime stock", True)])
def test_the_flag_chooses_the_runtime(stock, tmp_path, monkeypatch, flags, is_stock):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        compression, "precompressed", lambda files: {}
    )  # slow, and beside the point
    assert CliRunner().invoke(main, f"build --languages en {flags}").exit_code == 0
    [written] = tmp_path.glob("dist/assets/runtime.*.js")
    assert (written.read_bytes() == script(stock, "runtime")) is is_stock


def test_serve_takes_the_flag_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    previewed = []
    monkeypatch.setattr(rebuilding, "preview", lambda load, *_: previewed.append(load()))
    assert CliRunner().invoke(main, "serve --runtime stock").exit_code == 0
    assert [settings.runtime for settings in previewed] == ["stock"]
