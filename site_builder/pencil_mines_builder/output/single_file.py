"""Writes the one file of `pack` or `init`, without overwriting a file of the user's.

A packed file ends in a seal: a comment that holds the digest of all before it. While the seal
matches, the file is as the builder wrote it, and may be replaced.
"""

import hashlib
import os
import stat
import zipfile
from pathlib import Path
from typing import BinaryIO

from pencil_mines_builder.content import Content, DiskFile, sha256_of
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.writing import write_file

SEAL = b"<!-- pencil-mines 1 sha256:%b -->\n"
SEAL_SIZE = len(SEAL % bytes(64))
PIECE = 1 << 20
UNIX = 3  # the zip format's number for the system whose file modes an entry carries


def sealed_page(page: bytes) -> bytes:
    return page + SEAL % sha256_of(page).encode()


def zip_entry(path: str, size: int) -> zipfile.ZipInfo:
    """An entry that is the same on every machine and every day."""
    entry = zipfile.ZipInfo(path)
    entry.file_size = size  # decides whether the entry needs ZIP64
    entry.compress_type = zipfile.ZIP_DEFLATED
    entry.create_system = UNIX
    entry.external_attr = (stat.S_IFREG | 0o644) << 16
    return entry


def seal_zip(file: BinaryIO) -> None:
    with zipfile.ZipFile(file, "a") as archive:
        archive.comment = bytes(SEAL_SIZE)  # a zip's comment is its last bytes
    file.write(_seal_due(file))


def write_single_file(path: Path, content: Content, *, force: bool = False) -> None:
    check_replaceable(path, content, force=force)
    write_file(path, content)


def check_replaceable(path: Path, content: Content, *, force: bool) -> None:
    if path.is_dir():
        raise BuildError("this is a folder. Choose another name.", path)
    if os.path.lexists(path) and not force and not is_replaceable(path, content):
        cause = "this file exists, and is not as the builder wrote it. Pass --force to replace it."
        raise BuildError(cause, path)


def is_replaceable(path: Path, content: Content) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return _seal_due(file) == file.read() or DiskFile.at(path).sha256 == sha256_of(content)


def _seal_due(file: BinaryIO) -> bytes:
    """The seal that the file should end in. It leaves the file at the place where that starts."""
    size = file.seek(0, os.SEEK_END) - SEAL_SIZE
    file.seek(0)
    digest = hashlib.sha256()
    for start in range(0, size, PIECE):
        digest.update(file.read(min(PIECE, size - start)))
    return SEAL % digest.hexdigest().encode()
