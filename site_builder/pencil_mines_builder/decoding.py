"""Turns a publisher's file into text, however their editor saved it."""

import re
from pathlib import Path

import webencodings

from pencil_mines_builder.errors import BuildError


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8, or UTF-16 with a byte order mark. Every line ends in a plain newline."""
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BuildError("this is not UTF-8 text. Save the file as UTF-8.", path, line) from error
    # A file that was converted twice has two byte order marks, or two carriage returns a line.
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff"))


def is_utf8(name: str) -> bool:
    """Python holds the stray bytes of any other file name as lone surrogates."""
    return not re.search(r"[\ud800-\udfff]", name)
