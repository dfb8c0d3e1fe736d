"""Whole numbers in stored text."""

from pencil_mines.errors import Damaged

MAX_DIGITS = 16


def whole(text: str) -> int:
    """Plain decimal digits, without the signs, spaces and other scripts that `int` allows."""
    if not text or len(text) > MAX_DIGITS or text.strip("0123456789"):
        raise Damaged(f"{text[:20]!r} is not a whole number")
    return int(text)


def wholes(text: str, count: int) -> list[int]:
    parts = text.split(None, count)
    if len(parts) != count:
        raise Damaged(f"{text[:40]!r} is not {count} numbers")
    return [whole(part) for part in parts]
