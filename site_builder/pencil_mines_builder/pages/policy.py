"""The Content Security Policy that each page carries.

It is a ``<meta>`` element, so that it holds on every host. It names no ``frame-ancestors``:
any site may frame the game.
"""

import base64
import hashlib
from collections.abc import Sequence
from urllib.parse import urlsplit

from pencil_mines_builder.config.settings import Settings

NOTHING = "'none'"
SELF = "'self'"
ANY_INLINE = "'unsafe-inline'"
EVAL = "'unsafe-eval'"


def content_security_policy(
    settings: Settings,
    *,
    scripts: Sequence[str] = (),
    styles: Sequence[str] = (),
    own: Sequence[str] = (),
) -> str | None:
    """Allows the inline `scripts` and `styles`, and files from the site's `own` sources."""
    if settings.csp is None:
        return None
    directives = {
        "default-src": [],
        "script-src": [*own, *map(_hash, scripts)],
        "style-src": [*own, *map(_hash, styles)],
        "img-src": [*own, "data:"],  # the squares' art is in the stylesheet
        "base-uri": [],
        "form-action": [],
    }
    if scripts and settings.runtime == "stock":  # Brython runs what it compiles through eval
        directives["script-src"].append(EVAL)
    if own:
        directives |= {name: [SELF] for name in ("frame-src", "manifest-src", "worker-src")}
    for name, added in settings.csp.items():
        directives[name] = _extended(directives.get(name, []), added)
    return "; ".join(
        " ".join([name, *(sources or [NOTHING])]) for name, sources in directives.items()
    )


def own_sources(settings: Settings, *, embed: bool) -> list[str]:
    """In a sandboxed frame WebKit matches nothing to 'self', so the site needs another name."""
    url = urlsplit(settings.base_url or "")
    if url.hostname and ":" not in url.hostname and url.netloc.isascii():
        return [SELF, f"{url.scheme}://{url.netloc}"]
    return [SELF, "https:", "http:"] if embed else [SELF]


def _extended(sources: list[str], added: Sequence[str]) -> list[str]:
    if ANY_INLINE in added:  # browsers ignore it wherever a hash stands beside it
        sources = [source for source in sources if not source.startswith("'sha256-")]
    return [source for source in dict.fromkeys([*sources, *added]) if source != NOTHING]


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
