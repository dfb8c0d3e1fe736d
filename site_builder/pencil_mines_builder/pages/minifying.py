"""Makes stylesheets and scripts small, and safe to write into a page."""

import json
import re
from functools import lru_cache

import lightningcss
import rjsmin
from markupsafe import Markup

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.pages.template_files import Source

# By their Browserslist names. Tests hold the built site, boot.js and docs/browsers.md to these.
OLDEST_BROWSERS = {
    "safari": "15.4",
    "ios_saf": "15.4",
    "chrome": "104",
    "and_chr": "104",
    "samsung": "20",
    "firefox": "98",
    "and_ff": "98",
}


def minified_stylesheet(source: Source) -> str:
    try:
        return minified_css(source.text)
    except ValueError as error:
        fault = re.fullmatch(r"(?:.*? failed: )?(.*?)(?: at :(\d+):\d+)?", str(error), re.DOTALL)
        assert fault  # the pattern matches any text
        line = int(fault[2]) + 1 if fault[2] else None  # Lightning CSS counts lines from 0
        raise BuildError(f"this is not valid CSS: {fault[1]}", source.path, line) from None


@lru_cache(maxsize=16)
def minified_css(css: str) -> str:
    targets = [f"{name} >= {version}" for name, version in OLDEST_BROWSERS.items()]
    return str(lightningcss.process_stylesheet(css, browsers_list=targets))


@lru_cache(maxsize=4)
def minified_script(source: Source) -> str:
    """Without the wrapping of `script_with`, which a browser that is too old cannot read."""
    return str(rjsmin.jsmin(source.text))


def script_with(source: Source, **constants: object) -> bytes:
    """A minified script that can read `constants`, inside a function that keeps its names in."""
    values = ",".join(json.dumps(value, separators=(",", ":")) for value in constants.values())
    return f"(({','.join(constants)})=>{{{rjsmin.jsmin(source.text)}}})({values});\n".encode()


def inline_script(code: str) -> Markup:
    """Code that cannot end its own element, and whose hash survives the HTML parser."""
    return Markup(re.sub(r"(?i)<(?=/script|!--)", r"\\x3C", code))


def inline_style(css: str) -> Markup:
    return Markup(re.sub(r"(?i)<(?=/style)", r"\\3C ", css))
