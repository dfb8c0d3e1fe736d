"""Builds sites in memory, and reads their pages."""

import io
import json
from pathlib import Path

import html5lib

from pencil_mines_builder.build import build
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import bytes_of
from pencil_mines_builder.pack import pack_zip

BASE_URL = "https://example.org/mines/"
NO_FOLDER = Path(__file__).parent / "no publisher's folder"


def settings_for(root=NO_FOLDER, **choices):
    """English and German unless told otherwise, since that is quick."""
    return Settings(root=root, out=root / "dist", **{"languages": ("en", "de")} | choices)


def build_site(root=NO_FOLDER, **choices):
    files = build(settings_for(root, **choices), warn=lambda warning: None)
    return {path: bytes_of(content) for path, content in files.items()}


def zip_of_site(**choices):
    file = io.BytesIO()
    pack_zip(settings_for(**choices), lambda warning: None, file)
    return file


def write_files(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def parse(page):
    return html5lib.parse(page.decode(), namespaceHTMLElements=False)


def page_data(document):
    return json.loads(document.find(".//script[@id='page-data']").text)


def meta(document, name):
    """The content of the meta element that has this name, property or http-equiv."""
    for element in document.iter("meta"):
        if name in map(element.get, ("name", "property", "http-equiv")):
            return element.get("content")
    return None
