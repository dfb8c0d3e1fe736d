"""The shipped templates and static files, and those that a publisher adds or replaces."""

from dataclasses import dataclass
from pathlib import Path

from pencil_mines_builder.content import DiskFile, bytes_of
from pencil_mines_builder.decoding import decode_text, is_utf8
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.resources import shipped

STATIC = "static/"
ORIGINALS = "shipped/"
# Left by file managers and editors; nobody means to publish them.
NEVER_PUBLISHED = (".DS_Store", "Thumbs.db", "desktop.ini", "~", ".swp")


@dataclass(frozen=True)
class Source:
    path: Path
    content: bytes

    @property
    def text(self) -> str:
        return decode_text(self.content, self.path)


@dataclass(frozen=True)
class TemplateFiles:
    templates: dict[str, Source]  # a shipped one is also there as "shipped/<name>"
    static: dict[str, Source]  # what the builder's styles and scripts are made from
    added: dict[str, DiskFile]  # the publisher's other static files, by their path in the site

    @property
    def own(self) -> dict[str, Source]:
        """The templates that the publisher wrote."""
        return {
            name: source
            for name, source in self.templates.items()
            if not name.startswith(ORIGINALS) and source != self.templates.get(ORIGINALS + name)
        }


def read_template_files(root: Path) -> TemplateFiles:
    originals = _files_in(shipped("templates"))
    own = _files_in(root / "templates")
    files = originals | own
    templates = {name: file for name, file in files.items() if not name.startswith(STATIC)}
    templates |= {ORIGINALS + name: file for name, file in originals.items()}
    return TemplateFiles(
        templates=_read(templates),
        static=_read(_static({name: files[name] for name in originals})),
        added=_static({name: file for name, file in own.items() if name not in originals}),
    )


def _static(files: dict[str, DiskFile]) -> dict[str, DiskFile]:
    static = {name: file for name, file in files.items() if name.startswith(STATIC)}
    for name, file in static.items():
        if not is_utf8(name):
            cause = "this name is not UTF-8, so it can have no address in the site. Rename it."
            raise BuildError(cause, file.path)
    return {name.removeprefix(STATIC): file for name, file in static.items()}


def _files_in(folder: Path) -> dict[str, DiskFile]:
    return {
        path.relative_to(folder).as_posix(): DiskFile.at(path)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.endswith(NEVER_PUBLISHED)
    }


def _read(files: dict[str, DiskFile]) -> dict[str, Source]:
    return {name: Source(file.path, bytes_of(file)) for name, file in files.items()}
