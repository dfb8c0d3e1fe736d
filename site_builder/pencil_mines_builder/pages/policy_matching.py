"""What a Content Security Policy allows, judged as a browser would."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import unquote

from pencil_mines_builder.pages.policy import ANY_INLINE, SELF, hash_source

WITHOUT_DEFAULT = ("form-action", "base-uri")
HASHES = ("sha256", "sha384", "sha512")
PORTS = {"http": "80", "https": "443"}
ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z][a-z0-9+.-]*):)?"
    r"(?://(?:[^/?#@]*@)?(?P<host>\[[^]/]*\]|[^/?#:]*)(?::(?P<port>[^/?#]*))?)?(?P<path>[^?#]*)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: str  # empty for the scheme's own
    path: str

    @classmethod
    def of(cls, url: str) -> "Address":
        parts = ADDRESS.match(url)
        assert parts  # the pattern matches any text
        scheme, host, port, path = parts.groups("")
        scheme = scheme.lower()
        return cls(scheme, host.lower(), "" if port == PORTS.get(scheme) else port, unquote(path))

    @property
    def source(self) -> str:
        """What a policy must name to allow it."""
        if not self.host:
            return f"{self.scheme}:" if self.scheme else "self"
        return f"{self.scheme or 'https'}://{self.host}{self.port and ':'}{self.port}"


class Policy:
    def __init__(self, policy: str, origin: str | None) -> None:
        directives = filter(None, map(str.split, policy.split(";")))
        self._sources = {name: sources for name, *sources in directives}
        self._origin = Address.of(origin or "")

    def allows_code(self, directive: str, code: str, *, in_attribute: bool = False) -> bool:
        sources = self._sources_of(directive)
        if sources is None:
            return True
        if not any(source.startswith(("'sha", "'nonce-")) for source in sources):
            return ANY_INLINE in sources
        hashes = {hash_source(code, algorithm) for algorithm in HASHES}
        return not hashes.isdisjoint(sources) and (not in_attribute or "'unsafe-hashes'" in sources)

    def allows_nonce(self, directive: str, nonce: str | None) -> bool:
        return f"'nonce-{nonce}'" in (self._sources_of(directive) or ())

    def allows_address(self, directive: str, address: Address) -> bool:
        sources = self._sources_of(directive)
        if sources is None:
            return True
        if not address.scheme and not address.host:
            if SELF in sources or "*" in sources:
                return True
            address = self._origin
        return any(self._matches(source, address) for source in sources)

    def _sources_of(self, directive: str) -> list[str] | None:
        default = None if directive in WITHOUT_DEFAULT else self._sources.get("default-src")
        return self._sources.get(directive, default)

    def _matches(self, source: str, address: Address) -> bool:
        scheme = address.scheme or self._origin.scheme or "https"
        if source == "*":
            return scheme in PORTS
        if source.endswith(":"):
            return scheme in (source[:-1], f"{source[:-1]}s")
        if source == SELF:
            source = self._origin.source
        allowed = Address.of(source if "://" in source else f"//{source}")
        wanted = allowed.scheme or self._origin.scheme or "http"
        is_folder = allowed.path.endswith("/") or not allowed.path
        path = address.path or "/"
        return (
            scheme in (wanted, f"{wanted}s")
            and fnmatchcase(address.host, allowed.host)
            and allowed.port in ("*", address.port, address.port or PORTS.get(scheme))
            and (path.startswith(allowed.path) if is_folder else path == allowed.path)
        )
