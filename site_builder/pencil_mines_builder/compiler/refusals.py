"""Stops the build, with a file and a line, at Python that is outside the subset."""

import ast
import builtins
import re
from collections.abc import Collection
from types import GeneratorType

from pencil_mines_builder.compiler import subset
from pencil_mines_builder.compiler.modules import BUILT_IN, Module
from pencil_mines_builder.compiler.scopes import Scopes
from pencil_mines_builder.errors import BuildError

# What a reader calls the syntax that Python's own names would not explain.
SPELLINGS = {
    "AsyncFunctionDef": "async",
    "Global": "global",
    "Match": "match",
    "MatMult": "the operator @",
    "NamedExpr": "the operator :=",
    "Nonlocal": "nonlocal",
    "TryStar": "except*",
    "TypeAlias": "a type statement",
    "TypeVar": "a type parameter",
    "UAdd": "unary +",
}


def check_module(module: Module, tree: ast.Module) -> None:
    """Refuse the first fault in a module's simplified tree."""
    try:
        compile(tree, module.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise BuildError(error.msg, module.path, error.lineno) from error
    scopes = Scopes(tree)
    # Python shares one node among all uses of an operator, so its line is its parent's.
    placed = [node for node in scopes.nodes if hasattr(node, "lineno")]
    for node in sorted(placed, key=_line):
        if what := _unlisted_syntax(node) or _unlisted_form(node, scopes) or _unlisted_name(node):
            cause: str | None = f"{what} is not available in the browser."
        else:
            cause = _misuse(node, scopes)
        if cause:
            raise BuildError(cause, module.path, _line(node))


def check_methods(modules: Collection[Module]) -> None:
    """Refuse calls of the built-in types' other methods, unless the game has its own so named."""
    kinds = (str, int, float, list, tuple, dict, set, range, GeneratorType)
    listed = {name for methods in subset.METHODS.values() for name in methods}
    # JavaScript's dialogs and number formats have methods of these names.
    unlisted = {name for kind in kinds for name in dir(kind)} - listed - {"close", "format"}
    unlisted -= {*subset.SPECIAL_METHODS}
    for module in modules:
        unlisted -= set(re.findall(r"(?:def |self\.(?=\w+(?::.*)? = ))(\w+)", module.source))
    for module in modules:
        if unlisted.isdisjoint(re.findall(r"\.(\w+)\(", module.source)):
            continue
        for node in ast.walk(module.parse()):
            match node:
                case ast.Call(func=ast.Attribute(attr=name)) if name in unlisted:
                    cause = f"the method {name} is not available in the browser."
                    raise BuildError(cause, module.path, node.lineno)


def _line(node: ast.AST) -> int:
    return getattr(node, "lineno", 0)


def _unlisted_syntax(node: ast.AST) -> str | None:
    for each in (node, getattr(node, "op", node)):
        if not isinstance(each, subset.SYNTAX):
            return SPELLINGS.get(type(each).__name__, type(each).__name__)
    return None


def _unlisted_form(node: ast.AST, scopes: Scopes) -> str | None:
    """The forms of listed syntax that are not compiled."""
    parent = scopes.parents[node]
    match node:
        case ast.Constant(value=value) if not isinstance(value, subset.LITERALS):
            return type(value).__name__
        case ast.alias(name="*"):
            return "import *"
        case ast.Import(names) if any(each.asname or "." in each.name for each in names):
            return "a plain import with a dot or an as"
        case ast.Dict(keys) if None in keys:
            return "** in a dict"
        case ast.While(orelse=[_, *_]):
            return "else after while"
        case ast.Name(ctx=ast.Del()) | ast.Attribute(ctx=ast.Del()) | ast.Tuple(ctx=ast.Del()):
            return "del of anything but an item"
        case ast.List(ctx=ast.Store() | ast.Del()):
            return "a list as a target"
        case ast.ExceptHandler(type=None):
            return "except without a type"
        case ast.Raise(exc=None) if not any(scopes.handlers(node)):
            return "a bare raise outside an except block"
        case ast.Raise(cause=cause) if not isinstance(cause, ast.Name | ast.Constant | None):
            return "raise from anything but a variable or None"
        case ast.Yield() if not isinstance(parent, ast.Expr):
            return "the value of a yield"
        case ast.FormattedValue(conversion=conversion) if conversion not in (-1, ord("r")):
            return f"the conversion !{chr(conversion)}"
        case ast.BinOp(ast.Constant(str()) | ast.JoinedStr(), ast.Mod()):
            return "formatting with %"
        case ast.Attribute(ast.Constant(str()), "format"):
            return "str.format"
        case ast.BinOp(op=ast.BitOr(), right=ast.Constant(None)):
            return "a union of types outside an annotation"
        case ast.Attribute(ast.Name(owner), name) if name not in BUILT_IN.get(owner, [name]):
            return f"{owner}.{name}"
        case ast.Attribute(attr="__dict__") if not isinstance(parent, ast.Compare):
            return "__dict__ outside a comparison"
        case ast.FunctionDef(args=arguments) | ast.Lambda(arguments) if arguments.posonlyargs:
            return "a positional-only parameter"
        case ast.FunctionDef(decorator_list=decorators) if not all(map(_is_listed, decorators)):
            return "a decorator other than property and staticmethod"
        case ast.ClassDef(decorator_list=[_, *_]):
            return "a class decorator"
        case ast.ClassDef(keywords=[_, *_]):
            return "a class keyword"
    return None


def _is_listed(decorator: ast.expr) -> bool:
    return isinstance(decorator, ast.Name) and decorator.id in subset.DECORATORS


def _unlisted_name(node: ast.AST) -> str | None:
    """Two leading underscores mean something to Python or to JavaScript, as in `__proto__`."""
    listed: Collection[str] = ()
    match node:
        case ast.FunctionDef(name=name):
            listed = subset.SPECIAL_METHODS
        case ast.Attribute(attr=name, ctx=ast.Load()):
            listed = (*subset.SPECIAL_ATTRIBUTES, "__dict__")
        case ast.Call(
            ast.Name("getattr" | "hasattr" | "setattr"), [_, ast.Constant(str(name)), *_]
        ):
            pass
        case ast.Name(name) | ast.Attribute(attr=name) | ast.ClassDef(name) | ast.arg(name):
            pass
        case ast.keyword(str(name)) | ast.alias(asname=str(name)):
            pass
        case _:
            return None
    return f"the name {name}" if name.startswith("__") and name not in listed else None


def _misuse(node: ast.AST, scopes: Scopes) -> str | None:
    """Why code that is made of listed parts would still not do what it does on CPython."""
    match node:
        case ast.Name():
            return _misused_name(node, scopes)
        case ast.ExceptHandler(name=str(name)) if _is_handling(name, node, scopes):
            return f"{name} already holds the exception of an outer except block."
        case ast.FunctionDef(name="__eq__") if not _returns_bool(node):
            return "__eq__ must plainly return a bool. End it with: return bool(...)"
    return None


def _misused_name(node: ast.Name, scopes: Scopes) -> str | None:
    name, binder = node.id, scopes.binder(node)
    if binder is None:
        return _misused_builtin(node, scopes)
    if scopes.is_caught(node) and not _is_handling(name, node, scopes):
        return f"{name} is unset when its except block ends, so only that block can use it."
    # Python would find the builtin until the module or class has bound its own.
    is_late = isinstance(binder, ast.Module | ast.ClassDef) and isinstance(node.ctx, ast.Load)
    if is_late and name != "_" and hasattr(builtins, name):
        return f"{name} is a builtin, and is also defined here. Choose another name."
    return None


def _is_handling(name: str, node: ast.AST, scopes: Scopes) -> bool:
    return any(handler.name == name for handler in scopes.handlers(node))


def _misused_builtin(node: ast.Name, scopes: Scopes) -> str | None:
    name, parent = node.id, scopes.parents[node]
    if name not in subset.BUILTINS:
        return f"the name {name} is not available in the browser."
    if name in subset.DECORATORS and not isinstance(parent, ast.FunctionDef):
        return f"{name} can only be a decorator in the browser."
    match parent:
        case ast.ClassDef() if name not in (*subset.EXCEPTIONS, "object"):
            return f"a subclass of {name} is not available in the browser."
        case ast.Subscript() | ast.BinOp():
            return "a type expression is only available in an annotation or as a module's alias."
        case ast.Call(func=func) if func is node and name in subset.FUNCTIONS:
            return _wrong_arguments(name, parent)
    return None


def _wrong_arguments(name: str, call: ast.Call) -> str | None:
    least, most, keywords = subset.FUNCTIONS[name]
    for keyword in call.keywords:
        if keyword.arg not in keywords:
            return f"{name}() does not take {keyword.arg or '**'} in the browser."
    if any(isinstance(each, ast.Starred) for each in call.args):
        return None if most == subset.MANY else f"{name}() does not take * in the browser."
    if len(call.args) < least:
        return f"{name}() is given {len(call.args)} of the {least} arguments that it needs."
    if len(call.args) > most:
        return f"{name}() is given {len(call.args)} arguments, and takes at most {most}."
    return None


def _returns_bool(function: ast.FunctionDef) -> bool:
    returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
    return function.body[-1] in returns and all(_is_bool(each.value) for each in returns)


def _is_bool(value: ast.expr | None) -> bool:
    match value:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
        case ast.Name("NotImplemented") | ast.Call(ast.Name("all" | "any" | "bool" | "isinstance")):
            return True
        case ast.BoolOp(values=values):
            return all(map(_is_bool, values))
    return False
