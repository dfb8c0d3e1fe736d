"""Turns each kind of setting, as people type it, into one standard form.

Each function raises a BuildError that holds only the cause; its caller knows the place.
"""

import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import idna

from pencil_mines.rules.levels import CUSTOM, LEVELS
from pencil_mines.saving.options import OFF, ON
from pencil_mines_builder.config.settings import ALL_LEVELS
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.suggestions import suggestion

MAX_TITLE = 200
MAX_STORAGE_NAME = 64
CSP_KEYWORDS = (
    "self",
    "none",
    "unsafe-inline",
    "unsafe-eval",
    "unsafe-hashes",
    "wasm-unsafe-eval",
    "strict-dynamic",
)


def text(value: object) -> str:
    if not isinstance(value, str):
        raise BuildError('this must be text in quotes: "like this".')
    if not value.strip():
        raise BuildError("this is empty. Give it a value, or leave it out.")
    if odd := next((c for c in value.strip() if unicodedata.category(c) in ("Cc", "Cs")), None):
        raise BuildError(
            f"this holds the control character {odd!r}. For a backslash, use single quotes."
        )
    return value.strip()


def words(value: object) -> list[str]:
    """A list, or one text with commas or spaces between its words.

    >>> words("en, de  fr,"), words(["en", "de, fr"])
    (['en', 'de', 'fr'], ['en', 'de', 'fr'])
    """
    items: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise BuildError('this must be a list of texts in quotes: ["like", "this"].')
    return re.findall(r"[^\s,，、]+", " ".join(items))


def title(value: object) -> str:
    if len(typed := text(value)) > MAX_TITLE:
        raise BuildError(f"this has {len(typed)} characters, and the limit is {MAX_TITLE}.")
    return unicodedata.normalize("NFC", typed)


def storage_name(value: object) -> str:
    """A colon or a slash could make one site's keys look like another's."""
    typed = unicodedata.normalize("NFC", text(value))
    if len(typed) > MAX_STORAGE_NAME:
        raise BuildError(f"this has {len(typed)} characters, and the limit is {MAX_STORAGE_NAME}.")
    for sign in typed:
        if unicodedata.category(sign)[0] not in "LMN" and sign not in " .-_":
            raise BuildError(
                f'this holds {sign!r}. Use letters, digits, spaces, ".", "-" and "_", '
                'as in "margin-mines".'
            )
    return typed


def folder(value: object) -> Path:
    return Path(os.path.expanduser(text(value)))


def level(value: object, known: Sequence[str] = tuple(LEVELS)) -> str:
    typed = text(value)
    if typed.lower() not in known:
        raise BuildError(f'there is no level "{typed}". {suggestion(typed, known)}')
    return typed.lower()


def levels(value: object) -> tuple[str, ...]:
    """
    >>> levels("Daily, hard easy")
    ('easy', 'hard', 'daily')
    """
    named = {level(name, ALL_LEVELS) for word in words(value) for name in word.split(";") if name}
    if named <= {CUSTOM}:
        raise BuildError(
            'this needs a preset, such as "easy", or "daily". To offer all, leave it out.'
        )
    return tuple(name for name in ALL_LEVELS if name in named)


def option(value: object, choices: Sequence[str]) -> str:
    """The word that a player's browser would save.

    >>> option(True, ("off", "on")), option(200, ("350", "200")), option("No guess", ["no-guess"])
    ('on', '200', 'no-guess')
    """
    word = re.sub(r"[\s_]+", "-", str(value).strip().lower())
    if word not in choices:
        word = {"true": ON, "false": OFF}.get(word, word)
    if word in choices:
        return word
    if set(choices) == {ON, OFF}:
        raise BuildError("this must be true or false.")
    if all(choice.isdecimal() for choice in choices):
        raise BuildError(f"this must be one of {', '.join(sorted(choices, key=int))}.")
    raise BuildError(f'there is no choice "{value}". {suggestion(word, choices)}')


def any_table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise BuildError("this must be a table. Write its name in brackets, above its values.")
    return value


def language(value: object) -> str:
    from pencil_mines_builder.languages import language_of

    return language_of(text(value)).tag


def languages(value: object) -> tuple[str, ...]:
    tags = [language(tag) for word in words(value) for tag in word.split(";") if tag]
    if not tags:
        raise BuildError("this names no language. Name one, or leave it out to build them all.")
    return tuple(dict.fromkeys(tags))


def colour(value: object) -> str:
    """
    >>> colour("#FA0"), colour("1F54A3")
    ('#ffaa00', '#1f54a3')
    """
    typed = text(value)
    digits = typed.removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise BuildError(f'"{typed}" is not a colour in hex. Write it like "#1f54a3".')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def base_url(value: object) -> str:
    """
    >>> base_url("HTTPS://Bücher.example:443/my games")
    'https://xn--bcher-kva.example/my%20games/'
    """
    typed = text(value)
    if not re.match(r"https?://", typed, re.IGNORECASE):
        if typed.startswith(("/", ".")) and not typed.startswith("//"):
            raise BuildError(f'"{typed}" has no host. Write it like https://example.org/mines/.')
        if re.match(r"[a-z]+:?/+/|https?:", typed, re.IGNORECASE):
            raise BuildError(f'"{typed}" must start with the scheme https:// or http://.')
        raise BuildError(f'"{typed}" has no scheme. Did you mean "https://{typed.lstrip("/")}"?')
    if "?" in typed or "#" in typed:
        raise BuildError(f'"{typed}" must name a folder. Leave out the part from ? or # on.')
    return origin_of(typed) + folder_path_of(typed)


def origin_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        name, port = parts.hostname or "", parts.port
        # IDNA has no place for an IPv6 address or an underscore, which browsers accept.
        name = name if name.isascii() else idna.encode(name, uts46=True).decode()
    except idna.IDNAError as error:
        cause = f'"{url}" has no valid host name: {error}. If browsers open it, give its xn-- form.'
        raise BuildError(cause) from error
    except ValueError as error:
        raise BuildError(f'"{url}" has no valid host and port.') from error
    if "@" in parts.netloc:
        raise BuildError("this holds a user name or password, which every page would publish.")
    if not re.fullmatch(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?|[0-9a-f.]*:[0-9a-f:.]+", name):
        raise BuildError(f'"{url}" has no valid host and port.')
    name = f"[{name}]" if ":" in name else name
    is_default = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{name}" + ("" if is_default else f":{port}")


def folder_path_of(url: str) -> str:
    names = [name for name in urlsplit(url).path.split("/") if name]
    if names and names[-1].lower() == "index.html":
        names.pop()
    if names and names[-1].lower().endswith((".html", ".htm", ".php")):
        raise BuildError(f'"{url}" names a page. Give the address of the folder for the site.')
    if "\\" in url or {".", ".."} & set(map(unquote, names)):
        raise BuildError(f'"{url}" must have a plain path, with no ".", ".." or backslash.')
    escaped = (quote(re.sub(r"%(?![0-9a-fA-F]{2})", "%25", name), "%@+,=:") for name in names)
    return "/" + "".join(f"{name}/" for name in escaped)


def csp_sources(value: object) -> tuple[str, ...]:
    """
    >>> csp_sources("self https://stats.example.org")
    ("'self'", 'https://stats.example.org')
    """
    sources = []
    for typed in words(value):
        bare = typed.strip("'")
        if not re.fullmatch(r"[A-Za-z0-9*][A-Za-z0-9*:/._~%+=@-]*", bare):
            raise BuildError(f'"{typed}" is not one source, such as "https://example.org".')
        needs_quotes = bare in CSP_KEYWORDS or re.match(r"(sha256|sha384|sha512|nonce)-", bare)
        sources.append(f"'{bare}'" if needs_quotes else bare)
    return tuple(dict.fromkeys(sources))


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise BuildError("this must be true or false, without quotes.")
    return value
