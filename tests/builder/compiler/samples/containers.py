from tests.builder.compiler.samples import outcome

SEQUENCES = ["", "abcde", "a😀c𝒳", [], [1, 2, 3, 4], (), (1, "b", None), range(5)]
BOUNDS = [None, 0, 1, 3, 9, -1, -2, -9]


def sample_items():
    for sequence in SEQUENCES:
        for key in (0, 1, 3, 4, 5, -1, -4, -6, True, "a", None):
            yield sequence, key, outcome(lambda x, y: x[y], sequence, key)


def sample_slices():
    for sequence in SEQUENCES:
        for step in (None, 1, -1, 2):
            for start in BOUNDS:
                yield sequence, start, step, [list(sequence[start:stop:step]) for stop in BOUNDS]
        yield sequence[:], sequence[1:], sequence[::-1]


def sample_changing_lists():
    def put(items, at):
        items[at] = 0

    items = alias = [0, 1, 2]
    items[0] = "a"
    items[-1] = "z"
    items += (3, 4)
    items[1] += 5
    items *= 2
    yield alias, outcome(put, items, 99)
    items[2:5] = "xy"
    del items[0], items[-2:]
    yield alias, items.pop(), items.pop(0), items.append(7), items.insert(1, 8), items.index(7)
    yield items.extend(each for each in "pq"), items.remove(8), items.reverse(), items.count("p")
    yield items.copy(), items.clear(), items, outcome(lambda: items.pop())
    one = same = [0]
    one *= 3
    yield same, [0] * 3, [0] * -1, (1,) * 2, 2 * [1, 2], [1] + [2], (1,) + (2,)  # noqa: RUF005


def sample_comparing_sequences():
    values = [[], (), [1], (1,), [1.0], [1, 2], (1, 2), (1, (2, 3)), [True], "a", "ab", "B"]
    for x in values:
        for y in values:
            yield x, y, x == y, x != y, outcome(lambda x, y: x < y, x, y), x in [y]


def sample_membership():
    for container in [*SEQUENCES, {"a": 1}, {1: 2}, {(1, 2): 3}, {1, "a"}, 5]:
        for value in (1, 1.0, True, "a", "", "😀", None, (1, 2)):
            yield value, outcome(lambda x, y: (x in y, x not in y), value, container)


def sample_truth_and_length():
    for value in [*SEQUENCES, {}, {0: 0}, set(), {0}, None, 0.0, 0.1, 2**70, range(0), len, int]:
        yield bool(value), not value, 1 if value else 0, outcome(lambda x: len(x), value)


def sample_dict_order():
    for keys in (["b", "12", "3", "a"], ["-1", "0", "x"], [3, "2", (1, 2), None, 2**70, 1.5]):
        table = {key: at for at, key in enumerate(keys)}
        yield table, list(table), list(table.values()), list(table.items()), dict(table)
        del table[keys[0]]
        yield keys[0] in table, table.get(keys[0]), outcome(lambda x, y: x[y], table, keys[0])
        table[keys[0]] = "again"
        yield table.copy(), table.pop(keys[0]), keys[0] in table, table.pop(keys[1]), len(table)
        yield table.setdefault("7", 1), table.setdefault("7", 2), table | {"1": 0}
    later = {"b": 1}
    later.setdefault("5", 2)
    later.update({"4": 3, "c": 4})
    yield later, later == {"c": 4, "4": 3, "5": 2, "b": 1}, dict([(1, 2)])  # noqa: C406


def sample_changing_dicts():
    def grow(table):
        for key in table:
            table[key * 2] = 0

    for first, second in (("a", "b"), (1, 2), ("😀", "7")):
        table = dict.fromkeys([first, second, first], 0)
        for key, value in table.items():
            table[key] = value + len(str(key))
        yield table, sum(table.values()), [*table.keys()], outcome(grow, {first: 0})
        yield (
            table.pop(first),
            table.pop(first, "gone"),
            outcome(lambda x, y: x.pop(y), table, first),
        )
        yield table, first in table, dict.fromkeys("ab")


def sample_keys_that_mean_something_to_javascript():
    for key in (
        "__proto__",
        "hasOwnProperty",
        "constructor",
        "valueOf",
        "ob_type",
        "length",
        "$kw",
    ):
        table = {}
        yield key in table, table.get(key), outcome(lambda x, y: x[y], table, key)
        table[key] = [1]
        table["other"] = 2
        yield table, table[key], len(table), table == dict(table), isinstance(table, dict)
        yield list(table.items()), table.pop(key), table


def sample_dict_keys_that_are_equal():
    table = {1: "int", "😀": "wide", (1, 2): "pair", -1: "minus", -2: "minus two"}
    yield table[1.0], table[True], table["😀"], table[(1, 2)], table[-1], table[-2]
    yield table.get(2), table.get(2, 0), outcome(table.get, []), outcome(lambda: {"a": 1}[[]])


def sample_sets():
    small = {1, 2, 3, *[3, 4]}
    yield sorted(small), sorted(small - {1}), sorted(small & {2, 9}), sorted(small | {0})
    small -= {4}
    yield small.add((1, 2)), small.discard(1), (1, 2) in small, len(small), {2} <= small
    yield {1} in small, {1: 2}.keys() == {1}, outcome(lambda: {{1}})
    yield sorted({each % 3 for each in range(9)}), {1, 2} == {2, 1}, set()


def sample_unpacking():
    def pair(value):
        first, second = value
        return first, second

    def starred(value):
        first, *middle, last = value
        return first, middle, last

    for value in [*SEQUENCES, "ab", {"x": 1, "y": 2}, 7, None]:
        yield outcome(pair, value), outcome(starred, value)
    (a, b), (c, *d) = (1, 2), "xyz"
    a, b = b, a
    items = [0, 1]
    at, items[at] = 1, 5
    yield a, b, c, d, at, items, [*"ab", *range(2)], (*d, 1)


def sample_loops_over_builtins():
    for sequence in SEQUENCES:
        yield list(sequence), tuple(sequence), list(enumerate(sequence, 5))
        yield list(reversed(sequence)), list(zip(sequence, "xy"))  # noqa: B905
        yield list(zip(sequence, range(3))), any(sequence), all(sequence)  # noqa: B905
    for stop in (0, 3, 1.5, True):
        yield outcome(lambda stop: list(range(stop)), stop)
    for args in ((2, 5, 1), (5, 2, 1), (5, 0, -2), (0, 7, 3), (1, 2, 0)):
        yield outcome(lambda start, stop, step: list(range(start, stop, step)), *args)
    yield list(range(2**53 - 1, 2**53 + 2)), len(range(1, 9, 3)), list(reversed(range(3)))
    yield list(map(str, [1, 2])), sum([[1], [2]], [])  # noqa: RUF017
    yield outcome(lambda: min([])), max([], default=0), min("bca"), max([1, 3], key=lambda x: -x)
    yield outcome(lambda: max(*[])), max(*[1, 2]), list(zip(*["ab", "cd"]))  # noqa: B905
    yield list(enumerate("ab", start=1)), outcome(lambda: sum(["a"], "")), outcome(sum, ["a"], "")
    yield outcome(lambda: sum([], "😀")), outcome(lambda: sum(["a"]))
    growing = [1]
    for each in growing:
        if each < 4:
            growing.append(each + 1)
    yield growing, next(each for each in [5]), next((each for each in []), "none")


def sample_sorting():
    pairs = [(2, "a"), (1, "b"), (2, "c"), (1, "d")]
    yield sorted(pairs), sorted(pairs, key=lambda pair: pair[0]), sorted([10, 9, 2**60, 1.5])
    yield sorted(pairs, key=lambda pair: pair[0], reverse=True), sorted("bCa"), sorted({2: 0, 1: 0})
    yield pairs.sort(reverse=True), pairs, outcome(sorted, [1, "a"])
