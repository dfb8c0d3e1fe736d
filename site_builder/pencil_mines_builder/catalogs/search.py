"""Finds the messages behind some words of a page, as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from pencil_mines_builder.catalogs.message import PLACEHOLDER, SITE_NAME
from pencil_mines_builder.errors import BuildError

MAX_LENGTH = 2000
_SENTENCE_END = re.compile(r"(?<=[.!?…؟।])\s+|(?<=[。！？])|\n")
# Apostrophes, soft hyphens, accents and vowel points, which people leave out when they type.
_UNTYPED = re.compile("['`´‘’ʼ\u00ad\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u0655]")
_LOOK_ALIKES = str.maketrans("ıłđيك", "ildیک")
# From Arabic on in Unicode, and beside a number, people disagree on where the spaces go.
_UNSURE_SPACE = re.compile("(?<![a-\u05ff]) | (?![a-\u05ff])")


def matching_keys(words: str, texts: Mapping[str, Sequence[str]], site_name: str) -> list[str]:
    """The keys whose texts hold the words, or else those that hold one of their sentences."""
    if len(words) > MAX_LENGTH:
        raise BuildError(f"the text is longer than the limit of {MAX_LENGTH:,} characters.")
    pieces = {key: list(_pieces_of(forms, site_name)) for key, forms in texts.items()}
    found = _best(words, pieces, is_exact=True) or {
        key for sentence in _SENTENCE_END.split(words) for key in _best(sentence, pieces)
    }
    return [key for key in texts if key in found]


def _pieces_of(forms: Sequence[str], site_name: str) -> Iterator[list[str]]:
    """Each form's words between its placeholders, without and with the site's name."""
    for form in forms:
        for text in {form, form.replace(f"{{{SITE_NAME}}}", site_name)}:
            yield [_folded(piece) for piece in PLACEHOLDER.split(text)[::2]]


def _best(words: str, pieces: Mapping[str, list[list[str]]], is_exact: bool = False) -> set[str]:
    """The keys that account for the most letters. Up to half may be the values of placeholders."""
    wanted = _folded(PLACEHOLDER.sub("0", words))
    letters = _letters(wanted)
    if not letters:
        return {k for k in pieces if wanted and any(wanted in p for f in pieces[k] for p in f)}
    scores = {
        key: max(_letters(part) for form in forms for part in ("", *_shared(wanted, form)))
        for key, forms in pieces.items()
    }
    least = max(*scores.values(), letters if is_exact else letters // 2 + 1)
    return {key for key, score in scores.items() if score >= least}


def _shared(wanted: str, pieces: list[str]) -> Iterator[str]:
    """For each way that `wanted` can lie along a text, the part of it that is no value."""
    if any(wanted in piece for piece in pieces):
        yield wanted
    for first, last in combinations(range(len(pieces)), 2):
        head = _overlap(pieces[first], wanted)
        rest, between = wanted[len(head) :], pieces[first + 1 : last]
        for piece in between:
            if piece not in rest:
                break
            rest = rest[rest.index(piece) + len(piece) :]
        else:
            yield head + "".join(between) + _overlap(rest, pieces[last])


def _overlap(left: str, right: str) -> str:
    """The longest end of `left` with which `right` starts."""
    sizes = range(min(len(left), len(right)), -1, -1)
    return next(right[:size] for size in sizes if left.endswith(right[:size]))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _folded(text: str) -> str:
    """
    >>> _folded("  L’ÉTÉ,\\u00a0c'est 12 %…")
    'lete cest12'
    """
    bare = _UNTYPED.sub("", unicodedata.normalize("NFD", text))
    bare = unicodedata.normalize("NFKC", bare).casefold().translate(_LOOK_ALIKES)
    kinds = ((each, unicodedata.category(each)) for each in bare)
    spaced = "".join(each if kind[0] in "LMN" else " " for each, kind in kinds if kind != "Cf")
    return _UNSURE_SPACE.sub("", " ".join(spaced.split()))
