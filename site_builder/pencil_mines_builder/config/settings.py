"""The settings of one build, already checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pencil_mines.rules.levels import CUSTOM, DAILY, LEVELS

Runtime = Literal["compiled", "stock"]
ALL_LEVELS = (*LEVELS, DAILY, CUSTOM)


@dataclass(frozen=True)
class Colours:
    """The four colours of a theme, each as ``#rrggbb``."""

    paper: str
    grid: str
    ink: str
    accent: str


LIGHT = Colours(paper="#fbf7ec", grid="#c3d9ec", ink="#2e2c2a", accent="#1f54a3")
DARK = Colours(paper="#1f2729", grid="#38484d", ink="#ecebe3", accent="#9ccbff")


@dataclass(frozen=True)
class Settings:
    root: Path  # the publisher's folder, which may hold pages/, locales/ and templates/
    out: Path
    base_url: str | None = None  # absolute, and ends in a slash
    title: str = "Pencil Mines"  # in the default language, and in any that `titles` leaves out
    titles: Mapping[str, str] = field(default_factory=dict)  # by language tag
    languages: tuple[str, ...] | None = None  # clean tags; None means all that have a catalog
    default_language: str = "en"
    default_level: str = "easy"
    levels: tuple[str, ...] = ALL_LEVELS  # those that are offered, in this order
    options: Mapping[str, str] = field(default_factory=dict)  # a new player's, as they are saved
    extra: Mapping[str, object] = field(default_factory=dict)  # for the publisher's templates
    logo: Path | None = None
    icon: Path | None = None
    share_picture: Path | None = None
    font: Path | None = None
    storage_name: str | None = None  # names the saves; None means by the site's path
    light: Colours = LIGHT
    dark: Colours = DARK
    # Sources to add to the Content Security Policy, by directive. None turns the policy off.
    csp: Mapping[str, tuple[str, ...]] | None = field(default_factory=dict)
    pseudo: Literal["ltr", "rtl"] | None = None  # show a pseudo-language in place of English
    runtime: Runtime = "compiled"  # "stock" is unmodified Brython, with the game's source
    copy_of: "Settings | None" = None  # in a packed file: the site that its share links lead to

    def title_in(self, tag: str) -> str:
        return title_for(tag, self.titles) or self.title


def title_for(tag: str, titles: Mapping[str, str]) -> str | None:
    """A title for "pt" also stands for "pt-BR"."""
    return titles.get(tag) or titles.get(tag.partition("-")[0])
