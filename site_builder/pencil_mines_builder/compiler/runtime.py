"""Builds the runtime: the parts of Brython and of support/ that some compiled code needs."""

import hashlib
import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from pathlib import Path

import rjsmin

from pencil_mines_builder.compiler import cuts, patches, subset
from pencil_mines_builder.compiler.js_statements import split_statements
from pencil_mines_builder.compiler.tree_shaking import Statement, analyse, mentions, shake
from pencil_mines_builder.errors import BuildError

HERE = Path(__file__).parent
SUPPORT_FILES = (
    *("basics", "numbers", "functions", "objects", "containers", "generators", "exceptions"),
    *("builtins", "methods", "bridge", "modules"),
)
SUPPORT = len(cuts.KEPT_FILES)  # its number among the files


def build_runtime(compiled: str) -> str:
    """A script that defines `__BRYTHON__`, with all that the compiled code mentions."""
    parts = _parts()
    exports = f"$B.support={{{','.join(support_names(compiled))}}}"
    wanted = mentions(SUPPORT, compiled + exports)
    statements = {statement for part in parts for statement in part}
    # Brython mentions sets for itself, but makes none.
    if wanted.isdisjoint({f"{SUPPORT}:setOf", "_b_.set"}):
        statements -= set(parts[cuts.KEPT_FILES.index(cuts.SETS_FILE)])
    kept = shake(statements, wanted)
    _check_nothing_dangles(kept)

    bodies = ["\n".join(each.code for each in part if each in kept) for part in parts]
    *types, finishing, support = bodies
    ordered = [*types, f"{support};{exports}", finishing]
    calls = "".join(f"(function($B){{{body}}})(__BRYTHON__);" for body in ordered)
    return minified(f'"use strict";globalThis.__BRYTHON__={{}};{calls}')


def support_names(compiled: str) -> list[str]:
    """The functions of support/ that compiled code may be calling."""
    words = set(re.findall(r"""(?<![\w$"'])(?<![^.]\.)[\w$]+""", compiled))
    return sorted(words & _support_definitions())


def shortcuts() -> list[str]:
    """The builtins that support/ has a quicker form of."""
    return sorted(name[1:] for name in _support_definitions() if name.startswith("$"))


def minified(script: str) -> str:
    small: str = rjsmin.jsmin(script)
    return small


@cache
def brython_source() -> str:
    source = (files("brython") / "data" / "brython.js").read_bytes()
    if hashlib.sha256(source).hexdigest() != cuts.BRYTHON_SHA256:
        raise BuildError("the installed Brython is not 3.15.0. Run: pip install brython==3.15.0")
    return source.decode("utf-8")


@cache
def _support() -> list[Statement]:
    sources = [(HERE / "support" / f"{name}.js").read_text("utf-8") for name in SUPPORT_FILES]
    # Comments are whole lines or end one, and no string in these files holds " // ".
    code = re.sub(r"(?m)(^| )// .*$|^//$", "", "\n".join(sources))
    statements = [minified(each) for each in split_statements(code) if each]
    return analyse(SUPPORT, [_method_table(), *statements])


def _method_table() -> str:
    """What each method takes, for support/methods.js. A name in quotes would ship its method."""

    def row(methods: dict[str, subset.Takes]) -> str:
        return ",".join(
            f"{name}:[{least},{most}{',true' if keywords else ''}]"
            for name, (least, most, keywords) in methods.items()
        )

    rows = ",".join(f"{kind}:{{{row(methods)}}}" for kind, methods in subset.METHODS.items())
    return f"const METHODS={{{rows}}}"


def _support_definitions() -> set[str]:
    return {name for each in _support() for name in each.defines if "." not in name}


@cache
def _parts() -> list[list[Statement]]:
    """The statements of each kept file of Brython, and last those of support/."""
    replaced = {name for each in _support() for name in each.defines if "." in name}
    unused = set(cuts.CUT_STATEMENTS)
    parts = []
    for number, source in enumerate(_kept_files()):
        part = []
        for statement in analyse(number, list(split_statements(source))):
            rules = {rule for rule in cuts.CUT_STATEMENTS if re.match(rule, statement.code)}
            unused -= rules
            if not rules and not (statement.defines and statement.defines <= replaced):
                part.append(statement)
        parts.append(part)
    if unused:
        raise BuildError(f"Brython has no statement like {min(unused)}", cuts.__file__)
    return [*parts, _support()]


def _kept_files() -> list[str]:
    """The body of each kept file, patched."""
    everything = brython_source().split("\n;\n")
    bodies = []
    for sign in cuts.KEPT_FILES:
        found = [source for source in everything if sign in source]
        if len(found) != 1:
            raise BuildError(f"{len(found)} of Brython's files hold {sign}", cuts.__file__)
        wrapped = re.search(r"\(function\(\$B\)\{(.*)\}\)\(__BRYTHON__\)", found[0], re.DOTALL)
        bodies.append(wrapped[1] if wrapped else found[0].partition("=__BRYTHON__\n")[2])

    code = "\0".join(bodies)
    for patch in patches.PATCHES:
        code, count = re.subn(patch.pattern, patch.replacement, code)
        if not count:
            raise BuildError(f"Brython has nothing like {patch.pattern}", patches.__file__)
    return code.split("\0")


def _check_nothing_dangles(kept: Collection[Statement]) -> None:
    shared = r"(?:\$B|_b_)\.[\w$]+"
    code = "\n".join(each.code for each in kept)
    defined = set(re.findall(rf"({shared})=(?!=)", code)).union(*(each.defines for each in kept))
    if dangling := set(re.findall(shared, code)) - defined - cuts.ABSENT:
        names = ", ".join(sorted(dangling))
        raise BuildError(f"the game needs {names}, which is cut from Brython.", cuts.__file__)
