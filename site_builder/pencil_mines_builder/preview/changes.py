"""Notices when the files that a build reads are edited."""

import os
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from pencil_mines_builder.decoding import is_utf8

# What editors and Python leave beside a source.
IGNORED = (".swp", ".swx", "~", ".mo", ".pyc", "__pycache__")


def changes(find_sources: Callable[[], Sequence[Path]]) -> Generator[None, None, None]:
    """Yields at once, and then after each change to the sources, which need not exist yet."""
    while True:
        sources = find_sources()
        with suppress(FileNotFoundError), closing(_watch(sources)) as batches:
            next(batches)  # starts the watch, so that an edit during the build is not missed
            if sources != find_sources():  # the settings changed before the watch began
                continue
            yield
            with suppress(RuntimeError):  # how watchfiles reports a name that is not UTF-8
                next(filter(None, batches))


def _watch(sources: Sequence[Path]) -> Generator[object, None, None]:
    """Each source's parent is watched, but not all below it, which may be a whole home folder."""
    sources = [_first_missing(source) for source in sources]
    paths = [path for source in sources for path in (source, *source.rglob("*"))]
    targets = {
        Path(os.path.realpath(path)) for path in paths if path in sources or path.is_symlink()
    }
    wanted = {*sources, *targets}
    folders = {path.parent for path in wanted} | set(paths)

    def is_source(_: watchfiles.Change, name: str) -> bool:
        return not name.endswith(IGNORED) and not wanted.isdisjoint(
            [Path(name), *Path(name).parents]
        )

    return watchfiles.watch(
        *(folder for folder in folders if folder.is_dir() and is_utf8(str(folder))),
        watch_filter=is_source,
        recursive=False,
        ignore_permission_denied=True,
        rust_timeout=50,
        yield_on_timeout=True,
    )


def _first_missing(source: Path) -> Path:
    """A file cannot appear before its folder does."""
    return next((path for path in reversed(source.parents) if not os.path.exists(path)), source)
