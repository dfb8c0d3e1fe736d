"""The shipped templates and static files, with a publisher's own laid over them."""

from dataclasses import dataclass
from pathlib import Path

from pencil_mines_builder.decoding import decode_text
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.resources import shipped

STATIC = "static/"
ORIGINALS = "shipped/"
# Left by file managers and editors; nobody means to publish them.
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", "~", ".swp")


@dataclass(frozen=True)
class Source:
    path: Path
    content: bytes

    @property
    def text(self) -> str:
        return decode_text(self.content, self.path)


@dataclass(frozen=True)
class Overlay:
    templates: dict[str, Source]  # a shipped one is also there as "shipped/<name>"
    static: dict[str, Source]  # what the builder's styles and scripts are made from
    added: dict[str, Source]  # the publisher's other static files, by their path in the site


def read_overlay(root: Path) -> Overlay:
    originals = _read_folder(shipped("templates"))
    own = _read_folder(root / "templates")
    sources = originals | own
    return Overlay(
        templates={name: source for name, source in sources.items() if not name.startswith(STATIC)}
        | {ORIGINALS + name: source for name, source in originals.items()},
        static=_static({name: sources[name] for name in originals}),
        added=_static({name: source for name, source in own.items() if name not in originals}),
    )


def _static(sources: dict[str, Source]) -> dict[str, Source]:
    return {
        name.removeprefix(STATIC): source
        for name, source in sources.items()
        if name.startswith(STATIC)
    }


def _read_folder(folder: Path) -> dict[str, Source]:
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {
        path.relative_to(folder).as_posix(): _read(path)
        for path in sorted(paths)
        if not path.name.endswith(LITTER)
    }


def _read(path: Path) -> Source:
    try:
        return Source(path, path.read_bytes())
    except OSError as error:
        raise BuildError(f"cannot be read: {error.strerror}", path) from None
