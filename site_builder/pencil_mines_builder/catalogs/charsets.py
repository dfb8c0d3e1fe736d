"""Decodes a catalog, and names the line where its bytes and its header disagree."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

import webencodings
from babel.messages.catalog import parse_separated_header

from pencil_mines_builder.errors import BuildError

# Not str.splitlines, which also breaks at characters that a translation may hold.
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_CHARSET = re.compile(r'(?:"|\\n)Content-Type:[^\\"]{0,80}?(charset\s*=\s*[^\s\\"]*)', re.I)
# Python also has codecs that are not charsets. Each of those changes some part of this.
_ASCII = r'xn--bcher-kva.msgid "\u0041 +AGE- ~{"'
_BAD_BYTE = re.compile("[\udc00-\udcff]")


def _keep_bad_byte(error: UnicodeError) -> tuple[str, int]:
    """Like "surrogateescape", which gives up on UTF-16."""
    assert isinstance(error, UnicodeDecodeError)
    return chr(0xDC00 + error.object[error.start]), error.end


codecs.register_error("keep_bad_byte", _keep_bad_byte)


def decode(data: bytes, path: Path) -> tuple[list[str], str]:
    """The file's lines, and the charset of its escapes. A byte order mark overrules the header."""
    charset, header_line = _declared_charset(data)
    codec = _codec(charset)
    declared = webencodings.Encoding(charset, codec or codecs.lookup("ascii"))
    text, used = webencodings.decode(data, declared, errors="keep_bad_byte")

    if "\0" in text:
        cause = "this is not a text file. Save the .po file itself, as UTF-8."
        raise BuildError(cause, path, len(_LINE_END.split(text.partition("\0")[0])))
    if used is declared and not codec:
        cause = f'"charset={charset}" names no charset for catalogs. Write charset=UTF-8.'
        raise BuildError(cause, path, header_line)
    # A one-byte charset decodes anything, so UTF-8 under its name would show as wrong letters.
    is_utf8 = not data.isascii() and data.decode(errors="replace").encode() == data
    if used is declared and is_utf8 and used.codec_info.name != "utf-8":
        cause = f"the header says charset={charset}, but the file is UTF-8. Write charset=UTF-8."
        raise BuildError(cause, path, header_line)
    if bad := _BAD_BYTE.search(text):
        cause = (
            f"this line is not valid {used.name.upper()} (byte 0x{ord(bad[0]) & 0xFF:02X}). "
            "Save the file as UTF-8, with charset=UTF-8 in its header."
        )
        raise BuildError(cause, path, len(_LINE_END.split(text[: bad.start()])))
    return _LINE_END.split(text), charset if used is declared else "UTF-8"


def _declared_charset(data: bytes) -> tuple[str, int]:
    """The charset in the header, and its line. Tools may wrap the header anywhere."""
    numbered = enumerate(_LINE_END.split(data.decode("latin-1")), 1)
    lines = {number: line for number, line in numbered if not line.lstrip().startswith("#")}
    found = _CHARSET.search(re.sub(r'"\s*"', "", "".join(lines.values())))
    charset = parse_separated_header(found[1])["charset"] if found else "UTF-8"
    return charset, next((n for n, line in lines.items() if "content-type" in line.lower()), 1)


def _codec(charset: str) -> codecs.CodecInfo | None:
    """Python's codec, since the web's labels lack some of gettext's, such as CP850."""
    with suppress(LookupError, ValueError):
        if _ASCII.encode().decode(charset) == _ASCII:
            return codecs.lookup(charset)
    return None
