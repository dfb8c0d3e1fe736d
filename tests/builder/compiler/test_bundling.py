"""What is shipped, and what is remembered between builds."""

import re

import platformdirs
import pytest

import pencil_mines_builder.compiler as bundler
from pencil_mines_builder.compiler import (
    Module,
    bundle,
    cache,
    cuts,
    patches,
    runtime,
    subset,
)
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.game_scripts import game_scripts

MAIN = "def main():\n    pass\n"


def modules(**sources):
    names = {name: name.replace("__", ".") for name in sources}
    return {
        names[name]: Module(names[name], source, f"{name}.py", is_package=name == "pack")
        for name, source in sources.items()
    }


def registered(script):
    return re.findall(r'register\("([\w.]+)"', script)


def afresh(library):
    """As a new process would bundle it."""
    bundler._bundle.cache_clear()
    return bundle(library, "app")


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PENCIL_MINES_CACHE", str(tmp_path / "cache"))
    return cache.cache_folder()


def test_modules_go_to_the_first_script_that_needs_them():
    library = modules(
        app="from pack import early\nif TYPE_CHECKING:\n    import typing\n"
        "def main():\n    from pack.late import X",
        pack="",
        pack__early="from pack import shared",
        pack__shared="",
        pack__late="from pack.shared import Y\nfrom pack import only_late",
        pack__only_late="",
        pack__unused="import os",
    )
    scripts = bundle(library, "app", late=["pack.late"])
    assert registered(scripts.game) == ["app", "pack", "pack.early", "pack.shared"]
    assert registered(scripts.extras) == ["pack.late", "pack.only_late"]


def test_the_game_bundles_into_scripts_that_are_safe_to_inline():
    scripts = game_scripts("compiled")
    assert "pencil_mines.web.app" in registered(scripts.game)
    assert "pencil_mines.web.features.install" in registered(scripts.extras)
    assert "Pierre Quentel" in scripts.notices
    for script in (scripts.runtime, scripts.game, scripts.extras):
        assert not re.search(r"</script|<!--", script, re.IGNORECASE)
    assert not re.search(r"(?<![\w$.])(eval|Function)\(", scripts.runtime)


def test_docstrings_and_annotations_are_not_shipped():
    source = '"""Prose."""\ndef main(x: "Kind" = 1) -> Kind:\n    """Prose."""\n    y: Kind = x'
    assert not re.search("Prose|Kind", bundle(modules(app=source), "app").game)


def test_the_runtime_holds_a_method_only_if_the_code_mentions_it():
    assert "funcs.removeprefix=" not in bundle(modules(app=MAIN), "app").runtime
    assert (
        "funcs.removeprefix=" in bundle(modules(app=MAIN + "'a'.removeprefix('a')"), "app").runtime
    )


@pytest.mark.parametrize("maker", ["{1}", "set()", "{x for x in 'a'}"])
def test_the_runtime_holds_sets_only_if_the_code_makes_one(maker):
    assert "set_iterator" not in bundle(modules(app=MAIN), "app").runtime
    assert "set_iterator" in bundle(modules(app=MAIN + maker), "app").runtime


def test_no_accepted_builtin_or_method_needs_anything_that_is_cut():
    methods = [f"x.{name}" for names in subset.METHODS.values() for name in names]
    values = sorted({*subset.FUNCTIONS, *subset.EXCEPTIONS})
    source = "\n".join(["x = 1", *methods, *values])
    assert "funcs.isalpha=" in bundle(modules(app=source), "app").runtime


@pytest.mark.parametrize(
    ("rules", "changed", "cause"),
    [
        ("BRYTHON_SHA256", "0", "is not 3.15.0"),
        ("KEPT_FILES", ("$B.gone=",), "0 of Brython's files hold"),
        ("PATCHES", (patches.replace("gone", ""),), "nothing like gone"),
        ("CUT_STATEMENTS", ("gone",), "no statement like gone"),
        ("CUT_STATEMENTS", (*cuts.CUT_STATEMENTS, r"\$B\.RAISE="), "needs $B.RAISE, which is cut"),
    ],
)
def test_a_rule_that_no_longer_fits_brython_fails_the_build(monkeypatch, rules, changed, cause):
    monkeypatch.setattr(patches if rules == "PATCHES" else cuts, rules, changed)
    for name in ("brython_source", "_parts"):
        monkeypatch.setattr(runtime, name, getattr(runtime, name).__wrapped__)
    with pytest.raises(BuildError, match=re.escape(cause)):
        runtime.build_runtime('start("app")')


def test_the_cache_is_in_the_users_cache_folder_unless_one_is_chosen(monkeypatch, tmp_path):
    monkeypatch.delenv("PENCIL_MINES_CACHE", raising=False)
    assert cache.cache_folder().is_relative_to(platformdirs.user_cache_path() / "pencil-mines")
    monkeypatch.setenv("PENCIL_MINES_CACHE", str(tmp_path))
    assert cache.cache_folder() == tmp_path / "bundle"


def test_a_second_build_compiles_only_what_changed(cache_folder, monkeypatch):
    library = modules(app="import other\n" + MAIN, other="X = 1")
    first = afresh(library)
    compiled = []
    real = bundler.compile_modules

    def watched(stale):
        compiled.extend(module.name for module in stale)
        return real(stale)

    monkeypatch.setattr(bundler, "compile_modules", watched)
    assert afresh(library) == first
    assert "G.X=2" in afresh(library | modules(other="X = 2")).game
    assert compiled == ["other"]


@pytest.mark.parametrize("damage", [lambda old: old[:-9], lambda old: b"\xff", lambda old: b""])
def test_a_damaged_cache_changes_nothing(cache_folder, damage):
    first = afresh(modules(app=MAIN))
    entries = list(cache_folder.iterdir())
    assert entries
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert afresh(modules(app=MAIN)) == first


def test_an_unwritable_cache_changes_nothing(cache_folder, monkeypatch, tmp_path):
    first = afresh(modules(app=MAIN))
    (tmp_path / "file").touch()
    monkeypatch.setenv("PENCIL_MINES_CACHE", str(tmp_path / "file"))
    assert afresh(modules(app=MAIN)) == first


def test_a_full_cache_drops_only_its_own_entries(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 4)
    cache_folder.mkdir(parents=True)
    (cache_folder / "notes.txt").touch()
    for number in range(9):
        cache.remember(str(number), "result")
    assert 1 < len(list(cache_folder.iterdir())) <= 5
    assert (cache_folder / "notes.txt").exists()
