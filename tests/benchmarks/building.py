"""How long a build takes: in full, in the preview, and with ten times the pages or languages."""

import io
import os
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from babel import localedata

from pencil_mines_builder.languages import SHIPPED, language_of
from pencil_mines_builder.output.writing import write_file
from pencil_mines_builder.preview.server import BUILD_ID_PATH
from pencil_mines_builder.resources import PACKAGE, shipped
from tests.benchmarks.report import show

COMMAND = [sys.executable, "-m", "pencil_mines_builder"]
BASE_URL = ["--base-url", "https://example.org/mines/"]
GERMAN = Path("de/LC_MESSAGES/messages.po")
FIRST_RELEASE = "2969364"
ARTICLE = "# Page {number}\n\n" + "A paragraph with a [link](../easy/) and *some* words.\n\n" * 40


def full_build(folder, command=COMMAND):
    """Seconds, peak megabytes and pages of a new process that builds into an empty folder, cold."""
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryDirectory() as home:
        no_cache = os.environ | {"HOME": home, "XDG_CACHE_HOME": home}
        started = time.perf_counter()
        command = [*command, "build", "--out", out, *BASE_URL]
        process = subprocess.Popen(command, cwd=folder, env=no_cache, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        pages = len(list(Path(out).rglob("index.html")))
    if status:
        raise RuntimeError("the build failed")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), pages


def unpack_first_release(folder):
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=PACKAGE.parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)


def preview_rebuilds(folder, path, versions):
    """Seconds from saving each version of a file to the new site's being served."""
    command = [*COMMAND, "serve", "--port", "0", *BASE_URL]
    write_file(folder / path, versions[0].encode())
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("Serving")).split()[1]
            build_id = address.removesuffix("/mines/") + BUILD_ID_PATH
            for version in versions[1:]:
                before = fetch(build_id)
                write_file(folder / path, version.encode())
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


def add_pages(folder, count):
    """Pages in every language, each listed in the footer."""
    for number in range(count):
        name, tag = f"page-{number // len(SHIPPED)}", SHIPPED[number % len(SHIPPED)]
        write_file(folder / f"pages/{name}.{tag}.md", ARTICLE.format(number=number).encode())


def against_the_first_release(scratch):
    now, first = scratch / "now", scratch / "first"
    now.mkdir()
    unpack_first_release(first)
    its_command = [sys.executable, "-m", "site_builder"]
    runs = [(*full_build(now), *full_build(first, its_command)) for _ in range(3)]
    seconds, memory, pages, before, _, had = map(statistics.median, zip(*runs, strict=True))
    figure = f"{pages} pages {seconds:.1f} s, {had} pages {before:.1f} s, {seconds / before:.2f} ×"
    show(f"Full cold build, against {FIRST_RELEASE}", figure, seconds / before, 3)
    return seconds, memory, pages


def previews(scratch, full_seconds):
    catalog = (shipped("locales") / GERMAN).read_text("utf-8")
    edits = [re.sub(r'msgstr "(?=\w)', f'msgstr "{n} ', catalog, count=1) for n in range(8)]
    seconds = statistics.median(preview_rebuilds(scratch / "catalog", "locales" / GERMAN, edits))
    share = seconds / full_seconds
    show("Preview after a catalog edit", f"{seconds:.2f} s, {share:.2f} ×", share, 0.1)
    for part, text in (("text", "# About\n\nEdit {}"), ("title", "# About {}\n\nText")):
        edits = [text.format(number) for number in range(8)]
        seconds = statistics.median(preview_rebuilds(scratch / part, "pages/about.md", edits))
        show(f"Preview after editing a page's {part}", f"{seconds:.2f} s", seconds, 1)


def run():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        seconds, memory, pages = against_the_first_release(scratch)
        previews(scratch, seconds)
        add_pages(scratch / "pages", 9 * pages)
        add_languages(scratch / "languages", 9 * len(SHIPPED))
        for what in ("pages", "languages"):
            more_seconds, more_memory, _ = full_build(scratch / what)
            slower, larger = more_seconds / seconds, more_memory / memory
            show(f"Ten times the {what}: time", f"{more_seconds:.1f} s, {slower:.1f} ×", slower, 10)
            show(
                f"Ten times the {what}: memory", f"{more_memory:.0f} MB, {larger:.1f} ×", larger, 10
            )
