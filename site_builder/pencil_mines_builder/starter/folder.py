"""Writes the files that start a site: all of them or, if one of the user's is in the way, none."""

import os
import re
from pathlib import Path

from pencil_mines_builder.config.settings_file import FILE_NAME
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.single_file import check_replaceable
from pencil_mines_builder.output.writing import write_files
from pencil_mines_builder.resources import STARTER, STARTER_PAGE, WORKFLOW
from pencil_mines_builder.starter.wheel import WHEELS, installed_wheel

_IGNORES_DIST = re.compile(rb"(?m)^(/|\*\*/)?dist(/\*{0,2})? *\r?$")


def start_site(folder: Path, *, github: bool, force: bool) -> list[Path]:
    """Returns the files that changed."""
    is_set_up = any(
        (folder / name).exists() for name in (FILE_NAME, "pages", "locales", "templates")
    )
    files = {} if github and is_set_up else _site_files(folder)
    if github:
        name, wheel = installed_wheel()
        files[folder / ".github" / "workflows" / WORKFLOW.name] = WORKFLOW.read_bytes()
        files[folder / ".github" / name] = wheel
    # The workflow installs every wheel that it finds.
    other_wheels = sorted({*folder.glob(f".github/{WHEELS}")} - files.keys()) if github else []
    for path in (*files, *other_wheels):
        check_replaceable(path, files.get(path, b""), force=force)
    if github:
        files[folder / ".gitignore"] = _ignoring_dist(folder / ".gitignore")

    changed = {path: content for path, content in files.items() if not _holds(path, content)}
    _check_folders(list(changed))
    write_files(changed)
    for path in other_wheels:
        path.unlink()
    return list(changed)


def repository_above(folder: Path) -> Path | None:
    """The git repository that holds the folder, unless the folder is its top."""
    folder = folder.resolve()
    top = next((each for each in (folder, *folder.parents) if os.path.exists(each / ".git")), None)
    return None if top == folder else top


def _site_files(folder: Path) -> dict[Path, bytes]:
    pages = folder / "pages"
    # About.MD is the same page, and two files for one page would not build.
    theirs = (path for path in pages.glob("*") if path.name.lower() == STARTER_PAGE.name)
    about = next(theirs, pages / STARTER_PAGE.name)
    return {folder / FILE_NAME: STARTER.read_bytes(), about: STARTER_PAGE.read_bytes()}


def _ignoring_dist(path: Path) -> bytes:
    lines = path.read_bytes() if path.exists() else b""
    if _IGNORES_DIST.search(lines):
        return lines
    return lines + (b"\n" if lines and not lines.endswith(b"\n") else b"") + b"/dist/\n"


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _check_folders(paths: list[Path]) -> None:
    for parent in (parent for path in paths for parent in path.parents):
        if os.path.lexists(parent) and not parent.is_dir():
            raise BuildError("this is a file, where a folder is needed.", parent)
