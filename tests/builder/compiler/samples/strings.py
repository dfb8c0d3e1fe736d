from tests.builder.compiler.samples import outcome

TEXTS = ["", "a", "aaa", "a,b,,c", " a b ", "$& $1", "x😀,y", "Ünï", "٤٢", "12"]
PARTS = ["", "a", "aa", ",", "$&", "😀", "."]


def sample_literals():
    yield "\n\t\r\\", "'", '"', "'\"", "\\'", "\\n", "\x00\x7f", "\a\b\f\v", "\\\\'"
    yield [ord(each) for each in "\u2028\xa0\u200f\U0001f600é\0" + "1"], len("😀"), r"\d\u1234"
    yield "</script>", "</SCRIPT><!-- -->", "`${x}`", "/* a */ // b", "  two  spaces  ", "_b_.x"
    yield "\N{DEGREE SIGN}", "\\x41", "\\N{DASH}", "\\\n", "\\0", ord("\ud800"), f"\\{1}\t{{'}}"


def sample_searching():
    for text in TEXTS:
        for part in PARTS if text.isascii() else PARTS[1:]:
            yield text, part, outcome(lambda x, y: x.split(y), text, part)
            yield text, part, text.count(part), text.startswith(part), text.endswith(part)
            yield text, part, text.find(part), text.find(part, 1, 3), text.find(part, -2)
            yield text, part, outcome(lambda x, y: x.partition(y), text, part)


def sample_replacing():
    for text in TEXTS:
        for part in PARTS if text.isascii() else PARTS[1:]:
            yield text, part, text.replace(part, "$&"), text.replace(part, "", 1)
            yield text, part, len(text.replace(part, "😀")), len(text + part), len(part.join(text))


def sample_other_methods():
    for text in TEXTS:
        yield text.split(), text.split(",", 1), text.split("$", 1), text.split(".", 1)
        yield text.strip(), text.lstrip("a"), text.rstrip(" b")
        yield text.upper(), text.lower(), text.zfill(5), text.rjust(6, "0"), text.ljust(6)
        yield text.isdigit(), text.isalpha(), text.isascii()
        yield text * 2, text * 0, text * -1, 2 * text, text.startswith(("a", "x")), len(text * 2)
        yield (
            text.removeprefix("a"),
            text.rpartition(","),
            text.removesuffix("a"),
            outcome(text.index, "a"),
        )
        yield list(text.encode()), [f"%{byte:02X}" for byte in text.encode("utf-8")]
    yield outcome(lambda: ",".join([1])), "-".join(str(each) for each in range(3))
    yield "abc".translate({97: "x", 98: "yz"}), chr(65), "a b c".split(maxsplit=1)  # noqa: SIM905


def sample_formatting():
    name, width = "é😀", 6
    for value in (0, -5, 2**70, 1.0, True, None, "s", [1, "a"], (1,), {"k": None}):
        yield f"{value}", f"<{value!r}>", str(value)
    yield f"{7:02}", f"{255:x}", f"{5:08b}", f"{1234567:,}", f"{3:>{width}}", f"{2**70:x}"
    yield f"{{{name}}}", len(f"{name}!"), f"a\n'{width}\"\\", f"{'x'}{width + 1}", f"{1}{2}"
    yield f"{3:02d}:{2.26:.1f}", f"{'ab':^6}|"


def sample_long_strings():
    long = "01" * 100_000
    yield long[150_001], long[-3:], len(long[::-1]), len(long.split("1")), long.count("10")
    yield len(long.replace("0", "..")), len("".join(list(long))), long.find("11")
