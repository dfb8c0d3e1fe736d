"""Warns of a publisher's templates and blocks that have no effect, which Jinja ignores."""

import difflib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PurePosixPath

from jinja2 import Environment, TemplateSyntaxError, meta, nodes

from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.pages.template_files import ORIGINALS, Source, TemplateFiles
from pencil_mines_builder.suggestions import suggestion

PAGES = ("page.html", "embed.html")
# These have a use without being included: declaring messages, and notes for people.
STANDING_ALONE = (".jinja", ".md")


def template_warnings(template_files: TemplateFiles, root: Path) -> Iterator[str]:
    own = template_files.own
    yield from _links_not_followed(root / "templates")
    yield from _unused_templates(own, template_files)
    for name, source in own.items():
        yield from _unknown_blocks(source, template_files)
        if name in PAGES and _has_only_blocks(source):
            cause = f'this page has no game. Start it with {{% extends "{ORIGINALS}{name}" %}}.'
            yield located(cause, source.path, 1)


def _links_not_followed(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("[!.]*")):
        if path.is_symlink() and not path.is_file():
            yield located("this link leads to no single file, so it is not read.", path)


def _unused_templates(own: dict[str, Source], template_files: TemplateFiles) -> Iterator[str]:
    used = {name for each in own.values() for name in meta.find_referenced_templates(_tree(each))}
    if None in used:  # a name is computed, and may be any
        return
    shipped = [
        name for name in template_files.templates if ORIGINALS + name in template_files.templates
    ]
    for name, source in own.items():
        is_hidden = "/." in f"/{name}"
        if name in used or name in shipped or name.endswith(STANDING_ALONE) or is_hidden:
            continue
        if nearest := difflib.get_close_matches(name.lower(), shipped, n=1, cutoff=0.8):
            advice = f'Did you mean "{nearest[0]}"?'
        elif PurePosixPath(name).stem in ("index", "main"):
            advice = f'The page\'s template is "{PAGES[0]}".'
        else:
            advice = "Files to publish as they are go in templates/static/."
        yield located(f"no page uses this file. {advice}", source.path)


def _unknown_blocks(source: Source, template_files: TemplateFiles) -> Iterator[str]:
    known = [
        block.name
        for ancestor in _ancestors(source, template_files)
        for block in _tree(ancestor).find_all(nodes.Block)
    ]
    for node in _tree(source).body:
        if known and isinstance(node, nodes.Block) and node.name not in known:
            advice = suggestion(node.name, dict.fromkeys(known))
            yield located(f'there is no block "{node.name}". {advice}', source.path, node.lineno)


def _has_only_blocks(source: Source) -> bool:
    tree = _tree(source)
    return bool(tree.find(nodes.Block)) and not list(meta.find_referenced_templates(tree))


def _ancestors(source: Source, template_files: TemplateFiles) -> list[Source]:
    """The templates that this one extends, nearest first."""
    line = [source]
    while True:
        match _tree(line[-1]).find(nodes.Extends):
            case nodes.Extends(template=nodes.Const(value=name)) if (
                parent := template_files.templates.get(name)
            ) and parent not in line:
                line.append(parent)
            case _:
                return line[1:]


@lru_cache(maxsize=64)
def _tree(source: Source) -> nodes.Template:
    environment = Environment()
    try:
        return environment.parse(source.text)
    except (BuildError, TemplateSyntaxError, RecursionError):
        return environment.parse("")  # rendering reports this, if a page uses the file
