"""Where the files that travel with the package are."""

from pathlib import Path
from typing import Literal

import game

PACKAGE = Path(__file__).resolve().parent
STARTER = PACKAGE / "starter.toml"


def shipped(folder: Literal["templates", "locales"]) -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    in_wheel = PACKAGE / folder
    return in_wheel if in_wheel.is_dir() else PACKAGE.parent / folder


def shipped_sources() -> list[Path]:
    return [PACKAGE, Path(game.__file__).parent, shipped("templates"), shipped("locales")]
