"""Whatever templates/static/ holds, a build costs in step with it, or names what is wrong."""

import cProfile
import hashlib
import os
import pstats
import tracemalloc
import zipfile
from collections import Counter
from pathlib import Path

import brotli
import pytest
from click.testing import CliRunner

from pencil_mines_builder.build import build
from pencil_mines_builder.cli import main
from pencil_mines_builder.content import DiskFile
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.hosting.named_files import FileFinder
from pencil_mines_builder.output import compression
from pencil_mines_builder.output.folder import write_site
from tests.support.sites import settings_for, write_files

pytestmark = pytest.mark.long

VIDEO_SIZE = 100_000_000


@pytest.fixture
def static(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "templates/static").mkdir(parents=True)
    return tmp_path / "templates/static"


def run(command, status=0):
    result = CliRunner().invoke(main, f"{command} --languages en", catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def blank_file(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return DiskFile.at(path)


def peak_memory(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def calls_made(action):
    with cProfile.Profile() as profile:
        action()
    return pstats.Stats(profile).total_calls


def test_a_video_is_built_and_packed_without_being_held_in_memory(static):
    run("pack site.zip")  # compiles the game, which is not what is measured
    video = blank_file(static / "film.mp4", VIDEO_SIZE)
    for command in ("build", "build", "pack site.zip", "pack site.zip"):
        assert peak_memory(lambda command=command: run(command)) < VIDEO_SIZE / 4, command
    assert DiskFile.at(Path("dist/film.mp4")).sha256 == video.sha256
    with zipfile.ZipFile("site.zip") as archive:
        assert archive.getinfo("film.mp4").file_size == VIDEO_SIZE


def test_a_rebuild_reads_an_unchanged_file_and_its_copy_once_each(static, tmp_path, monkeypatch):
    write_files(static, {"film.mp4": b"frames"})
    write_site(tmp_path / "dist", {"film.mp4": DiskFile.at(static / "film.mp4")})
    hashed, file_digest = Counter(), hashlib.file_digest

    def counting(file, algorithm):
        hashed[Path(file.name).parent.name] += 1
        return file_digest(file, algorithm)

    monkeypatch.setattr(hashlib, "file_digest", counting)
    write_site(tmp_path / "dist", {"film.mp4": DiskFile.at(static / "film.mp4")})
    assert hashed == {"static": 1, "dist": 1}


def test_a_file_that_changes_during_the_build_is_named_and_not_written(static, tmp_path):
    write_files(static, {"film.mp4": b"half"})
    site = build(settings_for(tmp_path, languages=("en",)), print)
    write_files(static, {"film.mp4": b"the whole"})
    with pytest.raises(BuildError, match=r"film\.mp4: this file changed during the build"):
        write_site(tmp_path / "dist", site)
    assert not (tmp_path / "dist/film.mp4").exists()


def test_a_publishers_text_is_spared_the_slow_levels_of_brotli(static, tmp_path, monkeypatch):
    text = b'{"mines": 10}, ' * 1000
    write_files(static, {"data.json": text})
    qualities, compress = {}, brotli.compress

    def recording(data, quality):
        qualities[data] = quality
        return compress(data, quality=min(quality, 5))

    monkeypatch.setattr(brotli, "compress", recording)
    run("build")
    assert qualities[text] < 10 and qualities[Path("dist/widget.js").read_bytes()] == 11
    assert brotli.decompress(Path("dist/data.json.br").read_bytes()) == text


def test_text_past_the_limit_gets_no_compressed_copies(static):
    huge = blank_file(static / "log.txt", compression.LARGEST + 1)
    assert compression.precompressed({"log.txt": huge}) == {}


def test_renaming_every_file_costs_in_step_with_their_number(tmp_path):
    def calls_to_rename(count):
        out = tmp_path / str(count)
        write_site(out, {f"old/{number}.png": b"" for number in range(count)})
        renamed = {f"new/{number}.png": b"" for number in range(count)}
        calls = calls_made(lambda: write_site(out, renamed))
        assert len(list(out.glob("*/*"))) == count
        return calls

    assert calls_to_rename(800) < 8 * calls_to_rename(100) * 1.1


def test_a_page_is_not_searched_once_for_each_file():
    class Page(bytes):
        searches = 0

        def find(self, *arguments):
            self.searches += 1
            return super().find(*arguments)

    page = Page(b'<img src="photos/7.png"><img src="../photos/4321.png">')
    finder = FileFinder(f"photos/{number}.png" for number in range(5000))
    assert finder.named_in(page) == ["photos/4321.png", "photos/7.png"]
    assert page.searches == 3


@pytest.mark.parametrize("command", ["build", "pack site.zip"])
@pytest.mark.parametrize("name", [b"caf\xe9.png", b"caf\xe9/menu.png"])
def test_a_name_that_is_not_utf_8_is_named(static, command, name):
    write_files(static, {os.fsdecode(name): b""})
    message = run(command, status=1).stderr
    assert message.startswith("error: templates/static/caf\\xe9")
    assert "this name is not UTF-8" in message
    assert os.listdir() == ["templates"]
