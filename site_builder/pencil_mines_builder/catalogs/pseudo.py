"""A made-up language that shows which text is untranslated, and which layouts clip."""

from pencil_mines_builder.catalogs.message import PLACEHOLDER

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒĝĥíĵķľḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĽḾÑÓṔɊŔŠŢÚṼŴẊÝŽ",
)
# Doubling the vowels makes English about a third longer, as German and Russian are.
_LONGER = str.maketrans({vowel: vowel * 2 for vowel in "aeiouyAEIOUY"})


def pseudo_text(text: str) -> str:
    pieces = PLACEHOLDER.split(text)  # words and placeholders' names, in turn
    pieces[::2] = [words.translate(_LONGER).translate(_ACCENTED) for words in pieces[::2]]
    pieces[1::2] = [f"{{{name}}}" for name in pieces[1::2]]
    return f"[{''.join(pieces)}]"
