"""How long a build takes: in full, in the preview, and with ten times the languages."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from babel import localedata

from pencil_mines_builder.languages import SHIPPED, language_of
from pencil_mines_builder.output.writing import write_file
from pencil_mines_builder.preview.server import BUILD_ID_PATH
from pencil_mines_builder.resources import shipped
from tests.benchmarks.report import show

COMMAND = [sys.executable, "-m", "pencil_mines_builder"]
BASE_URL = ["--base-url", "https://example.org/mines/"]
GERMAN = Path("de/LC_MESSAGES/messages.po")


def full_build(folder):
    """Seconds and peak megabytes of a new process that builds into an empty folder, cold."""
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryDirectory() as home:
        no_cache = os.environ | {"HOME": home, "XDG_CACHE_HOME": home}
        started = time.perf_counter()
        command = [*COMMAND, "build", "--out", out, *BASE_URL]
        process = subprocess.Popen(command, cwd=folder, env=no_cache, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    if status:
        raise RuntimeError("the build failed")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def preview_rebuilds(folder, edits=7):
    """Seconds from saving a whole catalog, with one text changed, to its being served."""
    catalog = (shipped("locales") / GERMAN).read_text("utf-8")
    command = [*COMMAND, "serve", "--port", "0", *BASE_URL]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("Serving")).split()[1]
            build_id = address.removesuffix("/mines/") + BUILD_ID_PATH
            for edit in range(edits):
                edited = re.sub(r'msgstr "(?=\w)', f'msgstr "{edit} ', catalog, count=1)
                before = fetch(build_id)
                write_file(folder / "locales" / GERMAN, edited.encode())
                started = time.perf_counter()
                while fetch(build_id) == before:
                    time.sleep(0.02)
                yield time.perf_counter() - started
                fetch(address)  # raises if the build failed
        finally:
            process.kill()


def fetch(url):
    with urlopen(url) as reply:
        return reply.read()


def add_languages(folder, count):
    """Further languages, each with a copy of one of the shipped catalogs."""
    catalogs = sorted(shipped("locales").glob("*/LC_MESSAGES/messages.po"))
    known = {language_of(name).tag for name in localedata.locale_identifiers() if name.isalpha()}
    for number, tag in enumerate(sorted(known - set(SHIPPED))[:count]):
        text = catalogs[number % len(catalogs)].read_text("utf-8")
        text = re.sub(r'"Language: [^\\]*', f'"Language: {tag}', text)
        write_file(folder / "locales" / tag / "LC_MESSAGES/messages.po", text.encode())


def run():
    with tempfile.TemporaryDirectory() as scratch:
        plain, edited, large = folders = [Path(scratch, name) for name in "abc"]
        for folder in folders:
            folder.mkdir()
        seconds, memory = map(statistics.median, zip(*map(full_build, [plain] * 3), strict=True))
        show(f"Full cold build, {len(SHIPPED)} languages", f"{seconds:.1f} s", seconds, 10)

        rebuild = statistics.median(preview_rebuilds(edited))
        share = rebuild / seconds
        show("Preview after a catalog edit", f"{rebuild:.2f} s, {share:.2f} ×", share, 0.1)

        add_languages(large, 9 * len(SHIPPED))
        more_seconds, more_memory = full_build(large)
        slower, larger = more_seconds / seconds, more_memory / memory
        show("Ten times the languages: time", f"{more_seconds:.1f} s, {slower:.1f} ×", slower, 10)
        show("Ten times the languages: memory", f"{more_memory:.0f} MB, {larger:.1f} ×", larger, 10)
