"""Loads each language's catalogs, shipped and the publisher's, and warns of missing text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pencil_mines_builder.catalogs.catalog import Catalog, is_english
from pencil_mines_builder.catalogs.compiling import CompiledCatalog, compile_catalog
from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.folders import (
    CATALOG,
    catalogs_in,
    layers,
    misplaced_catalogs,
    read_limited,
)
from pencil_mines_builder.catalogs.message import Message
from pencil_mines_builder.catalogs.po_file import Entry
from pencil_mines_builder.catalogs.reading import read_po
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.errors import BuildError, Warn, located
from pencil_mines_builder.languages import (
    SHIPPED,
    Language,
    in_site_order,
    language_of,
    variants_of,
)
from pencil_mines_builder.suggestions import did_you_mean

_MAX_UNKNOWN_KEYS_NAMED = 10
# Released once. A publisher's override of one must not fail a strict build after an upgrade.
RETIRED_KEYS = frozenset(
    {
        "faq.score.text",
        "level_page.daily.text",
        "game.opened",
        *(
            f"game.reason.{code}_{kind}"
            for code in ("single", "pair", "several", "count")
            for kind in ("safe", "mine")
        ),
        "game.records.add",
        "game.records.added",
        "game.records.imported",
        "game.records.keep_larger",
        "game.records.wins_count",
        "game.squares_left",
    }
)


def load_catalogs(settings: Settings, warn: Warn) -> list[Catalog]:
    """One catalog for each language of the build, in site order."""
    sources = Sources(settings.root)
    for folder in layers("locales", settings.root):
        for path in misplaced_catalogs(folder):
            warn(located(f"this is not read. A catalog is locales/TAG/{CATALOG.as_posix()}.", path))

    languages = _languages_of(settings, sources.languages)
    if settings.pseudo and language_of("en") not in languages:
        warn("--pseudo replaces English, which this build leaves out. Add en to its languages.")

    catalogs = []
    lacking: dict[tuple[str, ...], list[Language]] = {}
    for language in languages:
        compiled = sources.compiled(language, warn)
        if untranslated := sources.untranslated(language, compiled):
            lacking.setdefault(tuple(untranslated), []).append(language)
        catalog = Catalog(language, settings.title_in(language.tag), sources.messages, compiled)
        if settings.pseudo and language.tag == "en":
            turned = replace(language, direction=settings.pseudo)
            catalog = replace(catalog, language=turned, is_pseudo=True)
        catalogs.append(catalog)
    for keys, alike in lacking.items():
        warn(_summary(keys, alike, sources.editable))
    return catalogs


class Sources:
    """The messages and the catalogs that a build in one folder can use."""

    def __init__(self, root: Path) -> None:
        self.messages = declared_messages(root)
        self._shipped, *own = map(catalogs_in, layers("locales", root))
        self._own = own[0] if own else {}
        self.editable = own[0] if own else self._shipped  # never inside an installed package
        self.languages = in_site_order([*map(language_of, SHIPPED), *self._shipped, *self._own])

    def compiled(self, language: Language, warn: Warn) -> tuple[CompiledCatalog, ...]:
        """The shipped catalog and then the publisher's, of those that exist."""
        messages = tuple(self.messages.values())
        compiled = tuple(
            compile_catalog(read_limited(path), path, language, messages, paths is self._shipped)
            for paths in (self._shipped, self._own)
            if (path := paths.get(language))
        )
        for each in compiled:
            for warning in each.warnings:
                warn(warning)
        if own := self._own.get(language):
            _warn_of_unknown_keys(read_po(own).live_entries(), self.messages, own, warn)
        return compiled

    def untranslated(self, language: Language, compiled: Iterable[CompiledCatalog]) -> list[str]:
        translated = {key for each in compiled for key in each.translated}
        return [key for key in self.messages if key not in translated and not is_english(language)]


def _languages_of(settings: Settings, available: list[Language]) -> list[Language]:
    if settings.languages is None:
        wanted = [*available, language_of(settings.default_language)]
    else:
        wanted = [language_of(tag) for tag in settings.languages]
    for language in wanted:
        if language not in available:
            kin = " or ".join(variants_of(language, available))
            raise BuildError(
                f"there is no catalog for {language.tag} ({language.name}). "
                + (f"Did you mean {kin}? " if kin else "")
                + f"To start one, run: pencil-mines messages add {language.tag}"
            )
    return in_site_order(wanted)


def _warn_of_unknown_keys(
    entries: Iterable[Entry], messages: dict[str, Message], path: Path, warn: Warn
) -> None:
    known = messages.keys() | RETIRED_KEYS
    unknown = [entry for entry in entries if entry.key not in known and any(entry.texts)]
    keys = {message.english: key for key, message in messages.items()}
    for entry in unknown[:_MAX_UNKNOWN_KEYS_NAMED]:
        if entry.key is not None:
            cause = f'no message has the key "{entry.key}".{did_you_mean(entry.key, messages)}'
        elif entry.english in keys:
            cause = f'this entry has no key. Put msgctxt "{keys[entry.english]}" above it.'
        else:
            cause = "this entry has no key (msgctxt), so it is not used."
        warn(located(cause, path, entry.line))
    if rest := unknown[_MAX_UNKNOWN_KEYS_NAMED:]:
        warn(located(f"unknown keys from here on: {len(rest)} more.", path, rest[0].line))


def _summary(keys: Sequence[str], languages: list[Language], paths: dict[Language, Path]) -> str:
    """One warning for all the languages that lack the same messages."""
    tags = [language.tag for language in languages]
    subject = "1 message shows" if len(keys) == 1 else f"{len(keys)} messages show"
    pages = f"{tags[0]} pages" if len(tags) == 1 else f"pages of {_some(tags)}"
    cause = f"{subject} in English on the {pages} (missing or fuzzy): {_some(keys)}."
    commands = []
    if any(language not in paths for language in languages):
        commands.append(f"pencil-mines messages add {tags[0] if len(tags) == 1 else '--all'}")
    if any(_lacks_entries(paths[each], keys) for each in languages if each in paths):
        commands.append("pencil-mines messages update")
    advice = "The entries are in locales/, ready to translate."
    if commands:
        advice = f"To get the entries to translate, run: {' and then: '.join(commands)}"
    return located(f"{cause} {advice}", paths.get(languages[0]) if len(tags) == 1 else None)


def _lacks_entries(path: Path, keys: Sequence[str]) -> bool:
    return not {entry.key for entry in read_po(path).live_entries()}.issuperset(keys)


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
