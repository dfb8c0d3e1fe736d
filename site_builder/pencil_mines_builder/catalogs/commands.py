"""The ``messages`` commands: extract, update, add, status and check.

In the project's checkout they work on the shipped catalogs. In a publisher's folder they work on
theirs, where the catalog of a shipped language holds only what differs.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.folders import catalog_path, catalogs_in, layers
from pencil_mines_builder.catalogs.headers import CONTENT_TYPE, empty_catalog, empty_template
from pencil_mines_builder.catalogs.loading import Sources, load_catalogs
from pencil_mines_builder.catalogs.merging import blank_entry, merged
from pencil_mines_builder.catalogs.message import Message
from pencil_mines_builder.catalogs.po_file import PoFile
from pencil_mines_builder.catalogs.reading import read_po
from pencil_mines_builder.catalogs.validation import check_unique, rule_of
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.errors import BuildError, Warn
from pencil_mines_builder.languages import SHIPPED, Language, in_site_order, language_of
from pencil_mines_builder.output.writing import write_file


@dataclass(frozen=True)
class Extracted:
    path: Path
    messages: int


@dataclass(frozen=True)
class Updated:
    """A catalog that was added or updated, and the work that is left in that file."""

    language: Language
    path: Path
    changed: bool
    missing: int
    fuzzy: int


@dataclass(frozen=True)
class Progress:
    """How far a language is. The keys in ``missing`` and ``fuzzy`` show in English."""

    language: Language
    total: int
    missing: tuple[str, ...]
    fuzzy: tuple[str, ...]

    @property
    def translated(self) -> int:
        return self.total - len(self.missing) - len(self.fuzzy)


def extract(root: Path) -> Extracted:
    """Write every message to locales/messages.pot."""
    path = root / "locales" / "messages.pot"
    template = message_template(declared_messages(root))
    write_file(path, template.to_bytes())
    return Extracted(path, len(template.entries))


def update(root: Path) -> list[Updated]:
    """Extract, then merge the messages into each catalog. If one is broken, nothing is written."""
    messages = declared_messages(root)
    paths = catalogs_in(root / "locales")
    catalogs = {
        language: _up_to_date(read_po(paths[language]), paths[language], language, messages, root)
        for language in in_site_order(paths)
    }
    extract(root)
    return [_saved(po, language, paths[language]) for language, po in catalogs.items()]


def add(root: Path, tag: str) -> Updated:
    """Start the catalog of a language."""
    language = language_of(tag)
    if existing := catalogs_in(root / "locales").get(language):
        cause = f"{language.name} has a catalog already. Run: pencil-mines messages update"
        raise BuildError(cause, existing)
    path = catalog_path(root / "locales", language)
    empty = empty_catalog(language, is_override=_is_override(language, root))
    return _saved(_up_to_date(empty, path, language, declared_messages(root), root), language, path)


def add_all(settings: Settings) -> list[Updated]:
    """Start a catalog for each language of the site that has none in this folder."""
    sources = Sources(settings.root)
    tags = settings.languages or (*(x.tag for x in sources.languages), settings.default_language)
    languages = in_site_order(map(language_of, tags))
    return [add(settings.root, each.tag) for each in languages if each not in sources.editable]


def status(root: Path) -> list[Progress]:
    """What each language of the site still lacks, in site order."""
    sources = Sources(root)
    report = []
    for language in sources.languages:
        compiled = sources.compiled(language, warn=lambda _: None)
        keys = sources.untranslated(language, compiled)
        fuzzy_keys = {key for each in compiled for key in each.fuzzy}
        missing = tuple(key for key in keys if key not in fuzzy_keys)
        fuzzy = tuple(key for key in keys if key in fuzzy_keys)
        report.append(Progress(language, len(sources.messages), missing, fuzzy))
    return report


def check(root: Path, warn: Warn) -> list[Language]:
    """Read every catalog as a build would, and return the languages that were checked."""
    return [each.language for each in load_catalogs(Settings(root, root / "dist"), warn)]


def message_template(messages: dict[str, Message]) -> PoFile:
    entries = tuple(blank_entry(message, forms=2) for message in messages.values())
    return replace(empty_template(), entries=entries)


def _is_override(language: Language, root: Path) -> bool:
    is_publisher = len(layers("locales", root)) > 1
    return language.tag == "en" or (is_publisher and language.tag in SHIPPED)


def _up_to_date(
    po: PoFile, path: Path, language: Language, messages: dict[str, Message], root: Path
) -> PoFile:
    check_unique(po.entries, path, messages)
    rule = rule_of(po, language, path)
    inherited = {}
    if _is_override(language, root):
        inherited = messages if language.tag == "en" else declared_messages()
    po = merged(po, messages, rule.forms, inherited)
    po = po.with_header_field("Content-Type", CONTENT_TYPE)
    return po.with_header_field("Plural-Forms", rule.header)


def _saved(po: PoFile, language: Language, path: Path) -> Updated:
    missing = sum(not any(entry.texts) for entry in po.live_entries())
    fuzzy = sum(entry.is_fuzzy for entry in po.live_entries())
    # A catalog that is up to date stays just as the translator's own tool saved it.
    changed = not path.exists() or read_po(path) != po
    if changed:
        write_file(path, po.to_bytes())
    return Updated(language, path, changed, missing, fuzzy)
