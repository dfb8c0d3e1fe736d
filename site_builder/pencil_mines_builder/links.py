"""Where each page lies in the site, and how one page links to another."""

from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.languages import Language

INDEX = "index.html"
WIDGET = "widget.js"


def page_folder(language: Language) -> str:
    return f"{language.folder}/"


def embed_folder(language: Language) -> str:
    return f"{language.folder}/embed/"


def lesson_frame_folder(language: Language) -> str:
    """widget.js and to-lesson.js find it by this name too."""
    return f"{embed_folder(language)}lesson/"


def manifest_path(language: Language) -> str:
    return f"{language.folder}/manifest.json"


def base_path(settings: Settings) -> str:
    """The site's path on its host, such as ``/mines/``."""
    return urlsplit(settings.base_url or "/").path


@dataclass(frozen=True)
class Links:
    """URLs as they are written in one place."""

    settings: Settings
    prefix: str  # leads from that place to the site's root

    @classmethod
    def inside(cls, settings: Settings, folder: str) -> "Links":
        """Relative links, which work at any path and from disk."""
        return cls(settings, "../" * folder.count("/"))

    @property
    def public(self) -> "Links":
        """Links for use away from the site: absolute, if the base URL is known."""
        return Links(self.settings, self.settings.base_url or self.prefix)

    @property
    def root(self) -> str:
        return self.prefix or "./"

    def file(self, path: str) -> str:
        return self.prefix + quote(path)

    def page(self, language: Language) -> str:
        """A language's canonical page. The default language's is at the root."""
        is_default = language.tag == self.settings.default_language
        return self.folder("" if is_default else page_folder(language))

    def embed(self, language: Language) -> str:
        return self.folder(embed_folder(language))

    def folder(self, folder: str) -> str:
        # Without a base URL the site may be on a disk or a zip host, where folders do not open.
        return self.file(folder if self.settings.base_url else folder + INDEX) or self.root
