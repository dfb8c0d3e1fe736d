"""What each release left behind, in a folder of `fixtures/` named for its commit."""

import json
import zipfile
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"
PROGRAM = "program.py.txt"  # not .py, so that no formatter or rename changes it
CATALOG = "locales/de/LC_MESSAGES/messages.po"
MARK = "» "  # starts each of the publisher's own translations


class Release:
    def __init__(self, folder):
        self.folder = folder

    def read(self, name):
        return json.loads((self.folder / name).read_text("utf-8"))

    def dist(self):
        """The publisher's site, as this release built it."""
        with zipfile.ZipFile(self.folder / "dist.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}


RELEASES = [Release(folder) for folder in sorted(FIXTURES.iterdir()) if folder.is_dir()]


def name_of(release):
    return release.folder.name


def each_entry_of(name):
    """Runs a test with each `release`, and each `entry` in its file of this name."""
    cases = [
        pytest.param(release, entry, id=f"{name_of(release)}-{title}")
        for release in RELEASES
        for title, entry in release.read(name).items()
    ]
    return pytest.mark.parametrize(("release", "entry"), cases)


def read_folder(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def known_to(expected, found):
    """Leaves out what a later build has added."""
    return {name: found.get(name) for name in expected}
