"""Reads the YAML at the top of a page."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml
from frontmatter.default_handlers import YAMLHandler

from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.suggestions import suggestion

Menu = Literal["header", "footer", "none"]

KEYS = ("title", "description", "menu", "draft")
MENUS: dict[str, Menu] = {"header": "header", "footer": "footer", "none": "none"}
# The rest is what pages bring with them from Hugo, Jekyll and MkDocs.
OTHER_MENUS: dict[str, Menu] = {"main": "header", "false": "none", "no": "none"}
SWITCH = {"true": True, "yes": True, "false": False, "no": False}
DESCRIPTIONS = ("description", "summary", "excerpt")
ABOUT_THE_ADDRESS = ("slug", "url", "permalink", "aliases", "redirect_from", "lang", "language")
WITHOUT_EFFECT = (
    *("author", "authors", "categories", "category", "comments", "date", "hide", "icon"),
    *("image", "images", "keywords", "last_modified_at", "lastmod", "layout", "linktitle"),
    *("nav_order", "params", "publishdate", "subtitle", "tags", "template", "toc", "type"),
    "weight",
)
SHAPE = 'Write one "name: value" on each line, and put a value in quotes if it holds : or #.'


@dataclass(frozen=True)
class FrontMatter:
    title: str = ""
    description: str = ""
    menu: Menu | None = None
    is_draft: bool = False
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Entry:
    key: str
    value: yaml.Node
    path: Path
    line: int

    def error(self, cause: str) -> BuildError:
        return BuildError(f"{self.key}: {cause}", self.path, self.line)

    @property
    def text(self) -> str:
        """As it was typed, so that `2048` is no number and `No` is not false."""
        if not isinstance(self.value, yaml.ScalarNode):
            raise self.error('this must be text. Put it in quotes: "like this".')
        if re.search(r"[\x00\ud800-\udfff]", self.value.value):
            raise self.error("type the character itself, in place of its \\ code.")
        is_null = self.value.tag.endswith(":null")
        return "" if is_null else " ".join(self.value.value.split())


def split_front_matter(text: str, path: Path) -> tuple[FrontMatter, str]:
    """The front matter, and the Markdown with empty lines in its place."""
    handler, start = YAMLHandler(), text.lstrip()
    first_line = text.count("\n", 0, len(text) - len(start)) + 1
    if start.startswith("+++"):
        raise BuildError(f"front matter is YAML, between lines of ---. {SHAPE}", path, first_line)
    if not handler.detect(start):
        return FrontMatter(), text
    try:
        _, markdown = handler.split(start)
    except ValueError:
        raise BuildError("end this front matter with a line of ---.", path, first_line) from None
    head = text[: len(text) - len(markdown)]
    # Only the lines of hyphens go, so that YAML counts lines as the file does.
    entries = _entries(re.sub(r"(?m)^ *-{3,}[^\S\n]*$", "", head), path)
    return _front_matter(entries), "\n" * head.count("\n") + markdown


def _entries(text: str, path: Path) -> dict[str, _Entry]:
    tree = _compose(text, path)
    if tree is None:
        return {}
    if not isinstance(tree, yaml.MappingNode):
        raise BuildError(f"this is no front matter. {SHAPE}", path, tree.start_mark.line + 1)
    entries: dict[str, _Entry] = {}
    for key, value in tree.value:
        if not isinstance(key, yaml.ScalarNode):
            raise BuildError(f"this is no front matter. {SHAPE}", path, key.start_mark.line + 1)
        entry = _Entry(key.value.lower(), value, path, key.start_mark.line + 1)
        if entries.setdefault(entry.key, entry) is not entry:
            raise entry.error("this is set twice. Keep one of the two.")
    return entries


def _compose(text: str, path: Path) -> yaml.Node | None:
    try:
        tree: yaml.Node | None = yaml.compose(text.replace("\t", " "), yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        # An open quote or a missing colon is noticed only on a later line.
        is_late = (error.context or "").startswith(("while scanning", "while parsing a flow"))
        mark = (is_late and error.context_mark) or error.problem_mark
        cause = f"this is not valid YAML: {error.problem}. {SHAPE}"
        raise BuildError(cause, path, mark.line + 1 if mark else 1) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise BuildError("remove the control character from this line.", path, line) from None
    except RecursionError:
        raise BuildError("the front matter is nested too deeply.", path, 1) from None
    return tree


def _front_matter(entries: dict[str, _Entry]) -> FrontMatter:
    warnings = []
    for key, entry in entries.items():
        if key in ABOUT_THE_ADDRESS:
            cause = f'"{key}" has no effect: the file\'s name gives the address and the language.'
            warnings.append(located(cause, entry.path, entry.line))
        elif key not in (*KEYS, *DESCRIPTIONS, *WITHOUT_EFFECT, "published"):
            cause = f'front matter has no "{key}". {suggestion(key, KEYS)}'
            raise BuildError(cause, entry.path, entry.line)
    return FrontMatter(
        title=entries["title"].text if "title" in entries else "",
        description=next((entries[key].text for key in DESCRIPTIONS if key in entries), ""),
        menu=_menu(entries["menu"]) if "menu" in entries else None,
        is_draft=_switch(entries.get("draft"), False)
        or not _switch(entries.get("published"), True),
        warnings=tuple(warnings),
    )


def _menu(entry: _Entry) -> Menu | None:
    typed = entry.text if isinstance(entry.value, yaml.ScalarNode) else "a list or a table"
    menu = (MENUS | OTHER_MENUS).get(typed.lower())
    if typed and menu is None:
        raise entry.error(f"this cannot be {typed}. {suggestion(typed, MENUS)}")
    return menu


def _switch(entry: _Entry | None, default: bool) -> bool:
    if entry is None:
        return default
    if entry.text.lower() not in SWITCH:
        raise entry.error("this must be true or false.")
    return SWITCH[entry.text.lower()]
