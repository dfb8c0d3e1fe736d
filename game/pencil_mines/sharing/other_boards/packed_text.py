"""A link or an ID as it was pasted, less its spaces, line ends and percent-encoding."""

from pencil_mines.sharing.pasted_rows import Character, Row, text_of

DECIMAL = "0123456789"
HEX = DECIMAL + "abcdefABCDEF"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_IN_WORDS = DECIMAL + _LETTERS + _LETTERS.upper()
_SPACES = " \t\r\n\f\u00ad\u2028"
_ENDS_VALUE = "&#"
_MOST_DIGITS = 6


class PackedText:
    """Each character of `text` remembers where it stood, and whether a space came before it.

    >>> from pencil_mines.sharing.pasted_rows import lines_of
    >>> packed = PackedText(lines_of("9x9%3A\\n 7,8"))
    >>> packed.text, packed.at(4), packed.follows_space(4)
    ('9x9:7,8', ('7', 2, 2), True)
    """

    def __init__(self, lines: list[Row]) -> None:
        self._characters: Row = []
        self._spaced: dict[int, bool] = {}
        for line in lines:
            # An address inside another, as link trackers make them, is encoded twice.
            for character in _decoded(_decoded(line)):
                if character[0] in _SPACES:
                    self._spaced[len(self._characters)] = True
                else:
                    self._characters.append(character)
            self._spaced[len(self._characters)] = True
        self.text = text_of(self._characters)

    def at(self, index: int) -> Character:
        if index < len(self._characters):
            return self._characters[index]
        _, line, column = self._characters[-1]
        return "", line, column + 1

    def follows_space(self, index: int) -> bool:
        return index in self._spaced

    def starts_word(self, index: int) -> bool:
        return not index or self.follows_space(index) or not self._is_in_word(index - 1)

    def interrupts_word(self, index: int, must_go_on: bool) -> bool:
        """Whether the character there is a slip inside a word, and not what follows the word."""
        if self.follows_space(index) or self.at(index)[0] in _ENDS_VALUE:
            return False
        goes_on = self._is_in_word(index + 1) and not self.follows_space(index + 1)
        return self._is_in_word(index) or (must_go_on and goes_on)

    def skip(self, index: int, characters: str) -> int:
        """Where the run of those characters ends."""
        while index < len(self._characters) and self._characters[index][0] in characters:
            index = index + 1
        return index

    def number(self, index: int) -> tuple[int, int]:
        """The number there, or -1 for none or one of absurd length, and where it ends."""
        end = self.skip(index, DECIMAL)
        return int(self.text[index:end]) if 0 < end - index <= _MOST_DIGITS else -1, end

    def places_of(self, part: str) -> list[int]:
        places, index = [], 0
        for before in self.text.split(part)[:-1]:
            places.append(index + len(before))
            index = index + len(before) + len(part)
        return places

    def values_of(self, name: str) -> list[int]:
        """Where each value of an address's parameter starts."""
        return [
            index + len(name) + 1
            for index in self.places_of(name + "=")
            if self.starts_word(index) and not (index and self.at(index - 1)[0] in "-_")
        ]

    def word(self, index: int, characters: str = _IN_WORDS) -> str:
        end = index
        while self._is_in_word(end, characters) and (end == index or not self.follows_space(end)):
            end = end + 1
        return text_of(self._characters[index:end])

    def _is_in_word(self, index: int, characters: str = _IN_WORDS) -> bool:
        return index < len(self._characters) and self._characters[index][0] in characters


def _decoded(line: Row) -> Row:
    """No format has a use for more than ASCII, so other codes stay as they are."""
    if "%" not in text_of(line):
        return line
    plain: Row = []
    index = 0
    while index < len(line):
        character, number, column = line[index]
        code = text_of(line[index + 1 : index + 3]) if character == "%" else ""
        if len(code) == 2 and code[0] in "01234567" and code[1] in HEX:
            character, index = chr(int(code, 16)), index + 2
        plain.append((character, number, column))
        index = index + 1
    return plain
