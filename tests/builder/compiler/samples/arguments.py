from tests.builder.compiler.samples import outcome


def sample_too_many_arguments_for_a_method():
    items = []
    append = items.append
    yield outcome(lambda: items.append(1, 2)), outcome(lambda: items.append(*"ab"))
    yield outcome(append, 1, 2), outcome(list.append, items, 1, 2), outcome(append), items
    yield outcome(lambda: items.append(value=1)), outcome(lambda: {}.get(1, default=2))
    yield outcome(lambda: dict.fromkeys("a", 1, 2)), outcome(lambda: items.sort(by=1))


def sample_too_many_arguments_for_a_builtin_under_another_name():
    functions = [
        *(abs, all, any, bin, bool, chr, dict, divmod, enumerate, float, getattr, hasattr, hash),
        *(hex, int, isinstance, len, list, next, object, ord, range, repr, reversed, round),
        *(set, setattr, sorted, str, sum, tuple, type),
    ]
    for at, function in enumerate(functions):
        for value in (1, "a", [1]):
            yield at, outcome(function, value, value, value, value)
    for at, function in enumerate([abs, all, any, bin, bool, chr, dict, float, hash, hex, len]):
        yield at, outcome(function, 1, 1), outcome(function, "a", "a")
    for at, function in enumerate([list, ord, repr, reversed, set, sorted, tuple, type]):
        yield at, outcome(function, "a", "a")
