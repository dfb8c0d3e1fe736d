"""A message as a template declares it, and the placeholders in its text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from pencil_mines_builder.suggestions import did_you_mean

# Every other brace is text, so a translation may hold "{{ this }}" or "{{this}}" as it stands.
PLACEHOLDER = re.compile(r"(?<!\{)\{(\w+)\}")
SITE_NAME = "site_name"
COUNT = "count"


@dataclass(frozen=True)
class Message:
    key: str
    english: tuple[str, ...]  # one text, or the singular and the plural
    note: str = ""
    files: tuple[str, ...] = ()  # the templates that use it

    @property
    def is_plural(self) -> bool:
        return len(self.english) > 1


def placeholders(*texts: str) -> set[str]:
    return {name for text in texts for name in PLACEHOLDER.findall(text)}


def suggest_key(key: str, keys: Iterable[str]) -> str:
    return did_you_mean(key, keys)
