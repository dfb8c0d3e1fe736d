"""Which language's version of a page a reader is sent to."""

from collections import defaultdict
from collections.abc import Iterable

from pencil_mines_builder.languages import Language
from pencil_mines_builder.own_pages.finding import PageFile


class Versions:
    def __init__(self, pages: Iterable[PageFile], default: Language) -> None:
        self._default = default
        self._by_name: dict[str, dict[str, PageFile]] = defaultdict(dict)
        for page in pages:
            self._by_name[page.name][page.language.tag] = page

    @property
    def names(self) -> Iterable[str]:
        return self._by_name.keys()

    def own_or_default(self, name: str, language: Language) -> PageFile | None:
        versions = self._by_name.get(name, {})
        return versions.get(language.tag) or versions.get(self._default.tag)

    def nearest(self, name: str, language: Language) -> PageFile | None:
        others = iter(self._by_name.get(name, {}).values())
        return self.own_or_default(name, language) or next(others, None)
