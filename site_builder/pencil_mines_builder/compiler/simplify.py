"""The Python that the browser runs: what is dropped before compiling, and what is refused."""

import ast
import symtable
from collections.abc import Collection

from pencil_mines_builder.compiler import cuts
from pencil_mines_builder.compiler.modules import (
    BUILT_IN,
    Module,
    absolute_origin,
    is_for_type_checker,
)
from pencil_mines_builder.errors import BuildError


def simplified(module: Module, builtins: Collection[str]) -> str:
    """Source without docstrings, annotations or __slots__, and with absolute imports."""
    tree = ast.fix_missing_locations(_Simplify(module).visit(module.parse()))
    source = ast.unparse(tree)
    try:
        compile(tree, module.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise BuildError(error.msg, module.path, error.lineno) from error
    unknown = _free_names(source) - {*builtins, "__name__"}
    for node in ast.walk(tree):
        if what := _unsupported(node, unknown):
            raise _refusal(what, module, node)
    return source


def check_attributes(modules: Collection[Module]) -> None:
    """Refuse the attributes that are cut, unless the game has functions of the same name."""
    for name in sorted(cuts.CUT_ATTRIBUTES):
        if any(f"def {name}(" in module.source for module in modules):
            continue
        for module in modules:
            for node in ast.walk(module.parse()) if f".{name}" in module.source else ():
                if isinstance(node, ast.Attribute) and node.attr == name:
                    raise _refusal(f"the attribute {name}", module, node)


def _refusal(what: str, module: Module, node: ast.AST) -> BuildError:
    line = getattr(node, "lineno", None)
    return BuildError(f"{what} is not available in the browser.", module.path, line)


def _unsupported(node: ast.AST, unknown: Collection[str]) -> str | None:
    match node:
        case ast.Name(id=name) if name in unknown:
            return f"the name {name}"
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.FunctionDef(name=name) if (
            name == "__del__" or (name.startswith("__") and not name.endswith("__"))
        ):
            return f"the name {name}"
        case ast.Attribute(value=ast.Name(id=owner), attr=name) if name not in BUILT_IN.get(
            owner, [name]
        ):
            return f"{owner}.{name}"
        case ast.Constant(value=bytes() | complex() as value):
            return type(value).__name__
        case ast.AsyncFunctionDef():
            return "async"
        case ast.TryStar():
            return "except*"
        case ast.BinOp(op=ast.MatMult()) | ast.AugAssign(op=ast.MatMult()):
            return "the operator @"
        case ast.ClassDef(keywords=[_, *_]):
            return "a class keyword"
        case ast.alias(name="*"):
            return "import *"
    if getattr(node, "type_params", None) or type(node).__name__ == "TypeAlias":
        return "a type parameter or type statement"
    return None


def _free_names(source: str) -> set[str]:
    """The names that a module reads and nowhere binds."""
    top = symtable.symtable(source, "", "exec")
    tables = [top]
    for table in tables:
        tables += table.get_children()
    shared = [s for t in tables for s in t.get_symbols() if t is top or s.is_global()]
    # symtable takes the variables of a function that is named "top" for global.
    bound = {s.get_name() for s in shared if s.is_assigned() or s.is_imported() or s.is_parameter()}
    return {symbol.get_name() for symbol in shared} - bound


class _Simplify(ast.NodeTransformer):
    def __init__(self, module: Module) -> None:
        self.module = module

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return (node.orelse or ast.Pass()) if is_for_type_checker(node) else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.targets:
            case [ast.Name(id="__slots__" | "__all__")]:
                return ast.Pass()
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.module, node.level = absolute_origin(node, self.module), 0
        return node
