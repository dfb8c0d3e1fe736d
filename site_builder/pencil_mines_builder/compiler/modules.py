"""Finds the Python modules that a page needs, by following imports."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeGuard

from pencil_mines_builder.errors import BuildError

# The modules that support/modules.js provides, and all that they hold.
BUILT_IN = {"browser": ("window", "document"), "javascript": ("JSON", "NULL", "UNDEFINED")}

Import = ast.Import | ast.ImportFrom


@dataclass(frozen=True)
class Module:
    name: str
    source: str
    path: Path | str
    is_package: bool = False

    def parse(self) -> ast.Module:
        try:
            return ast.parse(self.source)
        except SyntaxError as error:
            raise BuildError(error.msg, self.path, error.lineno) from error


Library = Mapping[str, Module]


@dataclass(frozen=True)
class Shares:
    """The modules of each script, less those of the scripts that load before it."""

    first: list[Module]
    late: list[Module]
    others: dict[str, list[Module]]  # by entry module


def read_package(folder: Path, name: str) -> dict[str, Module]:
    """Every module under a folder, by dotted name."""
    library = {}
    for path in sorted(folder.rglob("*.py")):
        parts = path.relative_to(folder).with_suffix("").parts
        is_package = parts[-1] == "__init__"
        dotted = ".".join((name, *(parts[:-1] if is_package else parts)))
        library[dotted] = Module(dotted, path.read_text("utf-8-sig"), path, is_package)
    return library


def reachable(library: Library, roots: Iterable[str]) -> dict[str, Module]:
    """The modules that importing the roots runs. Imports inside functions are not followed."""
    found: dict[str, Module] = {}
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or name in BUILT_IN:
            continue
        if name not in library:
            raise BuildError(f"there is no module {name} to bundle.")
        module = found[name] = library[name]
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        for statement, is_late in _imports(module):
            waiting += [] if is_late else _needs(statement, module, library)
    return dict(sorted(found.items()))


def share_out(library: Library, entry: str, late: Sequence[str], others: Sequence[str]) -> Shares:
    def beyond(loaded: Library, *roots: str) -> list[Module]:
        shipped = reachable(library, [entry, *late, *roots])
        _check_late_imports(shipped)
        return [module for name, module in shipped.items() if name not in loaded]

    first, common = reachable(library, [entry]), reachable(library, [entry, *late])
    own = {main: beyond(common, main) for main in others}
    return Shares(list(first.values()), beyond(first), own)


def _check_late_imports(shipped: Library) -> None:
    """An import inside a function must find its module among those that are shipped."""
    for module in shipped.values():
        for statement, _ in _imports(module):
            _needs(statement, module, shipped)


def is_for_type_checker(node: ast.AST) -> TypeGuard[ast.If]:
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return True
    return False


@lru_cache(maxsize=1024)
def _imports(module: Module) -> list[tuple[Import, bool]]:
    """Each import, and whether it is inside a function."""

    def search(node: ast.AST, is_late: bool) -> Iterator[tuple[Import, bool]]:
        for child in node.orelse if is_for_type_checker(node) else ast.iter_child_nodes(node):
            if isinstance(child, Import):
                yield child, is_late
            elif not isinstance(child, ast.expr):
                yield from search(child, is_late or isinstance(child, ast.FunctionDef))

    return list(search(module.parse(), is_late=False))


def _needs(statement: Import, module: Module, library: Library) -> list[str]:
    if isinstance(statement, ast.Import):
        names = [alias.name for alias in statement.names]
    elif statement.level:
        cause = "a relative import is not available in the browser."
        raise BuildError(cause, module.path, statement.lineno)
    else:
        origin = statement.module or ""
        children = (f"{origin}.{alias.name}" for alias in statement.names)
        names = [origin, *(child for child in children if child in library)]
        if origin in BUILT_IN:
            strangers = (each.name for each in statement.names if each.name not in BUILT_IN[origin])
            names += [f"{origin}.{name}" for name in strangers]
    for name in names:
        if name not in library and name not in BUILT_IN:
            cause = f"{name} is imported here, but it is not shipped to the browser."
            raise BuildError(cause, module.path, statement.lineno)
    return names
