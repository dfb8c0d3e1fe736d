import errno
import os
import shutil
from pathlib import Path

import pytest

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.folder import refuse_overlap, write_site
from pencil_mines_builder.output.ledger import NAME

FORMAT_1 = Path(__file__).parent / "fixtures" / "folder-1"


def release(number):
    """A site whose pages hold the name of the one asset that they need."""
    asset = f"assets/game.{number}.js"
    pages = dict.fromkeys(["index.html", "de/index.html", "sw.js"], asset.encode())
    return pages | {asset: b"code", f"only-{number}/embed/index.html": asset.encode()}


def with_asset_of(previous, number):
    return release(number) | {f"assets/game.{previous}.js": b"code"}


def contents(folder):
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() for name, path in files.items() if path.is_file()}


def site_in(folder):
    return {name: data for name, data in contents(folder).items() if name != NAME}


@pytest.fixture
def out(tmp_path):
    write_site(tmp_path / "out", release(1))
    return tmp_path / "out"


def assert_refused(out, site, cause, **options):
    before = contents(out.parent)
    with pytest.raises(BuildError, match=cause):
        write_site(out, site, **options)
    assert contents(out.parent) == before


def test_a_rebuild_removes_its_stale_files_but_keeps_the_previous_assets(out):
    write_site(out, release(2))
    assert site_in(out) == with_asset_of(1, 2)
    assert not (out / "only-1").exists()
    write_site(out, release(3))
    assert site_in(out) == with_asset_of(2, 3)


def test_the_same_site_again_rewrites_no_file_and_forgets_no_asset(out):
    write_site(out, release(2))
    os.utime(out / "index.html", (0, 0))
    write_site(out, release(2))
    assert site_in(out) == with_asset_of(1, 2)
    assert (out / "index.html").stat().st_mtime == 0


def test_words_stay_as_long_as_the_code_that_they_were_built_with(out):
    def rebuilt(code, words):
        script = f"assets/words.{words}.js"
        write_site(out, release(code) | dict.fromkeys([script, f"{script}.br"], b"words"))
        names = sorted(path.name for path in (out / "assets").iterdir())
        assert sum(name.endswith(".br") for name in names) == sum("words" in it for it in names) / 2
        return " ".join(name.split(".")[1] for name in names if name.endswith(".js"))

    assert rebuilt(2, "a") == "1 2 a"
    assert rebuilt(2, "b") == "1 2 a b"
    assert rebuilt(2, "c") == rebuilt(2, "c") == "1 2 a b c"
    assert rebuilt(3, "d") == "2 3 a b c d"
    assert rebuilt(3, "a") == "2 3 a b c d"
    assert rebuilt(4, "e") == "3 4 a d e"
    assert rebuilt(5, "e") == "4 5 e"


def test_foreign_files_are_left_alone(out):
    foreign = dict.fromkeys(["CNAME", ".git/HEAD", "assets/logo.png", "only-1/notes"], b"mine")
    (out / ".git").mkdir()
    for name, data in foreign.items():
        (out / name).write_bytes(data)
    write_site(out, release(2), force=True)
    write_site(out, release(3))
    assert site_in(out) == with_asset_of(2, 3) | foreign


def test_a_foreign_file_is_replaced_only_by_force(out):
    (out / "robots.txt").write_text("mine")
    site = release(2) | {"robots.txt": b"built"}
    assert_refused(out, site, r"robots\.txt: this file was not written by the builder")
    write_site(out, site, force=True)
    assert (out / "robots.txt").read_text() == "built"


def test_a_foreign_file_that_holds_the_right_bytes_stays_foreign(out):
    (out / "CNAME").write_text("example.org")
    write_site(out, release(1) | {"CNAME": b"example.org"})
    write_site(out, release(1))
    assert (out / "CNAME").read_text() == "example.org"


def test_a_file_that_was_edited_is_not_overwritten(out):
    (out / "index.html").write_text("edited")
    assert_refused(out, release(2), r"index\.html: this file was changed since it was built")


def test_a_stale_file_that_was_edited_is_not_removed(out):
    (out / "only-1/embed/index.html").write_text("edited")
    write_site(out, release(2), force=True)
    assert (out / "only-1/embed/index.html").read_text() == "edited"


def test_a_file_that_was_deleted_comes_back(out):
    shutil.rmtree(out / "de")
    write_site(out, release(1))
    assert site_in(out) == release(1)


def test_force_replaces_a_link_and_never_its_target(out, tmp_path):
    (out / "index.html").rename(tmp_path / "target")
    (out / "index.html").symlink_to(tmp_path / "target")
    assert_refused(out, release(2), r"index\.html")
    write_site(out, release(2), force=True)
    assert site_in(out) == with_asset_of(1, 2)
    assert (tmp_path / "target").read_bytes() == release(1)["index.html"]


def test_nothing_is_written_or_removed_through_a_linked_folder(out, tmp_path):
    (out / "only-1").rename(tmp_path / "moved")
    (out / "only-1").symlink_to(tmp_path / "moved")
    assert_refused(out, release(1), "Move this symbolic link away", force=True)
    write_site(out, release(2))
    assert (tmp_path / "moved/embed/index.html").exists()


def test_the_output_folder_itself_may_be_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out)
    write_site(tmp_path / "link", release(2))
    assert site_in(out) == with_asset_of(1, 2)


def test_the_builders_own_file_can_become_a_folder_and_back(out):
    for extra in ("about", "about/me/index.html", "about"):
        write_site(out, release(1) | {extra: b"text"})
        assert site_in(out) == release(1) | {extra: b"text"}


def test_a_foreign_folder_or_file_in_the_way_is_never_removed(out):
    (out / "de/notes").write_text("mine")
    assert_refused(out, {"de": b"file"}, "Move this folder away", force=True)
    assert_refused(out, {"de/notes/index.html": b"page"}, "Move this file away", force=True)
    assert_refused(out / "de/notes", release(1), "the output folder is a file", force=True)


def test_a_full_disk_changes_no_file_of_the_site(out, monkeypatch):
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        write_bytes(path, data)
        if path.parent.name == "de":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(BuildError, match=r"index\.html: cannot write this file: No space left"):
        write_site(out, release(2))
    assert site_in(out) == release(1)


@pytest.fixture
def killed(out, tmp_path, monkeypatch):
    """Copies of the folder as a kill would leave it, before each rename and each removal."""
    moments = []

    def copying_first(act):
        def copy_and_act(*arguments, **options):
            moments.append(shutil.copytree(out, tmp_path / f"killed-{len(moments)}"))
            return act(*arguments, **options)

        return copy_and_act

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", copying_first(os.replace))
        patch.setattr(Path, "unlink", copying_first(Path.unlink))
        write_site(out, release(2))
    assert len(moments) > len(release(2))
    return moments


def test_every_page_works_wherever_a_build_is_killed(killed):
    for folder in killed:
        for page in ("index.html", "de/index.html", "sw.js"):
            assert (folder / (folder / page).read_text()).read_text() == "code"
        if (folder / "sw.js").read_bytes() == release(2)["sw.js"]:
            assert site_in(folder).items() >= release(2).items()


def test_the_next_build_finishes_a_killed_one(killed, out):
    for folder in killed:
        write_site(folder, release(2))
        assert contents(folder) == contents(out)


def test_later_builds_leave_nothing_of_a_killed_one(killed):
    for folder in killed:
        write_site(folder, release(3))
        write_site(folder, release(4))
        assert site_in(folder) == with_asset_of(3, 4)


def test_a_folder_with_a_ledger_of_format_1_is_understood(tmp_path):
    out = shutil.copytree(FORMAT_1, tmp_path / "out")
    assert site_in(out) == with_asset_of(1, 2)
    write_site(out, release(3))
    assert site_in(out) == with_asset_of(2, 3)


@pytest.mark.parametrize(
    ("ledger", "cause"),
    [
        (b"", "damaged"),
        (b"\xff[]", "damaged"),
        (b'{"format": 1, "files": {"../outside": []}, "previous": []}', "outside its folder"),
        (b'{"format": 1, "files": {}, "previous": ["assets/a.js"]}', "damaged"),
        (b'{"format": 2}', "a newer pencil-mines"),
    ],
)
def test_a_ledger_that_cannot_be_trusted_stops_the_build_until_forced(out, ledger, cause):
    (out / NAME).write_bytes(ledger)
    assert_refused(out, release(2), cause)
    write_site(out, release(2), force=True)
    assert site_in(out) == release(1) | release(2)


@pytest.mark.parametrize("out", [".", "..", "templates", "templates/static", "locales/x", "link"])
def test_the_output_may_not_overlap_the_sources(tmp_path, out):
    (tmp_path / "templates").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "templates")
    sources = [tmp_path / "templates", tmp_path / "locales"]
    refuse_overlap(tmp_path / "dist", sources)
    with pytest.raises(BuildError, match="a source"):
        refuse_overlap(tmp_path / out, sources)
