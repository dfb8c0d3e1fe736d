"""The ``messages find`` command: the entries behind a page's words, ready for an override."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from pencil_mines_builder.catalogs.catalog import Catalog
from pencil_mines_builder.catalogs.folders import catalog_path, catalogs_in
from pencil_mines_builder.catalogs.loading import load_catalogs
from pencil_mines_builder.catalogs.merging import blank_entry
from pencil_mines_builder.catalogs.message import COUNT, placeholders
from pencil_mines_builder.catalogs.plurals import PluralRule
from pencil_mines_builder.catalogs.po_file import NO_HEADER, Entry, PoFile, written
from pencil_mines_builder.catalogs.reading import read_po
from pencil_mines_builder.catalogs.search import matching_keys
from pencil_mines_builder.catalogs.validation import rule_of
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import Language, language_of


@dataclass(frozen=True)
class Found:
    language: Language
    entries: bytes  # as a catalog holds them
    path: Path  # of the catalog to paste them into, which may not exist yet
    lines: dict[str, int]  # of the keys that it has already
    new: int  # how many it does not have


def find(settings: Settings, tag: str, words: str) -> Found:
    language = language_of(tag)
    (catalog,) = load_catalogs(replace(settings, languages=(language.tag,)), warn=lambda _: None)
    texts = {key: catalog.forms(key)[0] for key in catalog.messages}
    keys = matching_keys(words, texts, catalog.site_name)
    if not keys:
        cause = f"no message on the {language.tag} pages holds that text. Try fewer words."
        raise BuildError(cause)

    locales = settings.root / "locales"
    path = catalogs_in(locales).get(language, catalog_path(locales, language))
    po = read_po(path) if path.exists() else PoFile(NO_HEADER, ())
    rule = rule_of(po, language, path)
    lines = {each.key: each.line for each in po.live_entries() if each.key and each.key in keys}
    entries = written(_entry(catalog, key, rule) for key in keys)
    return Found(language, entries, path, lines, len(keys) - len(lines))


def _entry(catalog: Catalog, key: str, rule: PluralRule) -> Entry:
    """With the plural forms that the publisher's catalog has, which the shipped one may not."""
    message = catalog.messages[key]
    texts, shown_rule = catalog.forms(key)

    def text_for(counts: list[int]) -> str:
        uses = Counter(texts[shown_rule.form(count)] for count in counts) or Counter(texts[-1:])
        return max(uses, key=lambda text: (COUNT in placeholders(text), uses[text]))

    own_texts = tuple(map(text_for, rule.counts)) if message.is_plural else texts
    return replace(blank_entry(message, rule.forms), texts=own_texts)
