"""Serves a site, and builds it again after each edit."""

import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from pencil_mines_builder import reporter
from pencil_mines_builder.build import build
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.decoding import is_utf8
from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.pages import policy
from pencil_mines_builder.preview.changes import changes
from pencil_mines_builder.preview.server import BuildResult, Server
from pencil_mines_builder.resources import shipped_sources


def preview(load: Callable[[], Settings], sources: Sequence[Path], port: int) -> None:
    """Serve until interrupted."""
    watched = list(sources)
    if not is_utf8(str(sources[0])):
        reporter.warn(located("this path is not UTF-8, so edits go unnoticed.", str(sources[0])))
    if any(path in sources for path in shipped_sources()):  # this is the project's own checkout
        watched.append(sources[0].parent / "game")
    with Server(port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = None
        try:
            for _ in changes(watched):
                server.result = rebuild(load, server)
                if address != server.origin + server.result.prefix:
                    address = server.origin + server.result.prefix
                    reporter.say(f"Serving {address} (Ctrl+C stops)")
        finally:
            server.shutdown()


def rebuild(load: Callable[[], Settings], server: Server) -> BuildResult:
    started = time.perf_counter()
    try:
        settings = previewed(load(), server.origin)
        with reporter.warnings() as warn, reporter.progress("Building") as step:
            files = build(settings, warn, step)
    except Exception as error:  # no edit, however broken, ends the preview
        problem = str(error) if isinstance(error, BuildError | OSError) else traceback.format_exc()
        reporter.fail(problem)
        return BuildResult(server.result.files, server.result.prefix, ("The build failed", problem))
    reporter.say(f"Built in {time.perf_counter() - started:.2f} s.")
    return BuildResult(files, urlsplit(settings.base_url or "/").path)


def previewed(settings: Settings, origin: str) -> Settings:
    """Absolute links stay in the preview, and the policy lets in the reloader but nothing more."""
    if settings.base_url:
        settings = replace(settings, base_url=origin + urlsplit(settings.base_url).path)
    if settings.csp is None:
        return settings
    csp = dict(settings.csp)
    csp["script-src"] = (*csp.get("script-src", ()), policy.RELOADER)
    csp["connect-src"] = (*csp.get("connect-src", csp.get("default-src", ())), policy.RELOADER)
    return replace(settings, csp=csp)
