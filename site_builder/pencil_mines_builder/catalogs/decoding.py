"""Turns a catalog's bytes into lines, by its byte order mark or the charset it declares."""

import codecs
import re
from pathlib import Path

from pencil_mines_builder.errors import BuildError

_MARKS = {
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
}
# Not str.splitlines, which also breaks at characters that a translation may hold.
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_DECLARATION = re.compile(r'(?:^|\\n)Content-Type:[^\\]{0,80}?charset\s*=\s*([^\s\\;"]*)', re.I)
# Python also has codecs that are not charsets. Each of those changes some part of this.
_ASCII = r'xn--bcher-kva.msgid "\u0041 +AGE- ~{"'
_NOT_TEXT = "this is not a text file. Save the .po file itself, as UTF-8."


def decode(data: bytes, path: Path) -> tuple[list[str], str]:
    """The file's lines and its charset."""
    for mark, charset in _MARKS.items():
        # An editor that writes a mark does not update the header, so the mark wins.
        if data.startswith(mark):
            return _lines(data.removeprefix(mark), charset, path), "UTF-8"
    if b"\0" in data:
        raise BuildError(_NOT_TEXT, path, 1)

    charset, line = _declared_charset(data)
    if not _is_charset(charset):
        cause = f'"charset={charset}" names no charset for catalogs. Write charset=UTF-8.'
        raise BuildError(cause, path, line)
    if codecs.lookup(charset).name != "utf-8" and not data.isascii() and _is_utf8(data):
        cause = f"the header says charset={charset}, but the file is UTF-8. Write charset=UTF-8."
        raise BuildError(cause, path, line)
    return _lines(data, charset, path), charset


def _declared_charset(data: bytes) -> tuple[str, int]:
    """The charset in the header and its line. Tools may wrap the header anywhere."""
    header, number_of_field = "", 1
    for number, line in enumerate(_LINE_END.split(data.decode("latin-1")), 1):
        if line.lstrip().startswith("#"):
            continue
        keyword, _, rest = line.partition('"')
        text = rest.rpartition('"')[0]
        if keyword.strip() in ("msgctxt", "msgid") and header:
            if _DECLARATION.search(header):
                break
            header = ""
        if "content-type" in text.lower():
            number_of_field = number
        header += text
    declared = _DECLARATION.search(header)
    return (declared[1] if declared else "UTF-8"), number_of_field


def _is_charset(name: str) -> bool:
    try:
        return _ASCII.encode().decode(name) == _ASCII
    except (LookupError, ValueError):
        return False


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data


def _lines(data: bytes, charset: str, path: Path) -> list[str]:
    try:
        text = data.decode(charset)
    except UnicodeDecodeError as error:
        line = len(_LINE_END.split(data[: error.start].decode(charset, errors="replace")))
        cause = (
            f"this line is not valid {charset} (byte 0x{data[error.start]:02X}). "
            "Save the file as UTF-8, with charset=UTF-8 in its header."
        )
        raise BuildError(cause, path, line) from None
    if "\0" in text:
        raise BuildError(_NOT_TEXT, path, 1)
    return _LINE_END.split(text)
