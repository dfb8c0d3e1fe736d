"""What a file of the site holds: bytes that the builder made, or a file that stays on disk.

A publisher's files can be of any size, so they are only ever read in pieces.
"""

import hashlib
import io
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from pencil_mines_builder.errors import BuildError


@dataclass(frozen=True)
class DiskFile:
    path: Path
    size: int
    modified: int

    @classmethod
    def at(cls, path: Path) -> "DiskFile":
        with _open(path) as file:
            status = os.fstat(file.fileno())
        return cls(path, status.st_size, status.st_mtime_ns)

    @cached_property
    def sha256(self) -> str:
        with _open(self.path) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def check_unchanged(self) -> None:
        """Otherwise a copy would not match the digest that is recorded for it."""
        if DiskFile.at(self.path) != self:
            raise BuildError("this file changed during the build. Build again.", self.path)


Content = bytes | DiskFile
Files = dict[str, Content]  # by path from the site's root


def open_content(content: Content) -> BinaryIO:
    return io.BytesIO(content) if isinstance(content, bytes) else _open(content.path)


def bytes_of(content: Content) -> bytes:
    with open_content(content) as file:
        return file.read()


def size_of(content: Content) -> int:
    return len(content) if isinstance(content, bytes) else content.size


def sha256_of(content: Content) -> str:
    return hashlib.sha256(content).hexdigest() if isinstance(content, bytes) else content.sha256


def _open(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise BuildError(f"cannot be read: {error.strerror}", path) from None
