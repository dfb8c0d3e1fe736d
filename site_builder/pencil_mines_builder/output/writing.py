"""Writes files, each whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pencil_mines_builder.content import Content
from pencil_mines_builder.errors import BuildError

DRAFTS = f".pencil-mines-{'[0-9a-f]' * 16}.tmp"


def write_file(path: Path, content: Content) -> None:
    write_files({path: content})


def write_files(files: Mapping[Path, Content]) -> None:
    """Draft every file beside its target, and only then rename them all, in order.

    So no reader sees half a file, and a full disk stops the work before anything has changed.
    """
    drafts = {path: path.with_name(f".pencil-mines-{secrets.token_hex(8)}.tmp") for path in files}
    try:
        for path, draft in drafts.items():
            with _failure_named(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                _write(draft, files[path])
        for path, draft in drafts.items():
            with _failure_named(path):
                os.replace(draft, path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def remove_drafts(folder: Path) -> None:
    """Clear away what a killed process had drafted."""
    for draft in folder.glob(DRAFTS):
        draft.unlink()


def _write(path: Path, content: Content) -> None:
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        shutil.copyfile(content.path, path)
        content.check_unchanged()


@contextmanager
def _failure_named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "one of its folders is a file" if in_the_way else error.strerror
        raise BuildError(f"cannot write this file: {cause}.", path) from error
