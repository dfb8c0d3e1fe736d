from tests.builder.compiler.samples import outcome

# Each side of every size at which the runtime changes its way of holding or working on an int.
EDGES = [0, 1, 2, 3, 7, 255, 2**22, 2**31 - 1, 2**31, 2**32, 94906267, 2**53 - 1, 2**53, 3**90]
INTS = EDGES + [-each for each in EDGES[1:]] + [2**53 + 1, -(2**31) - 1]
MIXED = [0, 3, -7, 2**60, True, False, 0.0, 2.5, -0.75, None, "a", [1]]
COUNTS = [-1, 0, 1, 8, 22, 30, 31, 32, 33, 52, 53, 54, 64, 1100, 2047, 2048, True]

OPERATORS = {
    "+": lambda x, y: x + y,
    "-": lambda x, y: x - y,
    "/": lambda x, y: x / y,
    "//": lambda x, y: x // y,
    "&": lambda x, y: x & y,
    "|": lambda x, y: x | y,
    "^": lambda x, y: x ^ y,
    "==": lambda x, y: x == y,
    "!=": lambda x, y: x != y,
    "<": lambda x, y: x < y,
    "<=": lambda x, y: x <= y,
    ">": lambda x, y: x > y,
    ">=": lambda x, y: x >= y,
    "divmod": lambda x, y: divmod(x, y),
    "min": lambda x, y: min(x, y),
    "max": lambda x, y: max([x, y]),
}


def held_rightly(value):
    """A result that is held in the wrong form would differ from the same int read from text."""
    return value, type(value) is not int or value == int(hex(value), 16)


def sample_operators_on_ints():
    operators = OPERATORS | {"*": lambda x, y: x * y, "%": lambda x, y: x % y}
    for name, operator in operators.items():
        for x in INTS:
            yield name, x, [held_rightly(outcome(operator, x, y)) for y in INTS]


def sample_operators_on_mixed_types():
    for name, operator in OPERATORS.items():
        for x in MIXED:
            for y in MIXED:
                yield name, x, y, outcome(operator, x, y)


def sample_shifts():
    for x in [*INTS, True]:
        for count in COUNTS:
            yield x, count, held_rightly(outcome(lambda x, y: x << y, x, count))
            yield x, count, held_rightly(outcome(lambda x, y: x >> y, x, count))


def sample_one_operand():
    for x in INTS:
        yield [held_rightly(each) for each in (-x, ~x, abs(x), int(x), x**2, x**0)]
        yield not x, bool(x), x.bit_length(), x.bit_count(), bin(x), hex(x), str(x), f"{x}"
        yield float(x), float(x * 0), hash(x) == hash(int(str(x))), {x: 1}[x + 1 - 1]


def sample_augmented_assignment():
    for x in INTS:
        y = x
        y += 2**52
        y *= 3
        y -= 1
        y //= 2
        y <<= 9
        y |= 5
        y ^= x
        y &= 2**70 - 1
        y >>= 3
        y %= 10**17
        y **= 2
        yield held_rightly(y)
        y /= 4
        yield y


def sample_reading_ints():
    texts = ["0", "101", "007", "ff", "FF", "-11", "+1", " 1 ", "1_0", "", "0x1f", "0b1", "1.0"]
    for text in [*texts, "1\n", "٤٢", "１２", "1" * 53, "1" * 54, "1" * 4000]:
        for base in (2, 10, 16):
            yield text[:9], base, outcome(lambda text, base: int(text, base) % 10**40, text, base)
    yield float(int(-0.5)), outcome(int, float("inf")), outcome(int, float("nan"))
    yield int(), int(2.9), int(-2.9), int(True), int("12"), outcome(int, None), int(1e20)  # noqa: UP018


def sample_huge_ints():
    huge = int("10" * 130_000, 2)
    yield huge.bit_length(), huge.bit_count(), len(bin(huge)), hex(huge)[-9:]
    yield int(hex(huge)[2:], 16) == huge, huge / (huge * 3), (huge >> 259_990) + 1


def sample_floats():
    for x in (0.0, 0.5, 1.5, 2.5, -0.125, 1 / 3, 1e15, 1e-7, 12345.678):
        yield x, -x, x * 2, 3 * x, x + 1, x - 1, x // 1, x % 1, abs(x), x**2, bool(x)
        yield round(x), round(x, 2), int(x), x == int(x), str(x), f"{x:.2f}", f"{x:.0%}"
    yield (
        2**-1,
        4**0.5,
        float("inf") > 3**90,
        float("1.5"),
        sum([0.5, 1]),
        True.bit_length(),
        True.bit_count(),
    )
    yield outcome(float, "x"), outcome(lambda: 1.0 / 0), isinstance(4 / 2, float)
