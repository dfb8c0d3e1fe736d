"""The shape of all stored text: a versioned heading, then one ``name value`` on each line."""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.whole_numbers import MAX_DIGITS, whole

_LARGEST = int("9" * MAX_DIGITS)


def write_fields(kind: str, version: int, fields: "list[tuple[str, object]]") -> str:
    lines = [f"{name} {written(value)}" for name, value in fields if value is not None]
    return f"pencil-mines {kind} {version}\n" + "\n".join(lines) + "\n"


def written(value: object) -> str:
    """A count stops at the largest number that can be read back."""
    return str(min(value, _LARGEST) if isinstance(value, int) else value)


def read_fields(text: str, kind: str, version: int, longest: int) -> dict[str, str]:
    """The fields by name. Line ends and a byte-order mark may be as any editor leaves them."""
    heading = text[:80].lstrip("\ufeff \t\r\n").split("\n")[0].split("\r")[0].split()
    if len(heading) != 3 or heading[0] != "pencil-mines" or heading[1] != kind:
        raise Damaged(f"the text does not start with 'pencil-mines {kind}' and a version")
    if whole(heading[2]) > version:
        raise TooNew(f"this is version {heading[2]} of the format; {version} is the newest known")
    if len(text) > longest:
        raise Damaged(f"the text is longer than {longest} characters")
    return _lines(text)


def salvage_fields(text: str, kind: str, version: int, longest: int) -> dict[str, str]:
    """The same where the heading may be damaged too. A later version is still refused."""
    try:
        return read_fields(text, kind, version, longest)
    except TooNew:
        raise
    except Damaged:
        return _lines(text[:longest])


def _lines(text: str) -> dict[str, str]:
    fields = {}
    lines = "\n".join(text.split("\r")).split("\n", 2000)
    for line in [line for line in lines if line.lstrip("\ufeff \t")][1:]:
        parts = line.split(None, 1)
        if parts:
            fields[parts[0]] = parts[1].strip() if len(parts) == 2 else ""
    return fields


def required(fields: dict[str, str], name: str) -> str:
    if name not in fields:
        raise Damaged(f"the line {name!r} is missing")
    return fields[name]
