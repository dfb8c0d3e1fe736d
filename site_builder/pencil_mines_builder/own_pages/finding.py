"""Finds the Markdown files in pages/, and says which page each is, in which language."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pencil_mines_builder.config.settings import ALL_LEVELS, Settings
from pencil_mines_builder.decoding import is_utf8
from pencil_mines_builder.errors import BuildError, Warn, located
from pencil_mines_builder.languages import SHIPPED, Language, language_of, variants_of
from pencil_mines_builder.own_pages.names import (
    FOLDER_PAGES,
    LIKE_A_TAG,
    is_markdown,
    language_named,
    name_and_language,
)

FOLDER = "pages"
BUILT_PAGES = (*FOLDER_PAGES, "embed", "learn", "solver", *ALL_LEVELS)
BUILT_FILES = ("index.html", "manifest.json", "oembed.json")
# How the names of hidden files, editors' locks and macOS's archive folders begin.
LEFTOVERS = (".", "~$", "__MACOSX")


@dataclass(frozen=True)
class PageFile:
    name: str
    language: Language
    path: Path

    @property
    def folder(self) -> str:
        return f"{self.language.folder}/{self.name}/"


def find_pages(settings: Settings, languages: Sequence[Language], warn: Warn) -> list[PageFile]:
    """The pages in every language, built or not, sorted by name."""
    published = settings.copy_of or settings
    untagged = language_of(published.written_in or published.default_language)
    folder = settings.root / FOLDER
    found: dict[tuple[str, str], PageFile] = {}
    tagged: set[Path] = set()
    for path in _markdown_files(folder, warn):
        name, language = name_and_language(PurePosixPath(path.relative_to(folder).as_posix()))
        _check_name(name, path)
        page = PageFile(name, language or untagged, path)
        if language:
            tagged.add(path)
        other = found.setdefault((name, page.language.tag), page)
        if other != page:
            twin = other.path.relative_to(folder).as_posix()
            cause = f"this file and {twin} are both the page {page.folder}. Keep one of the two."
            raise BuildError(cause, path, 1)

    pages = [found[key] for key in sorted(found)]
    names = {page.name for page in pages}
    built = {page.name for page in pages if page.language in languages}
    for page in pages:
        if page.path in tagged:
            doubt = _why_never_built(page.language, settings, languages)
        else:
            doubt = _mistaken_language(page.name, names)
        if not (doubt or page.name in built or settings.copy_of):
            doubt = _why_lost(page, page.path in tagged)
        if doubt:
            warn(located(doubt, page.path))
    return pages


def _markdown_files(folder: Path, warn: Warn) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if any(part.startswith(LEFTOVERS) for part in inside.parts):
            continue
        if path.is_symlink() and not path.is_file():
            warn(located("this link leads to no single file, so it is not read.", path))
        elif is_markdown(path.name) and path.is_file():
            if not is_utf8(str(inside)):
                raise BuildError("this name is not UTF-8, so it has no address. Rename it.", path)
            yield path
        elif is_markdown(path.stem) and path.suffix.lower() in (".txt", ".rtf"):
            warn(located(f"this is not read. Save it as plain text, named {path.stem}.", path))


def _check_name(name: str, path: Path) -> None:
    parts = name.split("/")
    if not all(parts):
        raise BuildError("a page's name needs a letter or a digit. Rename it.", path, 1)
    if name in FOLDER_PAGES:
        cause = "the front page is the game's. Add to it in templates/page.html, or rename this."
        raise BuildError(cause, path, 1)
    if name in BUILT_PAGES or any(part in BUILT_FILES for part in parts):
        raise BuildError(f'the site keeps the name "{name}" for itself. Rename the file.', path, 1)


def _why_never_built(
    language: Language, settings: Settings, languages: Sequence[Language]
) -> str | None:
    """Leaving out a language that the site could have is a choice, and no mistake."""
    if language in languages or language.tag in SHIPPED or settings.copy_of:
        return None
    kin = " or ".join(variants_of(language, languages))
    cause = f"this is not built, since the site is not in {language.tag} ({language.name})."
    if kin:
        return f"{cause} Did you mean {kin}?"
    if settings.languages is None:
        return f"{cause} To add it, run: pencil-mines messages add {language.tag}"
    return None


def _why_lost(page: PageFile, is_tagged: bool) -> str:
    """The last word of how.to.md is a language's tag."""
    cause = (
        f"this page is in {page.language.tag} ({page.language.name}), "
        "which the build's languages leave out, so the site lacks it."
    )
    if not is_tagged:
        return f"{cause} If it is in another language, set default_language."
    ending = page.path.stem.rpartition(".")[2]
    return f'{cause} If ".{ending}" names no language here, write "-{ending}".'


def _mistaken_language(name: str, names: Collection[str]) -> str | None:
    """Both about.jp.md and de/about.md were probably meant to translate about.md."""
    stem, _, ending = name.rpartition(".")
    if stem in names and LIKE_A_TAG.fullmatch(ending):
        try:
            language_of(ending)
        except BuildError as error:
            return f"this is a page of its own, and no translation: {error.cause}"
    top, _, rest = name.partition("/")
    if rest in names and (language := language_named(top)):
        return f"this is a page of its own. To translate {rest}, name it {rest}.{language.tag}.md."
    return None
