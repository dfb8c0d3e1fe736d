"""The part of Python that the browser runs. The build refuses whatever is not listed here."""

import ast
from typing import NamedTuple

SYNTAX = (
    *(ast.Module, ast.Import, ast.ImportFrom, ast.alias),
    *(ast.FunctionDef, ast.Lambda, ast.arguments, ast.arg, ast.Return, ast.ClassDef),
    *(ast.Expr, ast.Assign, ast.AugAssign, ast.Delete, ast.Pass),
    *(ast.If, ast.For, ast.While, ast.Break, ast.Continue),
    *(ast.Try, ast.ExceptHandler, ast.Raise, ast.Assert, ast.With, ast.withitem),
    *(ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Starred, ast.expr_context),
    *(ast.Call, ast.keyword, ast.Yield, ast.YieldFrom, ast.IfExp),
    *(ast.Constant, ast.JoinedStr, ast.FormattedValue, ast.List, ast.Tuple, ast.Dict, ast.Set),
    *(ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp, ast.comprehension),
    *(ast.BoolOp, ast.boolop, ast.Compare, ast.cmpop, ast.UnaryOp, ast.Not, ast.USub, ast.Invert),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow),
    *(ast.LShift, ast.RShift, ast.BitAnd, ast.BitOr, ast.BitXor),
)
LITERALS = (str, int, float, type(None))

DECORATORS = ("property", "staticmethod")
SPECIAL_METHODS = ("__init__", "__eq__", "__hash__", "__repr__", "__enter__", "__exit__")
SPECIAL_ATTRIBUTES = ("__name__",)

EXCEPTIONS = (
    *("Exception", "AssertionError", "AttributeError", "IndexError", "KeyError", "LookupError"),
    *("NotImplementedError", "OverflowError", "RuntimeError", "StopIteration", "TypeError"),
    *("ValueError", "ZeroDivisionError"),
)


class Takes(NamedTuple):
    """How many arguments a call may give by position, and which it may give by name."""

    least: int
    most: int
    keywords: tuple[str, ...] = ()


MANY = 1 << 16  # more than a JavaScript call can hold


def _each(names: str, least: int, most: int, *keywords: str) -> dict[str, Takes]:
    return dict.fromkeys(names.split(), Takes(least, most, keywords))


FUNCTIONS = {
    **_each("object", 0, 0),
    **_each("bool dict float list set str tuple", 0, 1),
    **_each("int", 0, 2),
    **_each("zip", 0, MANY),
    **_each("abs all any bin chr hash hex len ord repr reversed type", 1, 1),
    **_each("sorted", 1, 1, "key", "reverse"),
    **_each("next round sum", 1, 2),
    **_each("enumerate", 1, 2, "start"),
    **_each("range", 1, 3),
    **_each("max min", 1, MANY, "key", "default"),
    **_each("divmod hasattr isinstance", 2, 2),
    **_each("getattr", 2, 3),
    **_each("map", 2, MANY),
    **_each("setattr", 3, 3),
}
BUILTINS = (*FUNCTIONS, *EXCEPTIONS, *DECORATORS, "NotImplemented")

# The build cannot know the type of what a method is called on, so the runtime checks these counts.
METHODS = {
    "int": _each("bit_count bit_length", 0, 0),
    "str": {
        **_each("isalpha isascii isdigit lower upper", 0, 0),
        **_each("lstrip rstrip strip", 0, 1),
        **_each("encode", 0, 2),
        **_each("split", 0, 2, "sep", "maxsplit"),
        **_each("join partition removeprefix removesuffix rpartition translate zfill", 1, 1),
        **_each("ljust rjust", 1, 2),
        **_each("count endswith find index startswith", 1, 3),
        **_each("replace", 2, 3),
    },
    "list": {
        **_each("clear copy reverse", 0, 0),
        **_each("sort", 0, 0, "key", "reverse"),
        **_each("pop", 0, 1),
        **_each("append count extend remove", 1, 1),
        **_each("index", 1, 3),
        **_each("insert", 2, 2),
    },
    "tuple": {**_each("count", 1, 1), **_each("index", 1, 3)},
    "dict": {
        **_each("clear copy items keys values", 0, 0),
        **_each("update", 0, 1),
        **_each("fromkeys get pop setdefault", 1, 2),
    },
    "set": {
        **_each("clear copy pop", 0, 0),
        **_each("update", 0, MANY),
        **_each("add discard remove", 1, 1),
    },
}
