"""Checks the syntax of a ``.po`` file, and names the line of the first fault.

Babel reads past a missing quote or a misplaced keyword in silence, and returns wrong text.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import pofile

from pencil_mines_builder.errors import BuildError

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr\[\d{1,2}\]|msgstr)(?![\w\[])\s*")
_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+")\s*')
_ESCAPE = re.compile(r"((?:\\[0-3][0-7]{2}|\\x[0-9a-fA-F]{2})+)|\\(.)")
_OBSOLETE = re.compile(r"(?:#~\s*)++")
_MAY_FOLLOW = {
    "": ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": ("msgctxt", "msgid"),
    **{f"msgstr[{form}]": (f"msgstr[{form + 1}]",) for form in range(100)},
}


def checked_tokens(lines: list[str], charset: str, path: Path) -> Iterator[tuple[int, str]]:
    """Each comment, keyword and string in quotes, with the number of its line."""
    last, last_line, has_text, is_obsolete = "", 0, True, False

    def check_last_keyword(*, ends_entry: bool) -> None:
        if not has_text:
            raise BuildError(f"{last} needs a text in quotes.", path, last_line)
        if ends_entry and last and "msgstr" not in last:
            raise BuildError(f"{_MAY_FOLLOW[last][0]} should follow this {last}.", path, last_line)

    for number, line in enumerate(map(str.strip, lines), 1):
        if mark := _OBSOLETE.match(line):
            line = re.sub(r"^\|", "#|", line[mark.end() :])
        if line.startswith(("#", "msgctxt")) or (line.startswith("msgid") and "msgstr" in last):
            check_last_keyword(ends_entry=True)
            last = ""
        if line.startswith("#"):
            yield number, line
        if not line or line.startswith("#"):
            continue
        if keyword := _KEYWORD.match(line):
            check_last_keyword(ends_entry=False)
            if keyword[1] not in _MAY_FOLLOW[last]:
                cause = f"{_MAY_FOLLOW[last][0]} should come here, not {keyword[1]}."
                raise BuildError(cause, path, number)
            is_obsolete = is_obsolete if last else bool(mark)
            last, last_line, line = keyword[1], number, line[keyword.end() :]
            yield number, last
        elif not last or not line.startswith('"'):
            raise BuildError(_why_stray(line), path, number)
        if is_obsolete != bool(mark):
            raise BuildError("only part of this entry starts with #~.", path, number)
        has_text = bool(line)
        try:
            yield from ((number, string) for string in _strings(line, charset))
        except ValueError as error:
            raise BuildError(str(error), path, number) from None
    check_last_keyword(ends_entry=True)


def _why_stray(line: str) -> str:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "a merge conflict is left here. Keep one side, and delete the markers."
    if line.startswith('"'):
        return "this text belongs to no msgid or msgstr."
    return f'expected msgctxt, msgid, msgstr, a text in quotes or a # comment, not "{line[:30]}".'


def _strings(line: str, charset: str) -> Iterator[str]:
    position = 0
    while string := _STRING.match(line, position):
        yield _ESCAPE.sub(lambda escape: _checked_escape(escape, charset), string[1])
        position = string.end()
    rest = line[position:]
    if rest.startswith('"'):
        raise ValueError('the text has no closing quote (").')
    if rest and position:
        raise ValueError(f'text follows the closing quote: {rest[:30]}. Write \\" for a quote.')
    if rest:
        raise ValueError('the text must stand between straight quotes (").')


def _checked_escape(escape: re.Match[str], charset: str) -> str:
    if escape[1]:  # Babel would leave octal and hexadecimal escapes in the text
        data = escape[1].encode().decode("unicode_escape").encode("latin-1")
        try:
            return pofile.escape(data.decode(charset))[1:-1]
        except UnicodeDecodeError:
            raise ValueError(f"{escape[1][:30]} is not valid {charset}.") from None
    if escape[2] not in 'abfnrtv"\\':
        raise ValueError(f"{escape[0]} is not an escape. Write \\\\ for a backslash.")
    return escape[0]
