"""Compiles the game's Python to JavaScript at build time, and cuts Brython down to run it."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import pencil_mines
from pencil_mines_builder.compiler import runtime
from pencil_mines_builder.compiler.cache import recall, remember
from pencil_mines_builder.compiler.engine import compile_modules
from pencil_mines_builder.compiler.modules import (
    Library,
    Module,
    reachable,
    read_package,
    share_out,
)
from pencil_mines_builder.compiler.refusals import check_methods

__all__ = ["Bundle", "Module", "bundle", "game_library", "read_package"]


@dataclass(frozen=True)
class Bundle:
    """Classic scripts, each safe to inline. A page loads `runtime`, then `game`."""

    runtime: str
    game: str  # runs the entry module's main()
    extras: str  # only registers its modules, so it can load at any later time
    others: Mapping[str, str]  # by entry module. Each follows those three, and runs its main()
    notices: str


def game_library() -> dict[str, Module]:
    """The game's modules. Pages never load the public API, so the package's own file is empty."""
    library = read_package(Path(pencil_mines.__file__).parent, "pencil_mines")
    return library | {"pencil_mines": replace(library["pencil_mines"], source="")}


def bundle(
    library: Library, entry: str, late: Sequence[str] = (), others: Sequence[str] = ()
) -> Bundle:
    """Scripts that call `entry.main()`. What only the `late` modules need goes into `extras`."""
    return _bundle(tuple(library.values()), entry, tuple(late), tuple(others))


@lru_cache(maxsize=4)
def _bundle(
    modules: tuple[Module, ...], entry: str, late: tuple[str, ...], others: tuple[str, ...]
) -> Bundle:
    library = {module.name: module for module in modules}
    shares = share_out(library, entry, late, others)
    shipped = reachable(library, [entry, *late, *others]).values()
    check_methods(shipped)
    code = _compiled(shipped)

    def joined(share: list[Module], main: str = "") -> str:
        start = f"start({json.dumps(main)})" if main else ""
        return "".join(code[module.name] for module in share) + start

    early, later = joined(shares.first, entry), joined(shares.late)
    own = {main: joined(share, main) for main, share in shares.others.items()}
    return Bundle(
        runtime=_inlinable(_runtime_for(";".join([early, later, *own.values()]))),
        game=_script(early),
        extras=_script(later),
        others={main: _script(each) for main, each in own.items()},
        notices=(runtime.HERE / "brython-licence.txt").read_text("utf-8"),
    )


def _compiled(modules: Collection[Module]) -> dict[str, str]:
    inputs = {each: f"{each.name} {each.is_package}\n{each.source}" for each in modules}
    code = {each.name: recall(inputs[each]) or "" for each in modules}
    stale = [each for each in modules if not code[each.name]]
    for module, fresh in zip(stale, compile_modules(stale), strict=True):
        code[module.name] = remember(inputs[module], fresh)
    return code


def _runtime_for(code: str) -> str:
    return recall(code) or remember(code, runtime.build_runtime(code))


def _script(code: str) -> str:
    names = ",".join(runtime.support_names(code))
    return _inlinable(
        f'"use strict";(function($B,{{{names}}}){{{code}}})(__BRYTHON__,__BRYTHON__.support);'
    )


def _inlinable(script: str) -> str:
    """Escapes what HTML would misread. It can only be in a string, where that means the same."""
    misread = r"<(?=/script|!--)|[\0\r\ud800-\udfff]"
    return re.sub(misread, lambda found: f"\\u{ord(found[0]):04x}", script, flags=re.IGNORECASE)
