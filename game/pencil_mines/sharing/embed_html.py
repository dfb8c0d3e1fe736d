"""The HTML that the embed codes of a game, a lesson and a replay are made of."""

Attributes = list[tuple[str, str]]

ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def frame_html(
    address: str, title: str, width: str, height: int, style: str, more: "Attributes | None" = None
) -> str:
    first = [("src", address), ("title", title), ("width", width)]
    last = [("height", str(height)), ("loading", "lazy"), ("style", style)]
    return _element("iframe", first + (more or []) + last)


def link_html(page_url: str, site_name: str) -> str:
    return _element("a", [("href", page_url), ("rel", "nofollow")], site_name)


def frame_block(frame: str, link: str) -> str:
    """A frame and the text link, which need no script on the blogger's page."""
    return _block(f"{frame}<p>{link}</p>")


def widget_block(widget_url: str, attributes: Attributes) -> str:
    """The element that sizes itself, and its script. It puts the text link under the game."""
    script = _element("script", [("src", widget_url), ("defer", "defer")])
    return _block(script + _element("pencil-mines", attributes))


def _block(code: str) -> str:
    """Themes keep only blocks in the text column, and editors turn a new line into a break."""
    return f"<div>{code}</div>"


def _element(name: str, attributes: Attributes, text: str = "") -> str:
    written = "".join(f' {key}="{_escaped(value)}"' for key, value in attributes)
    return f"<{name}{written}>{_escaped(text)}</{name}>"


def _escaped(text: str) -> str:
    return "".join(ENTITIES.get(character, character) for character in text)
