"""A made-up language that shows which text is untranslated, and which layouts clip."""

from dataclasses import replace
from typing import Literal

from pencil_mines_builder.catalogs.catalog import Catalog
from pencil_mines_builder.catalogs.message import PLACEHOLDER

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒĝĥíĵķľḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĽḾÑÓṔɊŔŠŢÚṼŴẊÝŽ",
)
# Doubling the vowels makes English about a third longer, as German and Russian are.
_LONGER = str.maketrans({vowel: vowel * 2 for vowel in "aeiouyAEIOUY"})


def pseudo_catalog(english: Catalog, direction: Literal["ltr", "rtl"]) -> Catalog:
    wordings = {
        key: replace(wording, forms=tuple(map(_disguised, wording.forms)))
        for key, wording in english.wordings.items()
    }
    return Catalog(replace(english.language, direction=direction), english.site_name, wordings)


def _disguised(text: str) -> str:
    pieces = PLACEHOLDER.split(text)  # words and placeholders' names, in turn
    pieces[::2] = [words.translate(_LONGER).translate(_ACCENTED) for words in pieces[::2]]
    pieces[1::2] = [f"{{{name}}}" for name in pieces[1::2]]
    return f"[{''.join(pieces)}]"
