"""The .br and .gz copies that a web server can send as they are."""

import gzip
import io
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

import brotli

from pencil_mines_builder.content import Content, DiskFile, bytes_of, size_of

TEXT = (".html", ".css", ".js", ".mjs", ".json", ".webmanifest", ".svg", ".xml", ".txt")
LARGEST = 32_000_000  # bytes; a file and its copies are held in memory


def precompressed(site: Mapping[str, Content]) -> dict[str, bytes]:
    """A copy of each text file in each encoding that makes it smaller."""
    names = [name for name in site if name.endswith(TEXT) and size_of(site[name]) <= LARGEST]
    # Both libraries let other threads run. The largest file starts first, so that none ends late.
    names.sort(key=lambda name: -size_of(site[name]))
    with ThreadPoolExecutor() as pool:
        copies = pool.map(lambda name: copies_of(name, site[name]), names)
        return {name: data for pair in copies for name, data in pair.items() if name not in site}


def copies_of(name: str, content: Content) -> dict[str, bytes]:
    data = bytes_of(content)
    with_brotli = brotli.compress(data, quality=brotli_quality(name, content))
    copies = {f"{name}.br": with_brotli, f"{name}.gz": gzipped(data)}
    return {name: copy for name, copy in copies.items() if len(copy) < len(data)}


def brotli_quality(name: str, content: Content) -> int:
    """The top quality takes seconds a megabyte, and a publisher may add any number of those."""
    if isinstance(content, DiskFile):
        return 5
    if not name.endswith(".html"):
        return 11
    # Pages are many. From 5 to 10 saves 12% in 25 times as long, which only the front pages and
    # the frames are worth. The top quality would double that time again, to save 3%.
    return 10 if name.count("/") < 2 or name.endswith("/embed/index.html") else 5


def gzipped(data: bytes) -> bytes:
    # gzip.compress would name the operating system in the header, on some versions of Python.
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(data)
    return packed.getvalue()
