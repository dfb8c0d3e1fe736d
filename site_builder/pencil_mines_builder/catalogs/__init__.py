"""The site's text: declared in templates, translated in gettext catalogs, compiled by Babel.

A build calls ``load_catalogs``. The other functions are the ``messages`` commands.
"""

from pencil_mines_builder.catalogs.catalog import Catalog
from pencil_mines_builder.catalogs.commands import (
    Extracted,
    Progress,
    Updated,
    add,
    add_all,
    check,
    extract,
    status,
    update,
)
from pencil_mines_builder.catalogs.finding import Found, find
from pencil_mines_builder.catalogs.loading import load_catalogs

__all__ = [
    "Catalog",
    "Extracted",
    "Found",
    "Progress",
    "Updated",
    "add",
    "add_all",
    "check",
    "extract",
    "find",
    "load_catalogs",
    "status",
    "update",
]
