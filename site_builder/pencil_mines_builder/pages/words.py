"""Shares out the game's messages between a page and a script that loads with the late code."""

import json
from dataclasses import dataclass

from pencil_mines_builder.catalogs import Catalog
from pencil_mines_builder.catalogs.plural_terms import Term
from pencil_mines_builder.site_paths import asset_path

# What follows "game." in a key, up to the next dot. A test holds the early code to this list.
LATE_GROUPS = (
    "calendar",
    "copied",
    "copy",
    "copy_failed",
    "custom",
    "exchange",
    "figures",
    "hint",
    "history",
    "language_not_kept",
    "left_to_open",
    "lesson",
    "odds",
    "records",
    "replay",
    "share",
    "step",
    "theme",
    "verdict",
)


@dataclass(frozen=True)
class Words:
    """One language's `game.` messages, by the rest of their keys."""

    early: dict[str, Term]
    late: dict[str, Term]
    script: bytes  # holds the late ones
    path: str  # of the script


def is_late(key: str) -> bool:
    return key.partition(".")[0] in LATE_GROUPS


def words_of(catalog: Catalog) -> Words:
    patterns = catalog.patterns("game.")
    early = {key: pattern for key, pattern in patterns.items() if not is_late(key)}
    late = {key: pattern for key, pattern in patterns.items() if is_late(key)}
    # As text, which either runtime turns into Python's own dicts and lists in one call.
    text = json.dumps(late, ensure_ascii=False, separators=(",", ":"))
    script = f"window.pencilMinesWords={json.dumps(text, ensure_ascii=False)};\n".encode()
    return Words(early, late, script, asset_path("words.js", script))
