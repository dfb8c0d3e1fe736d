"""Which edits start a build."""

import os
from contextlib import closing

import pytest
import watchfiles

from pencil_mines_builder.preview.changes import changes
from tests.support.sites import write_files


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """Starts a watch, and gives a function that waits for a change and names the files in it."""
    seen, watch = [], watchfiles.watch

    def recording(*folders, **options):
        with closing(watch(*folders, **options)) as batches:
            for count, batch in enumerate(batches):
                assert count < 2000, "no change was noticed"
                seen.extend(os.path.relpath(name, tmp_path) for _, name in batch)
                yield batch

    def next_change():
        seen.clear()
        next(waiting)
        return set(seen)

    def start():
        next(waiting)
        return next_change

    monkeypatch.setattr(watchfiles, "watch", recording)
    sources = [tmp_path / name for name in ("site.toml", "locales", "art/logo.svg")]
    with closing(changes(lambda: sources)) as waiting:
        yield start


def test_a_source_is_noticed_when_it_appears_and_from_then_on(watched, tmp_path):
    next_change = watched()
    write_files(tmp_path, {"locales/de/messages.po": "new"})
    assert next_change() == {"locales"}
    write_files(tmp_path, {"locales/de/messages.po": "edited"})
    assert next_change() == {"locales/de/messages.po"}


def test_a_file_is_noticed_in_a_folder_that_is_made_later(watched, tmp_path):
    next_change = watched()
    (tmp_path / "art").mkdir()
    assert next_change() == {"art"}
    write_files(tmp_path, {"art/sketch.svg": "other", "art/logo.svg": "new"})
    assert next_change() == {"art/logo.svg"}


def test_an_editors_by_products_and_other_files_are_no_change(watched, tmp_path):
    write_files(tmp_path, {"locales/messages.po": ""})
    next_change = watched()
    others = ["locales/.messages.po.swp", "locales/messages.mo", "notes.txt", "dist/index.html"]
    write_files(tmp_path, dict.fromkeys([*others, "site.toml"], "edited"))
    assert next_change() == {"site.toml"}


def test_an_edit_to_the_target_of_a_link_is_noticed(watched, tmp_path):
    write_files(tmp_path, {"elsewhere/real.toml": ""})
    (tmp_path / "site.toml").symlink_to(tmp_path / "elsewhere/real.toml")
    next_change = watched()
    write_files(tmp_path, {"elsewhere/real.toml": "edited"})
    assert next_change() == {"elsewhere/real.toml"}


def test_the_watch_outlives_a_name_that_is_not_utf_8(watched, tmp_path):
    (tmp_path / "locales").mkdir()
    next_change = watched()
    (tmp_path / "locales" / os.fsdecode(b"caf\xe9")).mkdir()
    next_change()
    write_files(tmp_path, {"site.toml": "edited"})
    assert next_change() == {"site.toml"}
