"""Finds the messages that templates declare with ``t()`` and ``tn()``."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from pencil_mines_builder.catalogs.folders import layers, read_limited
from pencil_mines_builder.catalogs.message import Message
from pencil_mines_builder.decoding import decode_text
from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.suggestions import did_you_mean

_TEXT_ARGUMENTS = {"t": ("english",), "tn": ("singular", "plural")}
REWORDED = tomllib.loads(Path(__file__).with_name("reworded.toml").read_text("utf-8"))
_JINJA = Environment(extensions=["jinja2.ext.do", "jinja2.ext.i18n", "jinja2.ext.loopcontrols"])


@dataclass(frozen=True)
class _Use:
    """One call whose key is written out."""

    key: str
    english: tuple[str, ...]  # empty where the call reuses a message
    note: str
    is_plural: bool
    template: str
    path: Path
    line: int


def declared_messages(root: Path | None = None) -> dict[str, Message]:
    """The messages of the shipped templates, then those of the publisher in ``root``."""
    uses = [
        use
        for folder in layers("templates", root)
        for name, path in _templates_in(folder)
        for use in _uses_in(read_limited(path), name, path)
    ]
    declarations = _declarations(uses)
    messages = {key: Message(key, use.english) for key, use in declarations.items()}
    for use in uses:
        if use.key not in messages:
            cause = f'no template declares the message "{use.key}".'
            raise BuildError(cause + did_you_mean(use.key, messages), use.path, use.line)
        message = messages[use.key]
        if use.is_plural != message.is_plural:
            right = "plural forms, so use tn()" if message.is_plural else "one form, so use t()"
            raise BuildError(f'the message "{use.key}" has {right}.', use.path, use.line)
        files = tuple(dict.fromkeys((*message.files, use.template)))
        messages[use.key] = replace(message, note=message.note or use.note, files=files)
    return messages


def _declarations(uses: list[_Use]) -> dict[str, _Use]:
    declarations: dict[str, _Use] = {}
    for use in uses:
        if not use.english:
            continue
        first = declarations.setdefault(use.key, use)
        if first.english != use.english and use.english[0] not in REWORDED.get(use.key, ()):
            other = located(f'"{first.english[0]}"', first.path, first.line)
            cause = (
                f'the message "{use.key}" already has other English ({other}). Choose a new key, '
                "or give only the key here and reword it in locales/en/LC_MESSAGES/messages.po."
            )
            raise BuildError(cause, use.path, use.line)
    return declarations


def _templates_in(folder: Path) -> Iterator[tuple[str, Path]]:
    # Sorted by name, not by path, so that the order is the same on every system.
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    for name, path in sorted(paths.items()):
        is_page = path.suffix in (".html", ".xml") and not name.startswith("static/")
        is_hidden = "/." in f"/{name}"  # editors leave lock files and backups
        if (is_page or path.suffix == ".jinja") and not is_hidden and path.is_file():
            yield f"templates/{name}", path


@lru_cache(maxsize=256)
def _uses_in(source: bytes, template: str, path: Path) -> tuple[_Use, ...]:
    try:
        calls = list(_JINJA.parse(decode_text(source, path)).find_all(nodes.Call))
    except TemplateSyntaxError as error:
        raise BuildError(error.message or "this is not valid Jinja.", path, error.lineno) from None
    except RecursionError:
        raise BuildError("the template is nested too deeply.", path) from None
    return tuple(filter(None, (_use_of(call, template, path) for call in calls)))


def _use_of(call: nodes.Call, template: str, path: Path) -> _Use | None:
    match call.node:
        case nodes.Name(name=function) | nodes.Getattr(attr=function) if (
            function in _TEXT_ARGUMENTS and call.args
        ):
            names = _TEXT_ARGUMENTS[function]
        case _:
            return None

    def literal(node: nodes.Expr, what: str) -> str:
        if isinstance(node, nodes.Const) and isinstance(node.value, str) and node.value.strip():
            return re.sub(r"[ \t]*\n\s*", " ", node.value).strip(" ")  # long texts may be wrapped
        cause = f"a message's {what} must be plain text in quotes, so that translators get it."
        raise BuildError(cause, path, call.lineno)

    arguments = dict(zip(names, call.args[1:], strict=False))
    arguments |= {keyword.key: keyword.value for keyword in call.kwargs}
    english = tuple(literal(arguments[name], "English") for name in names if name in arguments)
    if not english and not isinstance(call.args[0], nodes.Const):
        return None  # a computed key is looked up when the page is rendered
    if 0 < len(english) < len(names):
        raise BuildError("tn() needs the English singular and plural.", path, call.lineno)
    note = literal(arguments["note"], "note") if "note" in arguments else ""
    key = literal(call.args[0], "key")
    return _Use(key, english, note, function == "tn", template, path, call.lineno)
