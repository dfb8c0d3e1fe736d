"""The files that settings name, and the kinds of file that each may be."""

import difflib
import os
import re
from pathlib import Path

from pencil_mines_builder.config import setting_parsers
from pencil_mines_builder.errors import BuildError

MAX_MIB = 32
PICTURES = ("SVG", "PNG", "JPEG", "WebP", "GIF")
KINDS = {
    "logo": PICTURES,
    "icon": ("SVG", "PNG"),
    "share_picture": PICTURES,
    "font": ("WOFF2", "WOFF", "TTF", "OTF"),
}
# How each kind starts. A name can mislead: browsers save WebP pictures as ".png".
SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "WOFF2": rb"wOF2",
    "WOFF": rb"wOFF",
    "TTF": rb"\x00\x01\x00\x00|true\x00",
    "OTF": rb"OTTO",
    "SVG": rb"[\xef\xbb\xbf\xfe\xff\x00\s]*<",  # or any XML, which only parsing can tell
}


def kind_of(content: bytes) -> str | None:
    """
    >>> kind_of(b"GIF89a"), kind_of(b"<svg/>"), kind_of(b"%PDF")
    ('GIF', 'SVG', None)
    """
    starts = SIGNATURES.items()
    return next((kind for kind, start in starts if re.match(start, content, re.DOTALL)), None)


def path_of(value: object, root: Path) -> Path:
    """A path that was typed on Windows holds on the machine that publishes the site, too."""
    typed = setting_parsers.text(value).replace("\\", "/")
    if re.match(r"https?://|data:", typed, re.IGNORECASE):
        raise BuildError("this must be a file, not an address. Save it beside the settings file.")
    return Path(os.path.abspath(root / os.path.expanduser(typed)))


def checked_file(value: object, root: Path, kinds: tuple[str, ...]) -> Path:
    path = path_of(value, root)
    try:
        if path.exists() and not path.is_file():
            raise BuildError(f'"{value}" is not a file. Name the file itself.')
        with path.open("rb") as file:
            start, size = file.read(1024), os.fstat(file.fileno()).st_size
    except FileNotFoundError:
        raise BuildError(f'there is no file "{value}". {_advice(path)}') from None
    except OSError as error:
        raise BuildError(f'"{value}" cannot be read: {error.strerror}.') from None
    if not size:
        raise BuildError(f'"{value}" is empty.')
    if size > MAX_MIB * 1024 * 1024:
        raise BuildError(f'"{value}" is larger than the limit of {MAX_MIB} MiB.')
    if start.startswith(b"version https://git-lfs"):
        raise BuildError(f'"{value}" is only a pointer to a file in Git LFS. Run: git lfs pull')
    if kind_of(start) not in kinds:
        allowed = f"{', '.join(kinds[:-1])} or {kinds[-1]}"
        raise BuildError(f'"{value}" is not {allowed}. Save it as one of these.')
    return path


def _advice(missing: Path) -> str:
    beside = {path.name.lower(): path.name for path in missing.parent.glob("*")}
    if nearest := difflib.get_close_matches(missing.name.lower(), beside, n=1, cutoff=0.7):
        return f'Did you mean "{beside[nearest[0]]}"?'
    return "Its path is counted from the settings file."
