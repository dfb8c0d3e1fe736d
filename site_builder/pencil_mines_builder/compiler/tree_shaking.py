"""Keeps only the top-level JavaScript statements that some other code mentions.

It goes by names, and errs towards keeping. A name that is shared between files is written in full,
such as ``$B.get_class`` or ``_b_.len``. Others are marked with what they are:

- ``3:len``, the variable ``len`` of file 3;
- ``.$factory``, a property of anything;
- ``'append``, a Python attribute, named in a string or taken from a table of methods.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

_PATH = r"[\w$]+(?:\.[\w$]+)*"
_DECLARATION = re.compile(r"(?:function\*?|class) ?([\w$]+)")
_BUILT_IN_TYPE = re.compile(r'init_type\((\$B|_b_),"(\w+)"')
_ASSIGNMENT = re.compile(rf"(?:(var|let|const) )?((?:{_PATH} ?=(?![=>]))+)")
_ALIAS = re.compile(rf"([\w$]+)=({_PATH})(?=[,;=]|$)")
# Brython finds these members of a type by walking over it.
_SLOT = re.compile(r"(tp|nb|sq|mp)_\w+|classmethods|staticmethods")
_LISTING = re.compile(rf"{_PATH}\.(tp_methods|tp_getset|tp_members|classmethods|staticmethods)=")

Reason = frozenset[str]  # a statement is needed once all the names of one reason are mentioned


@dataclass(frozen=True, eq=False)
class Statement:
    code: str
    defines: frozenset[str]
    reasons: tuple[Reason, ...]
    mentions: frozenset[str]


def analyse(file: int, codes: Sequence[str]) -> list[Statement]:
    """What each statement of one file defines and mentions."""
    aliases: dict[str, str] = {}
    statements = []
    for code in codes:
        if re.match(r"(var|let|const) ", code):
            for name, path in _ALIAS.findall(code.partition("function")[0]):
                if "." in (full := _in_full(path, aliases)) and name != "_b_":
                    aliases[name] = full
        targets = [_in_full(each, aliases) if "." in each else each for each in _targets(code)]
        reasons = tuple(_reason(file, target) for target in targets) or (Reason(),)
        mentioned = mentions(file, code)
        if _LISTING.match(code):
            mentioned = {name for name in mentioned if not name.startswith("'")}
        statements.append(Statement(code, frozenset(targets), reasons, frozenset(mentioned)))
    return statements


def mentions(file: int, code: str) -> set[str]:
    return {
        *re.findall(r"(?:\$B|_b_)\.[\w$]+", code),
        *re.findall(r"\.[\w$]+", code),
        *(f"{file}:{name}" for name in re.findall(r"(?:(?<![\w$.])|(?<=\.\.\.))[\w$]+", code)),
        *(f"'{name}" for name in re.findall(r"""["'](\w+)""", code)),
        *(f"'{name}" for name in re.findall(r"funcs\.(\w+?)(?:_[gs]et)?\b", code)),
    }


def shake(statements: Iterable[Statement], wanted: Iterable[str]) -> set[Statement]:
    """The statements that the wanted names need, and those that define nothing."""
    waiting: defaultdict[str, list[Statement]] = defaultdict(list)
    candidates = list(statements)
    for statement in candidates:
        for name in Reason().union(*statement.reasons):
            waiting[name].append(statement)

    mentioned = set(wanted)
    kept: set[Statement] = set()
    while candidates:
        statement = candidates.pop()
        if statement not in kept and any(reason <= mentioned for reason in statement.reasons):
            kept.add(statement)
            for name in statement.mentions - mentioned:
                candidates += waiting[name]
            mentioned |= statement.mentions
    return kept


def _targets(code: str) -> Iterator[str]:
    if declaration := _DECLARATION.match(code):
        yield declaration[1]
    elif built_in := _BUILT_IN_TYPE.match(code):
        yield f"{built_in[1]}.{built_in[2]}"
    elif assignment := _ASSIGNMENT.match(code):
        yield from re.findall(_PATH, assignment[2])
        if assignment[1] and not code.startswith("function", assignment.end()):
            yield from re.findall(r",\s*([\w$]+)=(?![=>])", code)


def _in_full(path: str, aliases: dict[str, str]) -> str:
    head, dot, rest = path.partition(".")
    return aliases.get(head, head) + dot + rest


def _reason(file: int, target: str) -> Reason:
    head, *members = target.split(".")
    if head in ("$B", "_b_") and members:
        owner = f"{head}.{members.pop(0)}"
    elif head == "Error":
        return Reason()
    else:
        owner = f"{file}:{head}"
    match members:
        case ["tp_funcs", method]:
            return Reason({owner, "'" + re.sub(r"_[gs]et$", "", method)})
        case [member] if not _SLOT.fullmatch(member):
            return Reason({owner, f".{member}"})
    return Reason({owner})
