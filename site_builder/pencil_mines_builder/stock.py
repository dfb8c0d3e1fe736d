"""Ships the game's Python source with unmodified Brython, which compiles it in the browser."""

import json
from collections.abc import Iterable, Sequence
from importlib.resources import files

from pencil_mines_builder.compiler import Bundle, Module
from pencil_mines_builder.compiler.modules import Library, share_out


def bundle(
    library: Library, entry: str, late: Sequence[str] = (), others: Sequence[str] = ()
) -> Bundle:
    """Scripts that call `entry.main()`. What only the `late` modules need goes into `extras`."""
    shares = share_out(library, entry, late, others)
    return Bundle(
        runtime=(files("brython") / "data" / "brython.js").read_bytes().decode(),
        game=_package(shares.first) + _start(entry),
        extras=_package(shares.late),
        others={main: _package(share) + _start(main) for main, share in shares.others.items()},
        notices=(files("pencil_mines_builder.compiler") / "brython-licence.txt").read_text("utf-8"),
    )


def _start(entry: str) -> str:
    source = json.dumps(f"from {entry} import main\nmain()")
    return f"__BRYTHON__.runPythonSource({source});\n"


def _package(modules: Iterable[Module]) -> str:
    """A script that makes the modules importable with no request, in Brython's package format."""
    # The empty list is a module's imports, which only Brython's IndexedDB cache reads.
    entries = {each.name: [".py", each.source, [], each.is_package] for each in modules}
    return f"__BRYTHON__.loadBrythonPackage({json.dumps(entries)});\n"
