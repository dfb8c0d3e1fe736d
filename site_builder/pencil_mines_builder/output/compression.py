"""The .br and .gz copies that a web server can send as they are."""

import gzip
import io
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

import brotli

TEXT = (".html", ".css", ".js", ".mjs", ".json", ".webmanifest", ".svg", ".xml", ".txt")


def precompressed(site: Mapping[str, bytes]) -> dict[str, bytes]:
    """A copy of each text file in each encoding that makes it smaller."""
    # Both libraries let other threads run. The largest file starts first, so that none ends late.
    names = sorted((name for name in site if name.endswith(TEXT)), key=lambda n: -len(site[n]))
    with ThreadPoolExecutor() as pool:
        copies = pool.map(lambda name: copies_of(name, site[name]), names)
        return {name: data for pair in copies for name, data in pair.items() if name not in site}


def copies_of(name: str, data: bytes) -> dict[str, bytes]:
    # Pages are many and small: the top quality would more than double their time, to save 3%.
    quality = 10 if name.endswith(".html") else 11
    copies = {f"{name}.br": brotli.compress(data, quality=quality), f"{name}.gz": gzipped(data)}
    return {name: copy for name, copy in copies.items() if len(copy) < len(data)}


def gzipped(data: bytes) -> bytes:
    # gzip.compress would name the operating system in the header, on some versions of Python.
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(data)
    return packed.getvalue()
