"""Remembers the results of slow work between builds. Losing any of it costs only time."""

import hashlib
import os
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs
import rjsmin

MOST_ENTRIES = 1000


def recall(inputs: str) -> str | None:
    """What was remembered for these inputs by this very compiler, if it is still whole."""
    key = _key(inputs)
    with suppress(OSError, UnicodeError, RuntimeError):
        checksum, _, result = (cache_folder() / key).read_bytes().decode().partition("\n")
        if checksum == _digest(key + result):
            return result
    return None


def remember(inputs: str, result: str) -> str:
    key = _key(inputs)
    with suppress(OSError, UnicodeError, RuntimeError):
        _store(cache_folder(), key, f"{_digest(key + result)}\n{result}")
    return result


def cache_folder() -> Path:
    chosen = os.environ.get("PENCIL_MINES_CACHE")
    return Path(chosen or platformdirs.user_cache_dir("pencil-mines", appauthor=False)) / "bundle"


def _store(folder: Path, key: str, content: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch) / key
        draft.write_bytes(content.encode())
        draft.replace(folder / key)

    # Only names that this module could have written are ever removed.
    entries = list(folder.glob("[0-9a-f]" * len(key)))
    if len(entries) > MOST_ENTRIES:
        for entry in sorted(entries, key=os.path.getmtime)[: len(entries) // 2]:
            entry.unlink()


def _key(inputs: str) -> str:
    return _digest(_compiler_digest() + inputs)


@cache
def _compiler_digest() -> str:
    here = Path(__file__).parent
    sources = sorted([*here.glob("*.py"), *here.glob("*/*.js")])
    minifier = str(rjsmin.__version__)
    return _digest(minifier + "".join(path.read_text("utf-8") for path in sources))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
