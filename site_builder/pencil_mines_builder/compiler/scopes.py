"""Where each node of a module's syntax tree stands, and which scope binds each name."""

import ast
from collections import defaultdict
from collections.abc import Iterator

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Scopes:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.parents = {
            child: parent for parent in self.nodes for child in ast.iter_child_nodes(parent)
        }
        self._bound: defaultdict[ast.AST, set[str]] = defaultdict(set)
        self._caught: defaultdict[ast.AST, set[str]] = defaultdict(set)
        for node in self.nodes:
            self._note_binding(node)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The scopes that a node runs in, from the innermost out."""
        path = [node]
        for ancestor in self.ancestors(node):
            if _runs_inside(ancestor, path):
                yield ancestor
            path.append(ancestor)

    def binder(self, name: ast.Name) -> ast.AST | None:
        """The scope that binds a name. There is none for a builtin."""
        for depth, scope in enumerate(self.around(name)):
            is_visible = depth == 0 or not isinstance(scope, ast.ClassDef)
            if is_visible and name.id in self._bound[scope]:
                return scope
        return None

    def is_caught(self, name: ast.Name) -> bool:
        """Whether some `except ... as` binds this variable."""
        binder = self.binder(name)
        return binder is not None and name.id in self._caught[binder]

    def handlers(self, node: ast.AST) -> Iterator[ast.ExceptHandler]:
        """The `except` blocks that are certain to be under way when a node runs."""
        for ancestor in self.ancestors(node):
            if isinstance(ancestor, ast.FunctionDef | ast.Lambda | ast.GeneratorExp | ast.ClassDef):
                return
            if isinstance(ancestor, ast.ExceptHandler):
                yield ancestor

    def _note_binding(self, node: ast.AST) -> None:
        match node:
            case ast.arg(arg=name):
                self._bound[self.parents[self.parents[node]]].add(name)
            case ast.alias():
                self._bound[next(self.around(node))].add(node.asname or node.name)
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
            ):
                self._bound[next(self.around(node))].add(name)
            case ast.ExceptHandler(name=str(name)):
                self._bound[next(self.around(node))].add(name)
                self._caught[next(self.around(node))].add(name)


def _runs_inside(scope: ast.AST, path: list[ast.AST]) -> bool:
    """Decorators, defaults, bases and a comprehension's first iterable run outside."""
    if isinstance(scope, ast.FunctionDef | ast.ClassDef):
        return isinstance(path[-1], ast.stmt)
    if isinstance(scope, ast.Lambda):
        return path[-1] is scope.body
    if isinstance(scope, COMPREHENSIONS):
        return scope.generators[0].iter not in path
    return isinstance(scope, ast.Module)
