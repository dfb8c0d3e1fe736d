"""SHA-1, which masks Tatham's IDs. A browser's own is missing on plain HTTP, and answers late."""

from pencil_mines.rules.grid import join, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

BLOCK = 64  # bytes
DIGEST = 20
_WORD = 0xFFFFFFFF
_FIRST_STATE = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0]


def numbered_digests(data: list[int], count: int) -> "Steps[list[int]]":
    """The bytes of SHA-1(data + "0"), SHA-1(data + "1") and so on, `count` digests in all."""
    # All of them start alike, so the whole blocks of that start are hashed only once.
    shared, whole = _FIRST_STATE, len(data) - len(data) % BLOCK
    for start in range(0, whole, BLOCK):
        shared = _absorb(shared, data[start : start + BLOCK])
        yield 0.0
    digests: list[int] = []
    for number in range(count):
        tail = data[whole:] + [ord(digit) for digit in str(number)]
        length = bytes_of(8 * (whole + len(tail)), 8)
        tail = [*tail, 0x80] + [0] * ((BLOCK - 9 - len(tail)) % BLOCK) + length
        state = shared
        for start in range(0, len(tail), BLOCK):
            state = _absorb(state, tail[start : start + BLOCK])
        for word in state:
            digests.extend(bytes_of(word, 4))
        yield number / count
    return digests


def bytes_of(number: int, count: int) -> list[int]:
    """The highest first."""
    return split(number, 8, count)[::-1]


def number_of(data: list[int]) -> int:
    return join(data[::-1], 8)


def _absorb(state: list[int], block: list[int]) -> list[int]:
    words = [number_of(block[start : start + 4]) for start in range(0, BLOCK, 4)]
    for at in range(16, 80):
        words.append(_rotated(words[at - 3] ^ words[at - 8] ^ words[at - 14] ^ words[at - 16], 1))
    a, b, c, d, e = state
    for at, word in enumerate(words):
        if at < 20:
            mixed = (d ^ b & (c ^ d)) + 0x5A827999
        elif at < 40:
            mixed = (b ^ c ^ d) + 0x6ED9EBA1
        elif at < 60:
            mixed = (b & c | d & (b | c)) + 0x8F1BBCDC
        else:
            mixed = (b ^ c ^ d) + 0xCA62C1D6
        a, b, c, d, e = _rotated(a, 5) + mixed + e + word & _WORD, a, _rotated(b, 30), c, d
    return [before + added & _WORD for before, added in zip(state, [a, b, c, d, e])]


def _rotated(word: int, places: int) -> int:
    return word << places & _WORD | word >> 32 - places
