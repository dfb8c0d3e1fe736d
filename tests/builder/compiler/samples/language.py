from tests.builder.compiler.samples import outcome

Pair = tuple[int, int]
counter = 0


def sample_arguments():
    def plain(a, b):
        return a, b

    def defaults(a, b=2, *, c, d=4):
        return a, b, c, d

    def everything(a, b=0, *rest, c=1, **named):
        return a, b, rest, c, named

    def nothing():
        pass

    calls = [
        lambda f: f(),
        lambda f: f(1),
        lambda f: f(1, 2),
        lambda f: f(1, 2, 3),
        lambda f: f(1, b=2),
        lambda f: f(1, c=3),
        lambda f: f(b=1, a=2),
        lambda f: f(1, a=2),
        lambda f: f(1, 2, b=3),
        lambda f: f(*"xy", **{"c": 5}),
        lambda f: f(1, 2, **{}),
        lambda f: f(1, c=1, **{"c": 2}),
        lambda f: f(1, constructor=2),
    ]
    for func in (plain, defaults, everything, nothing, lambda a, b=[]: (a, b)):
        yield func.__name__.strip("<>"), [outcome(call, func) for call in calls]
    yield outcome(None), outcome(5)


def sample_scopes():
    total, each = 0, "kept"

    def read():
        return total

    def shadow():
        total = "inner"
        return lambda: total

    total += 5
    yield read(), counter, shadow()(), [each for each in "ab"], each  # noqa: C416
    yield [f() for f in [lambda: at for at in range(3)]]  # noqa: B023
    yield [each for each in each]  # noqa: C416
    yield [(x, y) for x in range(3) if x for y in range(x) if y != 1]
    this = arguments = var = new = 1
    yield this + arguments + var + new


def sample_order_of_evaluation():
    log = []

    def note(value):
        log.append(value)
        return value

    class Box:
        def get(self, value):
            return value

    box, table = Box(), {"k": 1}
    note(table)[note("k")] = note(2)
    note(table)[note("k") or 0] += note(3) and note(4)
    yield note(1) < note(2) < note(0) < note(9), 0 < (1 < 2 < 3) < 2 < (note(0) or 3)
    yield note(0) or note("") or note([]), note(1) and note(0) and note(2)
    yield (note(0) or 1) and (note(2) or 3)
    yield box.get(Box().get(0) or "ab".upper()).lower(), {note("a"): note("b")}, not 1 < 2
    first = second = note([])
    yield log, first is second, first is not None, -(-3), - - -2, (1 if log else 2) + 1  # fmt: skip  # noqa: B002


def sample_loop_endings():
    for stop in (1, 9):
        log = []
        for outer in range(2):
            for inner in range(3):
                if inner == stop:
                    break
                if inner == 0:
                    continue
                log.append(inner)
            else:
                log.append("else")
                if outer:
                    break
        else:
            log.append("outer else")
        while stop < 5:
            stop += 1
            if stop == 3:
                break
        yield log, stop


class Fault(ValueError):
    @property
    def code(self):
        return self.args[0]


def sample_exceptions():
    def run(action):
        log = []
        for _ in range(1):
            try:
                if action == "continue":
                    continue
                if action == "return":
                    return log
                if action:
                    raise action
            except (KeyError, IndexError):
                log.append("lookup")
            except Fault as error:
                log.append((error.code, str(error), error.args, repr(error)))
            except TypeError:
                try:
                    raise KeyError
                except KeyError:
                    pass
                raise
            else:
                log.append("else")
            finally:
                log.append("finally")
        return log

    for action in (
        None,
        "continue",
        "return",
        KeyError,
        Fault(3),
        TypeError("x"),
        RuntimeError(),
        5,
    ):
        yield outcome(run, action)
    try:
        raise Fault(1) from None
    except ValueError as error:
        yield repr(error), isinstance(error, Exception), type(error).__name__
    try:
        assert counter < 0, "said"
    except AssertionError as error:
        yield str(error), str(Exception()), str(Exception(1, 2)), str(KeyError("k"))

    def endless():
        return endless() + 1

    yield outcome(endless)


def sample_with():
    class Guard:
        def __init__(self, swallows):
            self.swallows = swallows

        def __enter__(self):
            log.append("enter")
            return 1, 2

        def __exit__(self, kind, error, traceback):
            log.append(kind and kind.__name__)
            return self.swallows

    def run(swallows, fails):
        with Guard(swallows) as (a, b), Guard(False):
            if fails:
                raise KeyError(a)
            return b
        return "swallowed"

    for swallows in (True, False):
        for fails in (True, False):
            log = []
            yield outcome(run, swallows, fails), log


def sample_generators():
    log = []

    def inner():
        try:
            yield 1
            yield
        finally:
            log.append("cleaned")
        return "result"

    def outer():
        log.append((yield from inner()))
        log.append((yield from [7, 8]))
        return 5

    steps = outer()
    yield next(steps), list(steps), next(steps, "over"), outcome(next, steps), log
    steps = inner()
    for _ in steps:
        break
    yield list(steps), log
    steps = (each * 2 for each in range(4))
    yield any(steps), 4 in steps, list(steps), sum(steps)
    steps = inner()
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        yield stop.value
    yield outcome(list, (next(steps) for _ in "a")), outcome(lambda: (each for each in 5))


class Shape:
    __slots__ = ("__dict__", "size")
    sides = 0
    twice = sides * 2
    names = [each for each in "ab"]  # noqa: C416, RUF012
    counter = counter + 1

    def __init__(self, size=1):
        self.size = size

    def describe(self, prefix=""):
        return f"{prefix}{type(self).__name__} {self.size} {self.sides}"

    @property
    def area(self):
        return self.size**2

    @property
    def broken(self):
        raise KeyError

    @staticmethod
    def unit(size=1):
        return Shape(size)

    def __eq__(self, other):
        return isinstance(other, Shape) and self.size == other.size

    def __hash__(self):
        return hash(self.size)

    def __repr__(self):
        return f"Shape({self.size})"


class Square(Shape):
    sides = 4

    def describe(self, prefix=""):
        return Shape.describe(self, prefix="a ") + prefix


def sample_classes():
    square = Square(size=3)
    yield square.describe(), square.describe("!"), Shape.describe(square), square.area
    square.size = 5
    square.size += 1
    square.sides = 5
    yield square.size, square.sides, Square.sides, Shape.twice, Shape.names, square.unit(3)
    yield Shape.unit(), square == Shape(6), square != 6, {square: 1}[Shape(6)]
    yield outcome(lambda: square.missing), outcome(lambda: square.missing()), str(square)
    yield outcome(setattr, square, "broken", 1), outcome(hasattr, square, "broken")
    yield getattr(square, "missing", 0), hasattr(square, "size"), hasattr(square, "toString")
    bound = square.describe
    square.describe = lambda: "own"
    yield bound(), square.describe(), isinstance(square, (int, Shape))
    square = Square()
    bound = square.describe
    Square.sides = 8
    yield square.describe(), bound == square.describe, Shape.counter
    Square.sides = 4
    yield isinstance(True, int), type(square) is Square, f"{square}"
    yield outcome(Square, 1, 2), outcome(object, 1), object() == object()


def sample_special_methods():
    class Bag:
        def __init__(self, *items):
            self.items = list(items)

        def __eq__(self, other):
            if not isinstance(other, Bag):
                return NotImplemented
            return self.items == other.items

    bag = Bag(1, 2)
    yield outcome(list, bag), outcome(len, bag), outcome(lambda: 2 in bag), bool(Bag())
    yield bag == Bag(1, 2), bag != Bag(1, 2), bag == 1, bag != 1, outcome(hash, bag)
    yield bag.__dict__ == {"items": [1, 2]}, bag.__dict__ == Bag().__dict__
    yield outcome(lambda: bag + 1), outcome(lambda: bag < bag), outcome(lambda: bag[0])


def sample_a_property_is_never_hidden_by_an_instance():
    shape = Shape(3)
    for name in ("area", "broken"):
        yield outcome(setattr, shape, name, 8), outcome(getattr, shape, name), shape.size
    yield shape.area


def sample_keywords_that_mean_something_to_javascript():
    def collect(**named):
        return named

    for name in ("__proto__", "constructor", "hasOwnProperty", "ob_type"):
        yield collect(**{name: 1}), outcome(lambda name: Shape(**{name: 1}), name)
    yield collect(constructor=1, toString=2, length=3)


def sample_exceptions_that_share_a_name():
    for kind in (KeyError, ValueError):
        try:
            raise kind("first")
        except KeyError as error:
            kept = error
        except ValueError as error:
            kept = [error for _ in "a"]
        yield kept
