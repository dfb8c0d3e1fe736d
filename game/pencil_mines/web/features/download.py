"""Hands the player a file."""

from browser import document, window

from pencil_mines.web.page import DATA, to_js

CAN_DOWNLOAD = not (DATA["embed"] and window.origin == "null")  # a sandboxed frame may not
KEPT_MS = 60_000


def download(name: str, text: str) -> None:
    url = window.URL.createObjectURL(window.Blob.new(to_js([text]), to_js({"type": "text/plain"})))
    link = document.createElement("a")
    link.href, link.download = url, name
    link.click()
    window.setTimeout(lambda: window.URL.revokeObjectURL(url), KEPT_MS)
