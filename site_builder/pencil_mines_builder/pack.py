"""The site as one file: a zip for zip hosts, or a page that plays from disk."""

import shutil
import zipfile
from dataclasses import replace
from typing import BinaryIO

from pencil_mines_builder.build import build
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import open_content, sha256_of, size_of
from pencil_mines_builder.errors import Warn
from pencil_mines_builder.languages import language_of
from pencil_mines_builder.output.single_file import zip_entry
from pencil_mines_builder.pages.packed_page import render_packed_page
from pencil_mines_builder.pages.site import load_site

MOST_FILES = 1000  # that itch.io takes


def pack_zip(settings: Settings, warn: Warn, into: BinaryIO) -> None:
    """A zip host chooses the address and opens no folders, so only share links use the base URL."""
    name = zip_storage_name(settings)
    files = build(replace(settings, base_url=None, storage_name=name, copy_of=settings), warn)
    if len(files) > MOST_FILES:
        warn(
            f"the zip holds {len(files):,} files, and itch.io takes {MOST_FILES:,}. "
            "Pack fewer languages with --languages, or offer fewer levels."
        )
    with zipfile.ZipFile(into, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zip_entry(path, size_of(content))
            with open_content(content) as source, archive.open(entry, "w") as target:
                shutil.copyfileobj(source, target)


def zip_storage_name(settings: Settings) -> str:
    """A zip host may give each upload a new path, on an origin that all its games share."""
    identity = settings.base_url or settings.title
    return settings.storage_name or f"zip-{sha256_of(identity.encode())[:12]}"


def pack_page(settings: Settings, tag: str | None, warn: Warn) -> bytes:
    """One page in the language `tag`, or else in the default language."""
    tag = language_of(tag or settings.default_language).tag
    site = load_site(
        replace(settings, languages=(tag,), default_language=tag, copy_of=settings), warn
    )
    return render_packed_page(site)
