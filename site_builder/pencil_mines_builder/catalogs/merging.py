"""Brings a catalog up to date with the templates, and loses nothing a translator wrote."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from babel.messages.pofile import escape

from pencil_mines_builder.catalogs.message import (
    COUNT,
    PLACEHOLDER,
    SITE_NAME,
    Message,
    placeholders,
)
from pencil_mines_builder.catalogs.po_file import Entry, PoFile

# With this flag, Poedit, Weblate and msgfmt check the placeholders as well.
_BRACE_FORMAT = "python-brace-format"


def blank_entry(message: Message, forms: int) -> Entry:
    words = PLACEHOLDER.sub("", " ".join(message.english))
    is_format = placeholders(*message.english) and not {"{", "}"} & set(words)
    return Entry(
        message.key,
        message.english,
        texts=("",) * (forms if message.is_plural else 1),
        note=" ".join(message.note.split()),
        files=message.files,
        flags=(_BRACE_FORMAT,) if is_format else (),
    )


def merged(
    po: PoFile, messages: Mapping[str, Message], forms: int, inherited: Collection[str] = ()
) -> PoFile:
    """``inherited`` keys have a shipped text, so this catalog holds them only to override it."""
    obsolete_first = sorted(po.entries, key=lambda entry: not entry.obsolete)
    by_key = {entry.key: entry for entry in obsolete_first}
    renamed = {
        entry.english: entry
        for entry in obsolete_first
        if entry.key not in messages and any(entry.texts)
    }

    entries = []
    for key, message in messages.items():
        blank = blank_entry(message, forms)
        old = by_key.get(key)
        if old and not (old.obsolete and key in inherited):
            entries.append(_carried_over(old, blank, is_override=key in inherited))
        elif key not in inherited:
            old = renamed.get(message.english)
            entries.append(_fuzzy(_carried_over(old, blank)) if old else blank)

    live = {entry.key for entry in entries}
    retired = [
        replace(entry, obsolete=True, files=())
        for entry in po.entries
        if not (entry.key in live and entry is by_key[entry.key])
        and (any(entry.texts) or entry.comments)
    ]
    return replace(po, entries=(*entries, *retired))


def _carried_over(old: Entry, blank: Entry, *, is_override: bool = False) -> Entry:
    own_flags = tuple(flag for flag in old.flags if flag != _BRACE_FORMAT)
    entry = replace(blank, comments=old.comments, flags=own_flags + blank.flags)
    if not any(old.texts):
        return entry
    entry = replace(entry, texts=old.texts, previous=old.previous if old.is_fuzzy else ())
    if old.english == blank.english:
        return entry

    if len(old.english) != len(blank.english):
        other_forms = tuple(f"# Also: {escape(text)}" for text in old.texts[1:])
        texts = old.texts[:1] * len(blank.texts)
        entry = replace(entry, texts=texts, comments=old.comments + other_forms)
    elif is_override and _needed(old.texts) == _needed(blank.english):
        return entry  # fuzzy would switch it off, and an override outlives a rewording
    keywords = zip(("msgid", "msgid_plural"), old.english, strict=False)
    previous = tuple(f"{keyword} {escape(text)}" for keyword, text in keywords)
    return _fuzzy(replace(entry, previous=entry.previous or previous))


def _needed(texts: tuple[str, ...]) -> set[str]:
    return placeholders(*texts) - {SITE_NAME, COUNT}


def _fuzzy(entry: Entry) -> Entry:
    return replace(entry, flags=tuple(dict.fromkeys(("fuzzy", *entry.flags))))
