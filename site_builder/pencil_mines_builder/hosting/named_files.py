"""Finds the files that a page names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import quote

ENDING = 4  # bytes, as in ".png"


class FileFinder:
    """Searches a page once for each ending, such as ".png", however many files end that way.

    >>> FileFinder(["a b.png", "c.png", "d.css"]).named_in(b'<img src="../a%20b.png"> d.css')
    ['a b.png', 'd.css']
    """

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = {url.encode(): path for path in paths for url in (path, quote(path))}
        self._lengths: dict[bytes, set[int]] = defaultdict(set)
        for url in self._paths:
            self._lengths[url[-ENDING:]].add(len(url))

    def named_in(self, page: bytes) -> list[str]:
        candidates = {
            page[end - length : end]
            for ending, lengths in self._lengths.items()
            for end in _ends_of(ending, page)
            for length in lengths
        }
        return sorted({self._paths[url] for url in candidates if url in self._paths})


def _ends_of(part: bytes, page: bytes) -> Iterator[int]:
    start = page.find(part)
    while start >= 0:
        yield start + len(part)
        start = page.find(part, start + 1)
