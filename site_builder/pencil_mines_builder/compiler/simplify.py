"""Drops from a module what only readers and type checkers need."""

import ast

from pencil_mines_builder.compiler.modules import Module, is_for_type_checker


def simplified(module: Module) -> ast.Module:
    """A module's tree without docstrings, annotations, __slots__ or the arguments of aliases."""
    tree: ast.Module = _Simplify().visit(module.parse())
    for statement in tree.body:
        match statement:
            case ast.Assign(
                value=ast.Subscript(ast.Name("dict" | "list" | "set" | "tuple") as kind)
            ):
                statement.value = kind
    return ast.fix_missing_locations(tree)


class _Simplify(ast.NodeTransformer):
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
