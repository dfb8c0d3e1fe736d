"""Writes what `pack` and `init` make, where there is no ledger to say whose a file is.

A packed file ends in a seal: a comment that holds the digest of all before it. While the seal
matches, the file is as the builder wrote it, and may be replaced.
"""

import hashlib
import io
import os
import zipfile
from pathlib import Path

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.writing import write_file


def seal_of(body: bytes) -> bytes:
    return b"<!-- pencil-mines 1 sha256:%b -->\n" % hashlib.sha256(body).hexdigest().encode()


SEAL_SIZE = len(seal_of(b""))


def sealed_page(page: bytes) -> bytes:
    return page + seal_of(page)


def sealed_zip(archive: bytes) -> bytes:
    file = io.BytesIO(archive)
    with zipfile.ZipFile(file, "a") as opened:
        opened.comment = bytes(SEAL_SIZE)  # a zip's comment is its last bytes
    body = file.getvalue()[:-SEAL_SIZE]
    return body + seal_of(body)


def is_sealed(data: bytes) -> bool:
    return data[-SEAL_SIZE:] == seal_of(data[:-SEAL_SIZE])


def write_single_file(path: Path, data: bytes, *, force: bool = False) -> None:
    if path.is_dir():
        raise BuildError("this is a folder. Choose another name.", path)
    if os.path.lexists(path) and not force and not is_replaceable(path, data):
        cause = "this file exists, and is not as the builder wrote it. Pass --force to replace it."
        raise BuildError(cause, path)
    write_file(path, data)


def is_replaceable(path: Path, data: bytes) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    existing = path.read_bytes()
    return existing == data or is_sealed(existing)
