"""Compiles the usable entries of one catalog with Babel."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile
from babel.support import NullTranslations, Translations

from pencil_mines_builder.catalogs.message import Message
from pencil_mines_builder.catalogs.plurals import PluralRule
from pencil_mines_builder.catalogs.reading import parse_po
from pencil_mines_builder.catalogs.validation import check_unique, rule_of, validate
from pencil_mines_builder.languages import Language

# Babel would write the present time, and the same words would then compile to other bytes.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class CompiledCatalog:
    mo: bytes
    rule: PluralRule
    translated: Mapping[str, tuple[str, ...]]  # the texts, by key
    fuzzy: frozenset[str]
    warnings: tuple[str, ...]


@lru_cache(maxsize=512)
def compile_catalog(
    data: bytes, path: Path, language: Language, messages: tuple[Message, ...], is_shipped: bool
) -> CompiledCatalog:
    """Cached by content, so that a preview compiles only the catalog that was edited."""
    po = parse_po(data, path)
    by_key = {message.key: message for message in messages}
    check_unique(po.entries, path, by_key)
    rule = rule_of(po, language, path)
    catalog = Catalog(creation_date=_CREATED)
    translated, fuzzy, warnings = {}, set(), []
    for entry in po.live_entries():
        message = by_key.get(entry.key or "")
        if message is None or not any(entry.texts):
            continue
        # A publisher's wording outlives a change of the English. A shipped one must follow it.
        if entry.is_fuzzy or (is_shipped and entry.english != message.english):
            fuzzy.add(message.key)
            continue
        warnings += validate(entry, message, rule, path)
        translated[message.key] = entry.texts
        if message.is_plural:
            catalog.add(message.english, entry.texts, context=message.key)
        else:
            catalog.add(message.english[0], entry.texts[0], context=message.key)
    mofile.write_mo(mo := BytesIO(), catalog)
    return CompiledCatalog(mo.getvalue(), rule, translated, frozenset(fuzzy), tuple(warnings))


def translations_of(catalogs: Iterable[CompiledCatalog]) -> NullTranslations:
    """Looks in the last catalog first. A message that none of them has stays English."""
    fallback = NullTranslations()
    for catalog in catalogs:
        translations = Translations(BytesIO(catalog.mo))
        # gettext would show English in silence where a formula chooses a form that is not there.
        translations.plural = catalog.rule.form  # type: ignore[assignment]
        translations.add_fallback(fallback)
        fallback = translations
    return fallback
