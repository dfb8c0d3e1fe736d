"""Hands the player a file."""

from browser import document, window

from pencil_mines.web.page import DATA, to_js

CAN_DOWNLOAD = not (DATA["embed"] and window.origin == "null")  # a sandboxed frame may not
KEPT_MS = 60_000


def download(name: str, content: "str | list[int]") -> None:
    """A list holds bytes."""
    if isinstance(content, str):
        blob = window.Blob.new(to_js([content]), to_js({"type": "text/plain"}))
    else:
        blob = window.Blob.new([window.Uint8Array.new(to_js(content))])
    url = window.URL.createObjectURL(blob)
    link = document.createElement("a")
    link.href, link.download = url, name
    link.click()
    window.setTimeout(lambda: window.URL.revokeObjectURL(url), KEPT_MS)
