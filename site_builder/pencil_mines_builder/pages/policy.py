"""The Content Security Policy that each page carries.

It is a ``<meta>`` element, so that it holds on every host. It names no ``frame-ancestors``:
any site may frame the game.
"""

import base64
import hashlib
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from pencil_mines_builder.config.settings import Settings

NOTHING = "'none'"
SELF = "'self'"
ANY_INLINE = "'unsafe-inline'"
EVAL = "'unsafe-eval'"
ANY_FROM_SCRIPTS = "'strict-dynamic'"
PREVIEW_PATH = "/.preview/"
RELOADER = f"*:*{PREVIEW_PATH}"  # any address, as the preview's port may be forwarded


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
        "script-src": [*own, *map(hash_source, scripts)],
        "style-src": [*own, *map(hash_source, styles)],
        "img-src": [*own, "data:"],  # the squares' art is in the stylesheet
        "base-uri": [],
        "form-action": [],
    }
    if scripts and settings.runtime == "stock":  # Brython runs what it compiles through eval
        directives["script-src"].append(EVAL)
    if settings.font:
        # A directive of its own must not take away what default-src has let in.
        inherited = () if "font-src" in settings.csp else settings.csp.get("default-src", ())
        directives["font-src"] = _extended([*own] or ["data:"], inherited)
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


def loads_from_others(settings: Settings) -> bool:
    """Whether a page may contact any host but the site's own."""
    if settings.csp is None:
        return True
    own_host = urlsplit(settings.base_url or "").netloc
    added = [source for sources in settings.csp.values() for source in sources]
    return not all(_is_local(source, own_host) for source in added)


def hash_source(inline: str, algorithm: str = "sha256") -> str:
    digest = hashlib.new(algorithm, inline.encode()).digest()
    return f"'{algorithm}-{base64.b64encode(digest).decode()}'"


def _is_local(source: str, own_host: str) -> bool:
    if source.startswith("'"):  # a keyword or a hash; one keyword lets scripts load any other
        return source != ANY_FROM_SCRIPTS
    if source.lower() in ("data:", "blob:", "mediastream:", "filesystem:", RELOADER):
        return True
    return re.sub(r"^(https?|wss?)://|(:443|:80)?(/.*)?$", "", source.lower()) == own_host


def _extended(sources: list[str], added: Sequence[str]) -> list[str]:
    if ANY_INLINE in added:  # browsers ignore it wherever a hash stands beside it
        sources = [source for source in sources if not source.startswith("'sha256-")]
    return [source for source in dict.fromkeys([*sources, *added]) if source != NOTHING]
