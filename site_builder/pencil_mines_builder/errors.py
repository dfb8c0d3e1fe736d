"""The error for bad input, which names its file and line."""

from pathlib import Path


def located(cause: str, path: Path | str | None = None, line: int | None = None) -> str:
    """A cause behind its place, as editors can follow it: ``file:line: cause``."""
    if path is None:
        return cause
    if isinstance(path, Path) and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return f"{path}: {cause}" if line is None else f"{path}:{line}: {cause}"


class BuildError(Exception):
    """Input that the builder cannot use. It is shown without a traceback."""

    def __init__(self, cause: str, path: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(located(cause, path, line))
        self.cause = cause
        self.path = path
        self.line = line
