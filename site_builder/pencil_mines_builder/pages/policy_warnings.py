"""Warns of what a page's Content Security Policy blocks. Browsers tell only their console."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from html.parser import HTMLParser
from pathlib import Path

from pencil_mines_builder.errors import located
from pencil_mines_builder.pages.policy_matching import Address, Policy

# The directive that rules each attribute, and what the attribute loads.
LOADS = {
    ("script", "src"): ("script-src", "script"),
    ("img", "src"): ("img-src", "picture"),
    ("img", "srcset"): ("img-src", "picture"),
    ("source", "srcset"): ("img-src", "picture"),
    ("input", "src"): ("img-src", "picture"),
    ("image", "href"): ("img-src", "picture"),
    ("video", "poster"): ("img-src", "picture"),
    ("iframe", "src"): ("frame-src", "frame"),
    ("video", "src"): ("media-src", "video"),
    ("audio", "src"): ("media-src", "sound"),
    ("source", "src"): ("media-src", "media file"),
    ("track", "src"): ("media-src", "text track"),
    ("object", "data"): ("object-src", "object"),
    ("embed", "src"): ("object-src", "object"),
    ("form", "action"): ("form-action", "form's target"),
    ("button", "formaction"): ("form-action", "form's target"),
    ("input", "formaction"): ("form-action", "form's target"),
    ("base", "href"): ("base-uri", "base address"),
}
# The same for a <link>, by its `rel`, or by the `as` of a preload.
LINKS = {
    "stylesheet": ("style-src", "stylesheet"),
    "style": ("style-src", "stylesheet"),
    "icon": ("img-src", "icon"),
    "image": ("img-src", "picture"),
    "font": ("font-src", "font"),
    "script": ("script-src", "script"),
    "modulepreload": ("script-src", "script"),
    "manifest": ("manifest-src", "manifest"),
}
RUNS = re.compile(r"|module|importmap|speculationrules|(text|application)/(x-)?(java|ecma)script")
CANDIDATE = re.compile(r"([^\s,]\S*?)(?:,?$|,\s|\s[^,]*)")  # of a srcset

TO_SCRIPT = "Move it to a file in templates/static/, and load that with <script src>."
TO_STYLESHEET = (
    'Move it to a file in templates/static/, and load that with <link rel="stylesheet">.'
)
TO_CLASS = "Use a class, and a stylesheet in templates/static/."
TO_LISTENER = "Call addEventListener from a script in templates/static/."


@dataclass(frozen=True)
class _Blocked:
    what: str
    advice: str
    clues: tuple[str, ...]  # patterns that may find it in a source, the surest first


def policy_warnings(
    html: str, policy: str, origin: str | None, sources: Mapping[Path, str]
) -> Iterator[str]:
    """`origin` is the site's, if known. `sources` are the texts that the page was made from."""
    checker = _Checker(Policy(policy, origin))
    checker.feed(str(html))
    checker.close()
    for blocked in checker.blocked.values():
        cause = f"the page's policy blocks {blocked.what}. {blocked.advice}"
        yield located(cause, *_place(blocked.clues, sources))


def _place(clues: Sequence[str], sources: Mapping[Path, str]) -> tuple[Path | None, int | None]:
    for clue in clues:
        for path, text in sources.items():
            if found := re.search(clue, text, re.IGNORECASE):
                return path, text.count("\n", 0, found.start()) + 1
    return (next(iter(sources)) if len(sources) == 1 else None), None


class _Checker(HTMLParser):
    def __init__(self, policy: Policy) -> None:
        super().__init__()
        self.blocked: dict[tuple[str, str], _Blocked] = {}  # each cure is named once
        self._policy = policy
        self._inline: str | None = None  # the open <script> or <style>, if the policy rules it

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in reversed(attrs)}
        if tag == "script" and not RUNS.fullmatch(attributes.get("type", "").strip().lower()):
            return
        loads = _link_loads(attributes) if tag == "link" else None
        directive = loads[0] if loads else f"{tag}-src"
        if tag in ("script", "style", "link"):
            if self._policy.allows_nonce(directive, attributes.get("nonce")):
                return
            self._inline = None if tag == "link" or "src" in attributes else tag
        for name, value in attributes.items():
            if not value.strip():
                continue
            if rule := LOADS.get((tag, name), loads if name == "href" else None):
                for url in CANDIDATE.findall(value) if name == "srcset" else [value.strip()]:
                    self._check_address(
                        *rule, url, rf"<{tag}\b[^<>]*\b{name}\s*=\s*[\"']?[^\s>]*{{"
                    )
            elif name == "style":
                self._check_attribute("style-src", name, value, TO_CLASS)
            elif re.fullmatch("on[a-z]{3,}", name) or (
                name == "href" and value.lower().startswith("javascript:")
            ):
                self._check_attribute("script-src", name, value, TO_LISTENER)

    def handle_endtag(self, tag: str) -> None:
        self._inline = None

    def handle_data(self, data: str) -> None:
        tag = self._inline
        if tag is None or not data.strip() or self._policy.allows_code(f"{tag}-src", data):
            return
        start = rf"<{tag}\b(?![^<>]*(?:\bsrc\s*=|json))[^<>]*>"
        # A template may have filled in any part of it.
        clues = (*(rf"{start}\s*{re.escape(data.strip()[:n])}" for n in (200, 30, 8)), start)
        advice = TO_SCRIPT if tag == "script" else TO_STYLESHEET
        self.blocked[tag, data] = _Blocked(f"the inline <{tag}> {_short(data)}", advice, clues)

    def _check_attribute(self, directive: str, name: str, value: str, advice: str) -> None:
        if not self._policy.allows_code(directive, value, in_attribute=True):
            start = rf"(?<![\w-]){name}\s*=\s*[\"']?"
            spellings = (value[:200], escape(value[:200]), value[:8], "")
            clues = tuple(start + re.escape(spelling) for spelling in spellings)
            self.blocked[name, value] = _Blocked(f"{name}={_short(value)}", advice, clues)

    def _check_address(self, directive: str, noun: str, url: str, last_clue: str) -> None:
        address = Address.of(url)
        if address.scheme == "about" or self._policy.allows_address(directive, address):
            return
        advice = f'To allow it, add its source under [csp]: {directive} = ["{address.source}"]'
        # A Markdown page's own file has had its address changed.
        name = address.path.rpartition("/")[2] if address.source == "self" else address.host
        clues = (*(re.escape(clue[:200]) for clue in (url, name) if clue), last_clue)
        blocked = _Blocked(f"the {noun} {_short(url)}", advice, clues)
        self.blocked.setdefault((directive, address.source), blocked)


def _link_loads(attributes: Mapping[str, str]) -> tuple[str, str] | None:
    kinds = f"{attributes.get('rel', '')} {attributes.get('as', '')}".lower().split()
    return next((LINKS[kind] for kind in kinds if kind in LINKS), None)


def _short(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:59]}…"'
