"""Paths within the site, and the names of assets, which hold a hash of their bytes."""

from pathlib import PurePosixPath

from pencil_mines_builder.content import Content, sha256_of

ASSETS = "assets/"


def asset_path(name: str, content: Content) -> str:
    """
    >>> asset_path("game.js", b"")
    'assets/game.e3b0c44298fc.js'
    """
    plain = PurePosixPath(name)
    return f"{ASSETS}{plain.stem}.{digest(content)}{plain.suffix}"


def digest(content: Content) -> str:
    """The hash in an asset's name. The service worker checks downloads against it."""
    return sha256_of(content)[:12]


def folders_above(name: str) -> list[str]:
    """
    >>> folders_above("de/embed/index.html")
    ['de/embed', 'de']
    """
    return [str(parent) for parent in PurePosixPath(name).parents[:-1]]
