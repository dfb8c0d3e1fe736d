"""Numbers as people type them."""

# The zero of each script whose keyboards type their own digits.
_ZEROS = [ord(zero) for zero in "0٠۰०০๐０"]
_IGNORED = " \t\r\n\u00a0\u2009\u202f\u3000\u200e\u200f\u061c\ufeff"
_GROUPING = ",.'’٬，"


def read_number(text: str) -> "int | None":
    """A whole number in any of those scripts, or None. Marks count only between thousands.

    >>> [read_number(text) for text in (" 1 200", "٣٠", "１６", "2,000", "2.5", "-3", "")]
    [1200, 30, 16, 2000, None, None, None]
    """
    if len(text) > 40:
        return None
    groups = [""]
    for character in text:
        if character in _GROUPING:
            groups.append("")
        elif character not in _IGNORED:
            digits = [ord(character) - zero for zero in _ZEROS if 0 <= ord(character) - zero <= 9]
            if not digits:
                return None
            groups[-1] += str(digits[0])
    if not groups[0] or any(len(group) != 3 for group in groups[1:]):
        return None
    return int("".join(groups))
