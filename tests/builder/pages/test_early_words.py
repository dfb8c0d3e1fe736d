"""The source shows that no module of the first script can say a message that loads late."""

import ast

import pytest

from pencil_mines_builder.compiler import game_library
from pencil_mines_builder.compiler.modules import reachable
from pencil_mines_builder.game_scripts import ENTRY
from pencil_mines_builder.pages.words import LATE_GROUPS

EARLY = {name: module.parse() for name, module in reachable(game_library(), [ENTRY]).items()}
ANYTHING = "…"  # ends a key whose rest the source does not show


def values_of(name, tree):
    """All that is assigned to a name anywhere in a module, with None for any other binding."""
    assigned = {}
    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target, value=value):
                assigned[target] = value
    values = []
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=found, ctx=ast.Store()) | ast.arg(arg=found) if found == name:
                values.append(assigned.get(node))
            case ast.alias() if name == (node.asname or node.name):
                values.append(None)
    return values or [None]


def is_only_read(name, tree):
    """Whether a dict is only ever looked into, so that it holds what its literal shows."""
    reads = set()
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(value=read, ctx=ast.Load()) | ast.Compare(comparators=[read]):
                reads.add(read)
    uses = [it for it in ast.walk(tree) if isinstance(it, ast.Name) and it.id == name]
    return all(use in reads or isinstance(use.ctx, ast.Store) for use in uses)


def keys_of(node, tree):
    def of_each(nodes):
        return [key for each in nodes for key in keys_of(each, tree)]

    match node:
        case ast.Constant(value=str(key)):
            return [key]
        case ast.IfExp(body=first, orelse=second):
            return of_each([first, second])
        case ast.BinOp(left=start, op=ast.Add()) | ast.JoinedStr(values=[start, *_]):
            return [key + ANYTHING for key in keys_of(start, tree)]
        case ast.Name(id=name):
            return of_each(values_of(name, tree))
        case ast.Subscript(value=ast.Name(id=name)) if is_only_read(name, tree):
            tables = values_of(name, tree)
            if all(isinstance(table, ast.Dict) for table in tables):
                return of_each(value for table in tables for value in table.values)
    return [ANYTHING]


def keys_said(tree):
    """Each key with its line. A `say` that is renamed or passed on could say anything."""
    calls = {node.func: node for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        match node:
            case ast.Name(id="say") | ast.Attribute(attr="say"):
                key = calls[node].args[0] if node in calls and calls[node].args else None
                yield from ((each, node.lineno) for each in keys_of(key, tree))
            case ast.alias(name="say", asname=str()):
                yield ANYTHING, node.lineno
            case ast.Subscript(value=ast.Name(id="DATA"), slice=ast.Constant(value="text")):
                yield ANYTHING, node.lineno


def may_be_late(key):
    group = key.partition(".")[0]
    return group in LATE_GROUPS or ANYTHING in group


def test_no_early_module_can_say_a_late_message():
    """Spell out the key's group where it is said, and say a late one from `web/features/`."""
    said = [
        (key, f"{name}:{line}")
        for name, tree in EARLY.items()
        if name != "pencil_mines.web.text"
        for key, line in keys_said(tree)
    ]
    assert {"extras_failed", "goal.touch", "paused", "level.…"} <= {key for key, _ in said}
    assert [(key, place) for key, place in said if may_be_late(key)] == []


def test_the_module_that_defines_say_says_no_late_message_itself():
    tree = EARLY["pencil_mines.web.text"]
    readers = ("say", "take_late_words")
    rest = [node for node in tree.body if getattr(node, "name", "") not in readers]
    assert [key for key, _ in keys_said(ast.Module(rest, [])) if may_be_late(key)] == []


def test_only_the_loader_which_waits_for_the_words_imports_late_code():
    importers = {
        name
        for name, tree in EARLY.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    assert importers == {"pencil_mines.web.feature_loader"}


@pytest.mark.parametrize(
    "source",
    [
        "say('hint.why')",
        "say('paused' if a else 'copied')",
        "say('step.' + name)",
        "say(f'replay.{name}')",
        "say('hi' + rest)",
        "text.say(key='paused')",
        "key = 'paused'\nkey = 'odds.hide'\nsay(key)",
        "key = 'paused'\ndef tell(key): say(key)",
        "key = 'paused'\nfor key in keys: say(key)",
        "from words import KEY\nsay(KEY)",
        "keys = {1: 'paused', 2: 'hint.why'}\nsay(keys[a])",
        "keys = {1: 'paused'}\nkeys[2] = 'hint.why'\nsay(keys[a])",
        "map(say, keys)",
        "from text import say as tell",
        "DATA['text']['hint.why']",
    ],
)
def test_the_search_finds_a_late_message_however_it_is_said(source):
    assert any(may_be_late(key) for key, _ in keys_said(ast.parse(source)))
