"""Asks MDN's compatibility data which features of some CSS or JavaScript a browser lacks."""

import json
import os
import re
import subprocess
from pathlib import Path

from pencil_mines_builder.pages.minifying import OLDEST_BROWSERS
from pencil_mines_builder.resources import shipped
from tests.support.programs import find
from tests.support.sites import parse

MDN_NAMES = {
    "ios_saf": "safari_ios",
    "and_chr": "chrome_android",
    "samsung": "samsunginternet_android",
    "and_ff": "firefox_android",
}


def node(script, *arguments, text=""):
    return subprocess.check_output(
        [find("node"), Path(__file__).with_name(script), *arguments],
        input=text,
        encoding="utf-8",
        env=os.environ | {"NODE_PATH": find("compat-data")},
    )


def lacked(files, browsers=OLDEST_BROWSERS):
    """{file: {feature: the browsers that lack it}}. A name in `.es5.js` is parsed as ES5."""
    versions = {MDN_NAMES.get(name, name): version for name, version in browsers.items()}
    return json.loads(node("check.js", text=json.dumps({"browsers": versions, "files": files})))


def ageing_script(browser):
    """A script that leaves a page only the built-ins and DOM members of that oldest browser."""
    return node("ageing.js", MDN_NAMES.get(browser, browser), OLDEST_BROWSERS[browser])


def code_of(site):
    """A built site's stylesheets and scripts, inline ones too, named without their hashes."""
    code = {
        re.sub(r"\.[0-9a-f]{12}\.", ".", Path(path).name): content.decode()
        for path, content in site.items()
        if path.endswith((".css", ".js"))
    }
    [boot] = [script for script in parse(site["index.html"]).iter("script") if not script.attrib]
    return code | {
        "boot.es5.js": boot.text,
        "text-page.js": (shipped("templates") / "static/pencil-mines/text-page.js").read_text(),
        "404.js": parse(site["404.html"]).findtext(".//script"),
        "404.css": parse(site["404.html"]).findtext(".//style"),
    }
