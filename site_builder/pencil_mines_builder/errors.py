"""The error for bad input, which names its file and line."""

from collections.abc import Callable
from pathlib import Path

Warn = Callable[[str], None]


def shown(path: Path) -> Path:
    """A path as messages give it: from the working folder, if it is inside."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def located(cause: str, path: Path | str | None = None, line: int | None = None) -> str:
    """A cause behind its place, as editors can follow it: ``file:line: cause``."""
    if path is None:
        return cause
    if isinstance(path, Path):
        path = shown(path)
    return f"{path}: {cause}" if line is None else f"{path}:{line}: {cause}"


class BuildError(Exception):
    """Input that the builder cannot use. It is shown without a traceback."""

    def __init__(self, cause: str, path: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(located(cause, path, line))
        self.cause = cause
        self.path = path
        self.line = line
