"""Finds the publisher's files that pages show or link to, and gives each its place in the site."""

import os
import unicodedata
from pathlib import Path

from pencil_mines_builder.content import DiskFile, Files
from pencil_mines_builder.decoding import is_utf8
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.own_pages.finding import FOLDER
from pencil_mines_builder.own_pages.pictures import Picture, picture_in

STATIC = "templates/static/"
DOWNLOADS = "files/"


class LinkedFiles:
    def __init__(self, root: Path) -> None:
        self.published: Files = {}
        self._root = root
        self._listings: dict[Path, dict[str, str]] = {}
        self._pictures: dict[str, str] = {}  # site paths, by digest

    def find(self, path: str) -> Path | None:
        """A file by its path in the publisher's folder, which `..` cannot leave.

        As on macOS and Windows, neither capitals nor the way an accent is stored matter.
        """
        found = self._root
        for part in path.split("/"):
            names = self._names_in(found)
            name = names.get(part) or names.get(_folded(part))
            if name is None:
                return None
            found /= name
        return found if found.is_file() else None

    def beside(self, path: str) -> list[str]:
        """What the folder of a missing file does hold."""
        return sorted(set(self._names_in((self._root / path).parent).values()))

    def add_picture(self, path: Path) -> tuple[str, Picture]:
        picture = picture_in(DiskFile.at(path))
        site_path = self._pictures.setdefault(picture.file.sha256, picture.site_path)
        self.published.setdefault(site_path, picture.file)
        return site_path, picture

    def add_download(self, path: Path) -> str:
        """Its address outlives an edit, because people pass it on."""
        inside = path.relative_to(self._root).as_posix()
        if inside.startswith(STATIC):
            return inside.removeprefix(STATIC)
        site_path = DOWNLOADS + unicodedata.normalize("NFC", inside.removeprefix(f"{FOLDER}/"))
        file = DiskFile.at(path)
        if self.published.setdefault(site_path, file) != file or self.find(STATIC + site_path):
            raise BuildError(f"another file is published as {site_path}. Rename one of the two.")
        return site_path

    def _names_in(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            names = sorted(filter(is_utf8, os.listdir(folder))) if os.path.isdir(folder) else []
            exact = {name: name for name in names}
            self._listings[folder] = {_folded(name): name for name in names} | exact
        return self._listings[folder]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
