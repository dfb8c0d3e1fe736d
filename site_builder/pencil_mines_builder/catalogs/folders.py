"""Finds and reads the catalogs and templates, shipped and the publisher's."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pencil_mines_builder import resources
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import Language, language_of

CATALOG = Path("LC_MESSAGES", "messages.po")
MAX_MEGABYTES = 5  # a full catalog is about a fiftieth of this


def layers(name: Literal["templates", "locales"], root: Path | None) -> list[Path]:
    """The shipped folder, then the publisher's. In the project's checkout they are one."""
    shipped = resources.shipped(name)
    if root is None or (root / name).resolve() == shipped.resolve():
        return [shipped]
    return [shipped, root / name]


def catalog_path(locales: Path, language: Language) -> Path:
    return locales / language.babel_id / CATALOG


def catalogs_in(locales: Path) -> dict[Language, Path]:
    """Each language's catalog, whether its folder is named pt_BR, pt-br or sr@latin."""
    found: dict[Language, Path] = {}
    for path in sorted(locales.glob(f"[!.]*/{CATALOG.as_posix()}")):
        folder = path.parents[1]
        try:
            language = language_of(folder.name)
        except BuildError as error:
            raise BuildError(error.cause, folder) from None
        if language in found:
            other = found[language].parents[1].name
            cause = f"the folder {other} beside it is also {language.name}. Keep one of the two."
            raise BuildError(cause, folder)
        found[language] = path
    return found


def misplaced_catalogs(locales: Path) -> Iterator[Path]:
    """Files that look like catalogs, but are in a place where none is read."""
    for path in sorted(locales.rglob("*.po*")):
        parts = path.relative_to(locales).parts
        is_hidden = any(part.startswith(".") for part in parts)
        # Notepad adds .txt to a name, and Windows then hides it.
        if path.name.endswith((".po", ".po.txt")) and parts[1:] != CATALOG.parts and not is_hidden:
            yield path


def read_limited(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 1_000_000
    try:
        if not path.is_file():
            raise BuildError("this is not a file that can be read.", path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BuildError(f"cannot read this file: {error.strerror}.", path) from None
    if len(data) > limit:
        raise BuildError(f"the file is larger than the limit of {MAX_MEGABYTES} MB.", path)
    return data
