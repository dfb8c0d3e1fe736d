"""Finds the templates, catalogs and other files that are installed with the package."""

from pathlib import Path
from typing import Literal

import pencil_mines

PACKAGE = Path(__file__).resolve().parent
STARTER = PACKAGE / "starter" / "settings.toml"
STARTER_PAGE = PACKAGE / "starter" / "about.md"
WORKFLOW = PACKAGE / "starter" / "pages.yml"


def shipped(folder: Literal["templates", "locales"]) -> Path:
    """Inside the package in a wheel, and at the top of a checkout."""
    in_wheel = PACKAGE / folder
    return in_wheel if in_wheel.is_dir() else PACKAGE.parents[1] / folder


def shipped_sources() -> list[Path]:
    return [PACKAGE, Path(pencil_mines.__file__).parent, shipped("templates"), shipped("locales")]
