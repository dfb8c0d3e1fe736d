"""Writes a publisher's folder, and has a release build it."""

import subprocess
import tempfile
import zipfile
from pathlib import Path

from babel.messages.pofile import read_po, write_po

from tests.releases.release import CATALOG, MARK, read_folder

SETTINGS = """\
# Saved by Notepad as "Unicode".
base_url = "https://example.org/mines"
title = "Minen am Rand – für alle"
languages = "de, EN"
default_language = "de"
default_level = "medium"
out = "dist"

[theme.light]
paper = "#fff8f0"
accent = "#B3261E"

[theme.dark]
paper = "#123"

[csp]
connect-src = ["https://stats.example.org"]
"""
PAGE = """\
{% extends "shipped/page.html" %}

{% block head %}
  {% if not packed %}<link id="club-head" rel="stylesheet" href="{{ root }}club.css">{% endif %}
{% endblock %}

{% block header %}
  {{ super() }}
  <p id="club-header">{{ language.tag }} {{ language.name }} {{ language.direction }}</p>
{% endblock %}

{% block below_game %}
  <div class="prose" id="club-below-game">
    <p>{{ t("club.meeting", "We play in room {room}.", room="B") }}</p>
    <p>{{ tn("club.members", "{count} member", "{count} members", 1200) }}</p>
  </div>
{% endblock %}

{% block footer %}
  {{ super() }}
  <p id="club-footer"><a href="{{ home }}">{{ site_name }}</a></p>
{% endblock %}
"""


def capture_publisher(checkout, command, out):
    folder = out / "publisher"
    files = {
        "pencil-mines.toml": ("\ufeff" + SETTINGS.replace("\n", "\r\n")).encode("utf-16-le"),
        "templates/page.html": PAGE.encode(),
        "templates/static/club.css": b"#club-footer { font-style: italic; }\n",
        "templates/static/rules.txt": b"No peeking.\n",
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    write_overrides(checkout / CATALOG, folder / CATALOG)

    # An archive is half the size, and a search or a rename across the project passes it by.
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([command, "build", "--strict", "--out", scratch], cwd=folder, check=True)
        with zipfile.ZipFile(out / "dist.zip", "w") as archive:
            for name, data in sorted(read_folder(Path(scratch)).items()):
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def write_overrides(shipped, path):
    """Every shipped message with a mark before it, and the publisher's own two."""
    with shipped.open("rb") as file:
        catalog = read_po(file)
    catalog.add("We play in room {room}.", "Wir spielen in Raum {room}.", context="club.meeting")
    members = ("{count} member", "{count} members"), ("{count} Mitglied", "{count} Mitglieder")
    catalog.add(*members, context="club.members")
    for message in catalog:
        if message.pluralizable:
            message.string = tuple(MARK + form for form in message.string)
        elif message.id:
            message.string = MARK + message.string
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_po(file, catalog, no_location=True)
