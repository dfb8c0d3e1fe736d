"""Runs Brython's compiler, with lowering/ plugged in, in an embedded JavaScript engine."""

import ast
import json
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import quickjs

from pencil_mines_builder.compiler import runtime
from pencil_mines_builder.compiler.modules import Module
from pencil_mines_builder.compiler.refusals import check_module
from pencil_mines_builder.compiler.simplify import simplified
from pencil_mines_builder.errors import BuildError

LOWERING_FILES = ("scopes", "expressions", "statements", "definitions")
# An engine works without Python's lock, but must stay on the thread that started it.
ENGINES = 2


def compile_modules(modules: Sequence[Module]) -> list[str]:
    """For each module, a JavaScript statement that makes it importable."""
    if not modules:
        return []
    shortcuts = " ".join(runtime.shortcuts())
    thread = threading.local()

    def registration(module: Module) -> str:
        tree = simplified(module)
        check_module(module, tree)
        if not hasattr(thread, "compile"):
            thread.compile = _start_engine()
        try:
            body = json.loads(thread.compile(ast.unparse(tree) + "\n", module.name, shortcuts))
        except quickjs.JSException as error:
            cause = str(error).partition("\n")[0].removeprefix("Error: ")
            raise BuildError(f"Brython cannot compile this: {cause}.", module.path) from error
        # Brackets tell a browser to compile a function at once, instead of reading it twice.
        return f"register({json.dumps(module.name)},(function(G){{{body}}}));\n"

    with ThreadPoolExecutor(ENGINES) as pool:
        return list(pool.map(registration, modules))


def _start_engine() -> quickjs.Object:
    """The function `compile` of lowering/scopes.js."""
    engine = quickjs.Context()
    engine.set_max_stack_size(4 << 20)
    engine.eval(_lowering("browser_stubs") + ";null")
    engine.eval(runtime.brython_source() + ";null")
    lowering = "\n".join(map(_lowering, LOWERING_FILES))
    return engine.eval(f"(() => {{{lowering}\nreturn compile}})()")


def _lowering(name: str) -> str:
    return (runtime.HERE / "lowering" / f"{name}.js").read_text("utf-8")
