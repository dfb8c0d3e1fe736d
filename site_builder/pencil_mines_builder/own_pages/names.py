"""The names that pages and headings have in addresses."""

import re
import unicodedata
from functools import lru_cache
from pathlib import PurePosixPath

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import Language, language_of

MARKDOWN = (".md", ".markdown")
LIKE_A_TAG = re.compile(r"[a-z]{2,3}([-_@][a-z0-9]+)*", re.IGNORECASE)
FOLDER_PAGES = ("index", "_index")


def slug(text: str, keep: str = "") -> str:
    """Letters, marks and digits of any script, in lower case, with a hyphen for each space.

    >>> slug("What's new in 2.0?"), slug("गोपनीयता नीति")
    ('whats-new-in-20', 'गोपनीयता-नीति')
    """
    hyphenated = re.sub(r"\s", "-", unicodedata.normalize("NFC", text.strip().lower()))
    return "".join(
        character
        for character in hyphenated
        if unicodedata.category(character)[0] in "LMN" or character in f"-_{keep}"
    )


def is_markdown(path: str) -> bool:
    return path.lower().endswith(MARKDOWN)


def name_and_language(path: PurePosixPath) -> tuple[str, Language | None]:
    """What a Markdown file's path within pages/ says. A folder's index.md takes its name."""
    stem, _, ending = path.stem.rpartition(".")
    language = language_named(ending.strip()) if stem else None
    parts = [_segment(part) for part in (*path.parent.parts, stem if language else path.stem)]
    if len(parts) > 1 and parts[-1] in FOLDER_PAGES:
        parts.pop()
    return "/".join(parts), language


@lru_cache(maxsize=1024)
def language_named(text: str) -> Language | None:
    try:
        return language_of(text) if LIKE_A_TAG.fullmatch(text) else None
    except BuildError:
        return None


def _segment(part: str) -> str:
    return re.sub("-+", "-", slug(part, keep=".")).strip("-.")
