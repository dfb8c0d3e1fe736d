"""Reads a publisher's pages/ folder, from the files' names to each page's HTML."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import Files
from pencil_mines_builder.errors import Warn
from pencil_mines_builder.languages import SHIPPED, Language, language_of
from pencil_mines_builder.own_pages.document import Document, parse_document, read_limited
from pencil_mines_builder.own_pages.finding import PageFile, find_pages
from pencil_mines_builder.own_pages.front_matter import Menu
from pencil_mines_builder.own_pages.linked_files import LinkedFiles
from pencil_mines_builder.own_pages.linking import Destinations, Linker, SiteLink
from pencil_mines_builder.own_pages.versions import Versions


@dataclass(frozen=True)
class OwnPage:
    name: str  # "about", or "guides/openings"; in any script
    language: Language
    path: Path
    folder: str  # "de/about/"
    title: str
    description: str
    menu: Menu
    body: Markup  # holds one h1; its links are relative to `folder`
    has_game: bool
    has_lesson: bool
    text: str  # its Markdown, on the lines that it has in the file


@dataclass(frozen=True)
class OwnPages:
    pages: list[OwnPage]  # those in this build's languages, by name
    files: Files  # what they show and link to
    _published: Mapping[PageFile, OwnPage]  # in a packed page, also those that it links to
    _versions: Versions
    _site_links: Sequence[SiteLink]

    @property
    def names(self) -> list[str]:
        """Of every page that `version` can find, sorted."""
        return sorted(self._versions.names)

    def version(self, name: str, language: Language) -> OwnPage | None:
        """That language's own, or else the default language's, or else any."""
        page = self._versions.nearest(name, language)
        return self._published[page] if page else None

    def check_links(self, built: Collection[str]) -> None:
        """Raises for the first link to a path that the finished site lacks."""
        paths = set(built)
        for link in self._site_links:
            if link.site_path not in paths:
                raise link.error(paths)


def read_own_pages(settings: Settings, languages: Sequence[Language], warn: Warn) -> OwnPages:
    default = language_of((settings.copy_of or settings).default_language)
    tags = _published_tags(settings, languages)
    found = find_pages(settings, languages, warn)
    read = _documents(settings.root, _wanted(found, tags, settings.copy_of))
    documents = {page: each for page, each in read.items() if not each.front_matter.is_draft}
    for document in documents.values():
        for warning in document.warnings:
            warn(warning)

    destinations = Destinations(
        settings=settings,
        language_folders={tag.lower() for tag in tags},
        documents=documents,
        built=Versions(documents, default),
        left_out=Versions((page for page in found if page not in read), default),
        drafts={page.name for page in read if page not in documents},
        files=LinkedFiles(settings.root),
    )
    linkers = {page: Linker(page, destinations) for page in documents}
    pages = {page: _page(page, linkers[page], destinations, default) for page in documents}
    in_build = {language.tag for language in languages}
    return OwnPages(
        [page for page in pages.values() if page.language.tag in in_build],
        destinations.files.published,
        pages,
        destinations.built,
        [link for linker in linkers.values() for link in linker.site_links],
    )


def _wanted(
    found: Sequence[PageFile], tags: Collection[str], site: Settings | None
) -> list[PageFile]:
    """A packed page also links to what its `site` has only in other languages."""
    names = {page.name for page in found if page.language.tag in tags}
    others = (site.languages or SHIPPED) if site else ()
    return [page for page in found if page.language.tag in (tags if page.name in names else others)]


def _published_tags(settings: Settings, languages: Sequence[Language]) -> set[str]:
    """A packed page links to the site that it copies, which may have other languages."""
    tags = {language.tag for language in languages}
    if (site := settings.copy_of) is None:
        return tags
    return tags.intersection(site.languages or tags) | {site.default_language}


def _documents(root: Path, pages: Sequence[PageFile]) -> dict[PageFile, Document]:
    """A preview parses only the files that have changed since its last build."""
    parsed = _parsed_in(root)
    for page in pages:
        data = read_limited(page.path)
        if page.path not in parsed or parsed[page.path][0] != data:
            parsed[page.path] = data, parse_document(data, page.path)
    return {page: parsed[page.path][1] for page in pages}


@lru_cache(maxsize=2)
def _parsed_in(root: Path) -> dict[Path, tuple[bytes, Document]]:
    return {}


def _page(page: PageFile, linker: Linker, to: Destinations, default: Language) -> OwnPage:
    document = to.documents[page]
    original = to.documents[to.built.own_or_default(page.name, default) or page]
    title = document.title or _title_from_name(page)
    heading = "" if document.has_main_heading else Markup("<h1>{}</h1>\n").format(title)
    body = heading + Markup(linker.html())
    return OwnPage(
        name=page.name,
        language=page.language,
        path=page.path,
        folder=page.folder,
        title=title,
        description=document.front_matter.description or document.lead or title,
        menu=document.front_matter.menu or original.front_matter.menu or "footer",
        body=Markup(body),
        has_game=bool(document.levels),
        text=document.markdown,
        has_lesson=bool(document.lessons),
    )


def _title_from_name(page: PageFile) -> str:
    words = page.name.rpartition("/")[2].replace("-", " ").replace("_", " ")
    return words.capitalize()
