"""Lays a publisher's catalogs over the shipped ones, and those over the English."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from pencil_mines_builder.catalogs.catalog import Catalog, Wording
from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.folders import (
    CATALOG,
    catalogs_in,
    layers,
    misplaced_catalogs,
    read_limited,
)
from pencil_mines_builder.catalogs.message import Message, suggest_key
from pencil_mines_builder.catalogs.plurals import ENGLISH_RULE
from pencil_mines_builder.catalogs.po_file import Entry
from pencil_mines_builder.catalogs.pseudo import pseudo_catalog
from pencil_mines_builder.catalogs.syntax import parse_po, read_po
from pencil_mines_builder.catalogs.validation import rule_of, validate
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.languages import SHIPPED, Language, in_site_order, language_of

Warn = Callable[[str], None]
_MAX_UNKNOWN_KEYS_NAMED = 10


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
    for language in languages:
        translation = sources.translation(language, warn)
        if untranslated := sources.untranslated(translation):
            warn(_summary(translation, untranslated))
        catalog = Catalog(language, settings.title, sources.english | translation.wordings)
        if settings.pseudo and language.tag == "en":
            catalog = pseudo_catalog(catalog, settings.pseudo)
        catalogs.append(catalog)
    return catalogs


@dataclass
class Translation:
    """What all the catalogs of one language give."""

    language: Language
    path: Path | None = None  # the catalog to edit: never one inside an installed package
    wordings: dict[str, Wording] = field(default_factory=dict)
    fuzzy: set[str] = field(default_factory=set)


class Sources:
    """The messages and the catalogs that a build in one folder can draw on."""

    def __init__(self, root: Path) -> None:
        self.messages = declared_messages(root)
        self.english = {
            key: Wording(message.english, ENGLISH_RULE if message.is_plural else None)
            for key, message in self.messages.items()
        }
        self._shipped, *own = map(catalogs_in, layers("locales", root))
        self._own = own[0] if own else {}
        self._editable = own[0] if own else self._shipped
        self.languages = in_site_order([*map(language_of, SHIPPED), *self._shipped, *self._own])

    def translation(self, language: Language, warn: Warn) -> Translation:
        translation = Translation(language, self._editable.get(language))
        if language in self._shipped:
            self._lay_over(translation, self._shipped[language], is_shipped=True)
        if language in self._own:
            path = self._own[language]
            self._lay_over(translation, path, is_shipped=False)
            _warn_of_unknown_keys(read_po(path).live_entries(), self.messages, path, warn)
        return translation

    def untranslated(self, translation: Translation) -> list[str]:
        if translation.language.tag == "en":
            return []
        return [key for key in self.messages if key not in translation.wordings]

    def _lay_over(self, translation: Translation, path: Path, *, is_shipped: bool) -> None:
        messages = tuple(self.messages.values())
        layer = _read(read_limited(path), path, translation.language, messages, is_shipped)
        translation.wordings |= layer.wordings
        translation.fuzzy |= layer.fuzzy


@lru_cache(maxsize=512)
def _read(
    data: bytes, path: Path, language: Language, messages: tuple[Message, ...], is_shipped: bool
) -> Translation:
    """What one catalog gives. Cached, so that a preview checks only the one that was edited."""
    po = parse_po(data, path)
    rule = rule_of(po, language, path)
    by_key = {message.key: message for message in messages}
    layer = Translation(language, path)
    for entry in po.live_entries():
        message = by_key.get(entry.key or "")
        if message is None or not any(entry.texts):
            continue
        # A publisher's wording outlives a change of the English. A shipped one must follow it.
        if entry.is_fuzzy or (is_shipped and entry.english != message.english):
            layer.fuzzy.add(message.key)
        else:
            validate(entry, message, rule, path)
            layer.wordings[message.key] = Wording(entry.texts, rule if message.is_plural else None)
    return layer


def _languages_of(settings: Settings, available: list[Language]) -> list[Language]:
    if settings.languages is None:
        wanted = [*available, language_of(settings.default_language)]
    else:
        wanted = [language_of(tag) for tag in settings.languages]
    for language in wanted:
        if language not in available:
            code = language.tag.partition("-")[0]
            kin = " or ".join(each.tag for each in available if each.tag.partition("-")[0] == code)
            raise BuildError(
                f"there is no catalog for {language.tag} ({language.name}). "
                + (f"Did you mean {kin}? " if kin else "")
                + f"To start one, run: pencil-mines messages add {language.tag}"
            )
    return in_site_order(wanted)


def _warn_of_unknown_keys(
    entries: Iterable[Entry], messages: dict[str, Message], path: Path, warn: Warn
) -> None:
    unknown = [entry for entry in entries if entry.key not in messages and any(entry.texts)]
    keys = {message.english: key for key, message in messages.items()}
    for entry in unknown[:_MAX_UNKNOWN_KEYS_NAMED]:
        if entry.key is not None:
            cause = f'no message has the key "{entry.key}".{suggest_key(entry.key, messages)}'
        elif entry.english in keys:
            cause = f'this entry has no key. Put msgctxt "{keys[entry.english]}" above it.'
        else:
            cause = "this entry has no key (msgctxt), so it is not used."
        warn(located(cause, path, entry.line))
    if rest := unknown[_MAX_UNKNOWN_KEYS_NAMED:]:
        warn(located(f"unknown keys from here on: {len(rest)} more.", path, rest[0].line))


def _summary(translation: Translation, keys: list[str]) -> str:
    language = translation.language
    some = ", ".join(keys[:3]) + (f" and {len(keys) - 3} more" if len(keys) > 3 else "")
    subject = "1 message shows" if len(keys) == 1 else f"{len(keys)} messages show"
    cause = f"{subject} in English on the {language.tag} pages (missing or fuzzy): {some}."
    if translation.path is None:
        cause += f" To translate, run: pencil-mines messages add {language.tag}"
    return located(cause, translation.path)
