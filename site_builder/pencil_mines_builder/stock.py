"""Ships the game's Python source with unmodified Brython, which compiles it in the browser."""

import json
from collections.abc import Iterable, Sequence
from importlib.resources import files

from pencil_mines_builder.compiler import Bundle, Module
from pencil_mines_builder.compiler.modules import Library, check_late_imports, reachable


def bundle(library: Library, entry: str, late: Sequence[str] = ()) -> Bundle:
    """Scripts that call `entry.main()`. What only the `late` modules need goes into `extras`."""
    first = reachable(library, [entry])
    shipped = reachable(library, [entry, *late])
    check_late_imports(shipped)
    start = json.dumps(f"from {entry} import main\nmain()")
    return Bundle(
        runtime=(files("brython") / "data" / "brython.js").read_bytes().decode(),
        game=_package(first.values()) + f"__BRYTHON__.runPythonSource({start});\n",
        extras=_package(module for name, module in shipped.items() if name not in first),
        notices=(files("pencil_mines_builder.compiler") / "brython-licence.txt").read_text("utf-8"),
    )


def _package(modules: Iterable[Module]) -> str:
    """A script that makes the modules importable with no request, in Brython's package format."""
    # The empty list is a module's imports, which only Brython's IndexedDB cache reads.
    entries = {each.name: [".py", each.source, [], each.is_package] for each in modules}
    return f"__BRYTHON__.loadBrythonPackage({json.dumps(entries)});\n"
