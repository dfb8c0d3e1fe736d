"""A message as a template declares it, and the placeholders in its text."""

import re
from dataclasses import dataclass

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
