"""Serves a site from memory on 127.0.0.1, with pages that reload when it is replaced."""

import html
import mimetypes
import secrets
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from pencil_mines_builder.content import Content, bytes_of, open_content, size_of
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.pages.policy import PREVIEW_PATH

BUILD_ID_PATH = f"{PREVIEW_PATH}build-id"
RELOADER_PATH = f"{PREVIEW_PATH}reload.js"

# A file of its own, since the pages' policy allows no inline script. It polls, because an open
# stream in each tab would use up the browser's six connections. Frames go with their page.
RELOADER = f"""\
(async ({{ build }}) => {{
  if (window !== top) return;
  const latest = () => fetch("{BUILD_ID_PATH}").then((reply) => reply.text(), () => build);
  while ((await latest()) === build) await new Promise((wake) => setTimeout(wake, 300));
  location.reload();
}})(document.currentScript.dataset);
"""
# Stands in for the site's worker, and caches nothing. If a real one was left at this address,
# this takes over its pages, which came from its cache, and loads them afresh.
IDLE_WORKER = """\
oninstall = () => skipWaiting();
onactivate = async () => (await clients.matchAll()).forEach((page) => page.navigate(page.url));
"""
NOTICE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{heading}</title>
<body style="max-width: 50em; margin: 3em auto; padding: 0 1em; font-family: system-ui">
<h1>{heading}</h1>
<pre style="white-space: pre-wrap">{detail}</pre>
<p>This page reloads by itself.</p>
</body>
"""
# Python's own table, since on Windows the system's may call a script plain text.
TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class BuildResult:
    """The outcome of one build: its files, and the path that they are served under."""

    files: Mapping[str, Content] = field(default_factory=dict)
    prefix: str = "/"
    notice: tuple[str, str] | None = None  # a heading and its detail, shown in place of each page
    id: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True)
class Reply:
    status: HTTPStatus
    body: Content = b""
    suffix: str = ".html"
    location: str | None = None


def reply_to(target: str, result: BuildResult) -> Reply:
    raw_path, mark, query = target.partition("?")
    path, prefix = unquote(raw_path), unquote(result.prefix)
    if path == BUILD_ID_PATH:
        return Reply(HTTPStatus.OK, result.id.encode(), ".txt")
    if path == RELOADER_PATH:
        return Reply(HTTPStatus.OK, RELOADER.encode(), ".js")
    if path == f"{prefix}sw.js":
        return Reply(HTTPStatus.OK, IDLE_WORKER.encode(), ".js")
    if not path.startswith(prefix):
        if path.endswith("/") or f"{path}/" == prefix:
            return Reply(HTTPStatus.FOUND, location=result.prefix + mark + query)
        return Reply(HTTPStatus.NOT_FOUND, f"The site is under {prefix}".encode(), ".txt")

    name = path.removeprefix(prefix) + ("index.html" if path.endswith("/") else "")
    if f"{name}/index.html" in result.files:
        return Reply(HTTPStatus.FOUND, location=f"{quote(path)}/{mark}{query}")
    suffix = PurePosixPath(name).suffix.lower()
    if name in result.files and suffix != ".html":
        return Reply(HTTPStatus.OK, result.files[name], suffix)
    status, page = page_for(name, result)
    return Reply(status, with_reloader(bytes_of(page), result))


def page_for(name: str, result: BuildResult) -> tuple[HTTPStatus, Content]:
    if result.notice:
        heading, detail = map(html.escape, result.notice)
        page = NOTICE.format(heading=heading, detail=detail)
        return HTTPStatus.SERVICE_UNAVAILABLE, page.encode(errors="backslashreplace")
    if name in result.files:
        return HTTPStatus.OK, result.files[name]
    return HTTPStatus.NOT_FOUND, result.files.get("404.html", b"Not found")


def with_reloader(page: bytes, result: BuildResult) -> bytes:
    tag = f'<script src="{RELOADER_PATH}" data-build="{result.id}"></script>'
    before, end, after = page.rpartition(b"</body>") if b"</body>" in page else (page, b"", b"")
    return before + tag.encode() + end + after


class Server(ThreadingHTTPServer):
    # On Windows, this option would let a second preview take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        self.result = BuildResult(notice=("Building the site", ""))
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            cause = f"cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise BuildError(cause) from error

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A page that reloads hangs up on whatever it was fetching. A file that has gone since the
        # last build is a BuildError, and the next build is on its way.
        if not isinstance(sys.exception(), ConnectionError | BuildError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        reply = reply_to(self.path, self.server.result)
        kind = TYPES.get(reply.suffix, "application/octet-stream")
        self.send_response(reply.status)
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.send_header("Content-Length", str(size_of(reply.body)))
        self.send_header("Cache-Control", "no-store")
        if reply.location:
            self.send_header("Location", reply.location)
        self.end_headers()
        if self.command == "GET":
            with open_content(reply.body) as body:
                shutil.copyfileobj(body, self.wfile)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: they would bury the warnings."""
