"""Makes one well-formed <pencil-mines> of each way that people put the game in a page."""

import html
import re
from urllib.parse import parse_qsl

from markdown_it.rules_block import StateBlock

GAME = "pencil-mines"
MOST_LINES = 30  # of one element that stands alone

# It may be closed, self-closed or left open.
ELEMENT = (
    rf"<{GAME}(?P<attributes>(?:\s[^<>]*?)?)/?>"
    rf"(?:(?P<content>(?:(?!<{GAME}).)*?)</{GAME}\s*>)?"
)
# The two forms of the site's embed code. The page has widget.js already, and its policy would
# block the frame's style.
SCRIPT = r"<script (?=[^<>]*\bwidget\.js\b)[^<>]*>\s*</script>\s*"
FRAME_CODE = re.compile(
    r'<div><iframe src="[^"<>]*?(?P<language>[a-z0-9-]{2,20})/embed/(?:index\.html)?'
    r'#(?P<parameters>[^"<>]*)"[^<>]*></iframe><p><a [^<>]*>[^<>]*</a></p></div>'
)
ELEMENT_CODE = re.compile(f"(?:{SCRIPT})?{ELEMENT}", re.IGNORECASE | re.DOTALL)
ON_ITS_OWN_LINES = re.compile(rf" *{ELEMENT} *$", re.IGNORECASE | re.DOTALL | re.MULTILINE)


def game_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A Markdown rule: an element on lines of its own is in no paragraph, and ends at its end."""
    begins = state.src.startswith(f"<{GAME}", state.bMarks[start] + state.tShift[start])
    if not begins or state.is_code_block(start):
        return False
    lines = state.getLines(start, min(end, start + MOST_LINES), state.blkIndent, False)
    element = ON_ITS_OWN_LINES.match(lines.partition("\n\n")[0])
    if element and not silent:
        state.line = start + element[0].count("\n") + 1
        state.push("html_block", "", 0).content = f"{element[0]}\n"
    return element is not None


def with_plain_elements(page: str) -> str:
    return ELEMENT_CODE.sub(
        lambda found: f"<{GAME}{found['attributes'].rstrip()}>{found['content'] or ''}</{GAME}>",
        FRAME_CODE.sub(_element_for_frame, page),
    )


def _element_for_frame(frame: re.Match[str]) -> str:
    parameters = [("lang", frame["language"]), *parse_qsl(html.unescape(frame["parameters"]))]
    attributes = "".join(
        f' {"save-slot" if name == "slot" else name}="{html.escape(value)}"'
        for name, value in parameters
        if name.isalpha()
    )
    return f"<{GAME}{attributes}></{GAME}>"
