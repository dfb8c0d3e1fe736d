"""Fills templates, and turns their faults into errors that name a file and a line."""

import traceback
from collections.abc import Mapping
from functools import lru_cache

from jinja2 import (
    Environment,
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.pages.template_files import ORIGINALS, Source, TemplateFiles


class Renderer:
    def __init__(self, templates: Mapping[str, Source]) -> None:
        self._templates = templates
        self._paths = {str(source.path): source.path for source in templates.values()}
        self._environment = Environment(
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._environment.policies["json.dumps_kwargs"] = {
            "ensure_ascii": False,
            "separators": (",", ":"),
        }

    def render(self, name: str, context: Mapping[str, object]) -> bytes:
        try:
            return self._environment.get_template(name).render(context).encode()
        except Exception as error:  # a template can call anything, so it can raise anything
            if isinstance(error, BuildError) and error.path is not None:
                raise
            raise self._located(error) from error

    def _load(self, name: str) -> tuple[str, str, None] | None:
        source = self._templates.get(name)
        return None if source is None else (source.text, str(source.path), None)

    def _located(self, error: Exception) -> BuildError:
        """Jinja puts the templates' own lines into a traceback. The last one is at fault."""
        places = [
            (self._paths[frame.f_code.co_filename], line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self._paths
        ]
        path, line = places[-1] if places else (None, None)
        return BuildError(_cause(error), path, line)


def renderer_for(template_files: TemplateFiles) -> Renderer:
    """Compiled templates are kept for as long as their text stays the same."""
    return _renderer(tuple(template_files.templates.items()))


@lru_cache(maxsize=2)
def _renderer(templates: tuple[tuple[str, Source], ...]) -> Renderer:
    return Renderer(dict(templates))


def _cause(error: Exception) -> str:
    match error:
        case BuildError():
            return error.cause
        case TemplateNotFound():
            return f"there is no template named {error.name!r}"
        case TemplateSyntaxError() | UndefinedError():
            return str(error.message)
        case RecursionError():
            return f'this template uses itself; to reach the original, write "{ORIGINALS}<name>"'
        case _:
            return f"{type(error).__name__}: {error}"
