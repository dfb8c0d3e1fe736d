"""Turns the addresses that a writer typed into links that hold wherever the site is."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from markdown_it.common.normalize_url import normalizeLink

from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import SHIPPED, Language
from pencil_mines_builder.links import INDEX, Links
from pencil_mines_builder.own_pages import pictures
from pencil_mines_builder.own_pages.document import ADDRESSES, Document
from pencil_mines_builder.own_pages.finding import FOLDER, PageFile
from pencil_mines_builder.own_pages.game_element import GAME
from pencil_mines_builder.own_pages.headings import LAYOUT_IDS
from pencil_mines_builder.own_pages.linked_files import STATIC, LinkedFiles
from pencil_mines_builder.own_pages.markup import Start
from pencil_mines_builder.own_pages.names import (
    FOLDER_PAGES,
    is_markdown,
    language_named,
    name_and_language,
    slug,
)
from pencil_mines_builder.own_pages.versions import Versions
from pencil_mines_builder.suggestions import did_you_mean

PARTS = re.compile(r"(?P<path>[^?#]*)(?P<query>[^#]*)#?(?P<fragment>.*)", re.DOTALL)
ON_A_DISK = re.compile(r"file:|[a-z]:[\\/]", re.IGNORECASE)
ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
CANDIDATE = re.compile(r"(?<![^\s,])(?!\d+(?:\.\d+)?[wx]\b)[^\s,]\S*?(?=,?(?:\s|$))")  # in srcset
LIKE_A_HOST = re.compile(r"www\.|[\w.-]+\.(com|org|net)(/|$)")


@dataclass(frozen=True)
class Destinations:
    """All that a link may lead to, apart from what the builder makes later."""

    settings: Settings
    language_folders: Collection[str]  # of this build
    documents: Mapping[PageFile, Document]
    built: Versions
    left_out: Versions  # in languages that this build lacks
    drafts: Collection[str]
    files: LinkedFiles


@dataclass(frozen=True)
class SiteLink:
    """A link that can be checked only once the whole site is there."""

    site_path: str
    typed: str
    document: Document

    def error(self, built: Collection[str]) -> BuildError:
        wanted = "/" + self.site_path.removesuffix(INDEX)
        if LIKE_A_HOST.match(self.typed):
            advice = f' Did you mean "https://{self.typed}"?'
        elif re.fullmatch(r"[^/]+@[^/]+\.[a-z]+", self.typed):
            advice = f' Did you mean "mailto:{self.typed}"?'
        else:
            advice = _nearest(wanted, ("/" + path.removesuffix(INDEX) for path in built))
        cause = f'"{self.typed}" leads nowhere: it is no file, and the site has no {wanted}.'
        return BuildError(cause + advice, self.document.path, self.document.line_of(self.typed))


class Linker:
    """Writes one page's HTML, and notes its links into the rest of the site."""

    def __init__(self, page: PageFile, destinations: Destinations) -> None:
        self.site_links: list[SiteLink] = []
        self._games = 0
        self._page, self._to, self._files = page, destinations, destinations.files
        self._document = destinations.documents[page]
        self._links = Links.inside(destinations.settings, page.folder)
        self._source_folder = page.path.parent.relative_to(destinations.settings.root).as_posix()

    def html(self) -> str:
        parts = self._document.parts
        return "".join(part if isinstance(part, str) else str(self._tag(part)) for part in parts)

    def _tag(self, typed: Start) -> Start:
        tag = Start(typed.name, dict(typed.attributes))
        for name, value in typed.attributes.items():
            if name == "srcset":
                tag.attributes[name] = CANDIDATE.sub(
                    lambda found: self._checked(found[0], Start(tag.name), True) or "", value
                )
            elif name in ADDRESSES:
                is_shown = name == "poster" or tag.name == "img"
                url = self._checked(value.strip(), tag, is_shown)
                if url is None:
                    del tag.attributes[name]
                else:
                    tag.attributes[name] = url
        if tag.name == "img":
            tag.attributes.setdefault("loading", "lazy")
        if tag.name == GAME:
            # widget.js would name the slot after the path, which differs in each language.
            self._games += 1
            slot = tag.attributes.get("save-slot") or f"page-{self._page.name}-{self._games}"
            tag.attributes["save-slot"] = slot
        return tag

    def _checked(self, typed: str, tag: Start, is_shown: bool) -> str | None:
        try:
            return self._url(typed, tag, is_shown)
        except BuildError as error:
            if error.path:
                raise
            cause = f'"{typed}" cannot be {"shown" if is_shown else "linked"}: {error.cause}'
            raise BuildError(cause, self._page.path, self._document.line_of(typed)) from None

    def _url(self, typed: str, tag: Start, is_shown: bool) -> str | None:
        """None stands for a language that this build leaves out. The link's text stays."""
        if ON_A_DISK.match(typed):
            raise BuildError("it is on your own disk. Put the file beside the page.")
        if ELSEWHERE.match(typed):
            return typed if typed.startswith("data:") else normalizeLink(typed)
        parts = PARTS.fullmatch(typed)
        assert parts  # the pattern matches any text
        path, fragment = unquote(parts["path"]).replace("\\", "/"), parts["fragment"]
        query = normalizeLink(parts["query"])
        rest = query + normalizeLink(f"#{fragment}" if fragment else "")
        if not typed:
            raise BuildError("the address is empty.")
        if not path:
            return query + (self._anchor(self._page, fragment) or ("" if query else "#"))

        is_from_top = path.startswith("/")
        on_disk = _joined(self._source_folder, path)
        in_site = _joined(self._page.folder, path)
        if is_markdown(path) and not is_shown:
            source = _joined(FOLDER, path.lstrip("/")) if is_from_top else on_disk
            return self._markdown_url(source, query, fragment)

        file = None if is_from_top else self._files.find(on_disk)
        if file := file or self._files.find(STATIC + in_site):
            site_path = self._shown(file, tag) if is_shown else self._linked(file)
            return self._links.file(site_path) + rest
        if _is_outside(on_disk) and (is_shown or posixpath.splitext(path)[1]):
            raise BuildError("it is outside the site's folder. Put the file beside the page.")
        if is_shown:
            missing = STATIC + in_site if is_from_top else on_disk
            advice = _nearest(posixpath.basename(missing), self._files.beside(missing))
            raise BuildError(f"there is no file {missing}.{advice}")
        return self._in_site(in_site, typed, query, fragment)

    def _shown(self, file: Path, tag: Start) -> str:
        site_path, picture = self._files.add_picture(file)
        if not picture.can_be_shown:
            raise BuildError("browsers cannot read it. Save it as PNG, JPEG, WebP, GIF or SVG.")
        if picture.size and tag.name == "img":
            tag.attributes |= pictures.size_attributes(picture.size, tag.attributes)
        return site_path

    def _linked(self, file: Path) -> str:
        is_static = file.is_relative_to(self._to.settings.root / STATIC)
        if file.suffix.lower() in pictures.SUFFIXES and not is_static:
            return self._files.add_picture(file)[0]
        return self._files.add_download(file)

    def _markdown_url(self, path: str, query: str, fragment: str) -> str | None:
        if not path.startswith(f"{FOLDER}/"):
            raise BuildError(f"only the Markdown files in {FOLDER}/ are pages.")
        name, language = name_and_language(PurePosixPath(path).relative_to(FOLDER))
        url = self._page_url(name, language or self._page.language, query, fragment)
        if url or name in self._to.left_out.names:
            return url
        if name in self._to.drafts:
            raise BuildError("that page is a draft.")
        if name in FOLDER_PAGES:
            raise BuildError('the front page has no Markdown file. Link to "/".')
        advice = _nearest(f"{name}.md", (f"{each}.md" for each in self._to.built.names))
        raise BuildError(f"there is no page {path}.{advice}")

    def _in_site(self, path: str, typed: str, query: str, fragment: str) -> str | None:
        if _is_outside(path):
            raise BuildError("it leads out of the site. Give the whole address, with https://.")
        top, _, name = f"/{path}".removesuffix(f"/{INDEX}").removeprefix("/").partition("/")
        if language := language_named(top):
            top = language.folder
            if url := self._page_url(unicodedata.normalize("NFC", name), language, query, fragment):
                return url
            is_left_out = top not in self._to.language_folders and language.tag in SHIPPED
            if is_left_out or name in self._to.left_out.names:
                return None
        place = f"{top}/{name}".strip("/")
        if posixpath.splitext(place)[1] and not self._files.find(f"{STATIC}{place}/{INDEX}"):
            site_path, url = place, self._links.file(place)
        else:
            folder = f"{place}/".lstrip("/")
            site_path, url = folder + INDEX, self._links.folder(folder)
        self.site_links.append(SiteLink(site_path, typed, self._document))
        return url + query + normalizeLink(f"#{fragment}" if fragment else "")

    def _page_url(self, name: str, language: Language, query: str, fragment: str) -> str | None:
        page = self._to.built.nearest(name, language)
        if not page:
            return None
        meant = self._to.left_out.nearest(name, language)
        is_stand_in = bool(meant and meant.language == language)
        return self._links.folder(page.folder) + query + self._anchor(page, fragment, is_stand_in)

    def _anchor(self, page: PageFile, fragment: str, is_stand_in: bool = False) -> str:
        """A page that stands in for a version that is not built may lack that one's headings."""
        anchors, wanted = self._to.documents[page].anchors, unquote(fragment)
        found = anchors.get(wanted) or anchors.get(slug(wanted))
        if found or wanted in ("top", *LAYOUT_IDS) or wanted.startswith(":~:"):
            return "#" + (quote(found) if found else normalizeLink(fragment))
        if not wanted or is_stand_in:
            return ""
        advice = _nearest(f"#{wanted}", (f"#{each}" for each in anchors))
        advice = advice or f" To give a heading that name, end it with {{#{wanted}}}."
        raise BuildError(f"{page.path.name} has no such heading.{advice}")


def _joined(folder: str, path: str) -> str:
    """A leading slash stands for the top."""
    joined = posixpath.normpath(path.lstrip("/") if path.startswith("/") else f"{folder}/{path}")
    return "" if joined == "." else joined


def _is_outside(path: str) -> bool:
    return path.partition("/")[0] == ".."


def _nearest(typed: str, choices: Iterable[str]) -> str:
    return did_you_mean(typed, choices, cutoff=0.75)
