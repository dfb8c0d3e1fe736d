"""Reads a TOML file as editors save it, and finds the line that a key is on."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pencil_mines_builder.decoding import decode_text
from pencil_mines_builder.errors import BuildError

MAX_BYTES = 1024 * 1024

Key = tuple[str, ...]

PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
HEADER = re.compile(r"\s*\[+([^][,]+)\]+\s*(?:#|$)")
ASSIGNMENT = re.compile(r"([^=#]+)=")
# Common mistakes of people who are new to TOML: what the line looks like, and what to do.
ADVICE = (
    (r"\x00", "Save the file as UTF-8."),
    (r"^\s*```", "Remove the lines of backticks."),
    (r"^[^\"']*[\xa0\u202f\u3000]", "Type its spaces again: one is not an ordinary space."),
    (r"^[^\"']*[“”„‘’«»]|^[^\"]*\"[^\"]*[“”]\s*$", 'Use straight quotes: "like this".'),
    (r"\\", "Write / in paths, or put the text in single quotes."),
    (r"^\s*[\w-]+\s*:", 'Write name = "value", with an equals sign.'),
    (r"^[^=]*=\s*(True|False|TRUE|FALSE)\b", "Write true and false in lower case."),
    (r"^[^=]*=[^\"']*$", 'Put text in quotes: "like this".'),
)


@dataclass(frozen=True)
class TomlFile:
    path: Path
    text: str = ""
    table: dict[str, Any] = field(default_factory=dict)

    def error(self, key: Key, cause: str) -> BuildError:
        return BuildError(cause, self.path, self.line_of(key))

    def line_of(self, key: Key) -> int | None:
        """The first line that spells out the most of a key. tomllib keeps no positions."""
        table: Key = ()
        best, most = None, 0
        for number, line in enumerate(self.text.split("\n"), start=1):
            if header := HEADER.match(line):
                found = table = parts_of(header[1])
            elif assignment := ASSIGNMENT.match(line):
                found = table + parts_of(assignment[1])
            else:
                continue
            shared = min(len(found), len(key))
            if shared > most and found[:shared] == key[:shared]:
                best, most = number, shared
        return best


def parts_of(dotted: str) -> Key:
    return tuple(part.strip().strip("\"'") for part in dotted.split("."))


def read_toml(path: Path) -> TomlFile:
    text = decode_text(read_bytes(path), path)
    try:
        return TomlFile(path, text, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise syntax_error(str(error), text, path) from error
    except (RecursionError, ValueError) as error:
        raise BuildError("a value is nested too deeply, or is too long a number.", path) from error


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BuildError(f"cannot read the settings: {error.strerror}.", path) from error
    if len(data) > MAX_BYTES:
        raise BuildError("a settings file may hold at most 1 MiB, and this is larger.", path)
    return data


def syntax_error(message: str, text: str, path: Path) -> BuildError:
    lines = text.rstrip("\n").split("\n")
    place = PLACE.search(message)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line = lines[number - 1][:200]
    if message.startswith(("Cannot overwrite", "Cannot declare")):
        cause = "this is set twice. Keep one of the two."
    else:
        advice = next((advice for shape, advice in ADVICE if re.search(shape, line)), "")
        cause = f"this is not valid TOML: {PLACE.sub('', message)}. {advice}".rstrip()
    return BuildError(f"{cause}\n    {line.strip()}", path, number)
