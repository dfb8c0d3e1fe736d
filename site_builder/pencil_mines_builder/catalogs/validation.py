"""Checks that entries are unique, and that each translation fits its message."""

import re
from collections.abc import Container, Iterable
from pathlib import Path

from pencil_mines_builder.catalogs.message import COUNT, SITE_NAME, Message, placeholders
from pencil_mines_builder.catalogs.plurals import PluralRule, plural_rule, usual_rule
from pencil_mines_builder.catalogs.po_file import NO_HEADER, Entry, PoFile
from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.languages import Language

# XML forbids most of these, and the others are what a wrong charset leaves behind.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_MSGCAT_CONFLICT = "#-#-#-#-#"
_LARGEST_USUAL_COUNT = 1000


def check_unique(entries: Iterable[Entry], path: Path, site_keys: Container[str] = ()) -> None:
    """gettext tells entries apart by msgctxt and msgid, and the site its own by msgctxt alone."""
    first_lines: dict[tuple[str | None, str], int] = {}
    for entry in entries:
        name = (entry.key, "" if entry.key in site_keys else entry.english[0])
        if not entry.obsolete and first_lines.setdefault(name, entry.line) != entry.line:
            what = "the header" if entry.is_header else f'"{entry.key or entry.english[0]}"'
            cause = f"{what} is already on line {first_lines[name]}. Keep one of the two."
            raise BuildError(cause, path, entry.line)


def rule_of(po: PoFile, language: Language, path: Path) -> PluralRule:
    """The catalog's own plural rule. One with no plural, or with no header, has the usual one."""
    usual = usual_rule(language)
    advice = f'{language.name} usually has "Plural-Forms: {usual.header}\\n".'
    # gettext's templates hold a blank to fill in. Of several rules, gettext takes the first.
    rules = [rule for rule in po.header_values("Plural-Forms") if rule and "INTEGER" not in rule]
    if rules:
        try:
            return plural_rule(rules[0])
        except ValueError as error:
            raise BuildError(f"{error} {advice}", path, po.rule_line) from None
    for entry in po.live_entries():
        is_usual = po.header == NO_HEADER and len(entry.texts) == usual.forms
        if entry.is_translated and len(entry.english) > 1 and not is_usual:
            cause = f"this entry has plural forms, but the header has no rule for them. {advice}"
            raise BuildError(cause, path, entry.line)
    return usual


def validate(entry: Entry, message: Message, rule: PluralRule, path: Path) -> list[str]:
    """Refuses a translation that does not fit, and returns the warnings about one that does."""
    if cause := _wrong_forms(entry, message, rule):
        raise BuildError(cause, path, entry.line)
    warnings = []
    for form, (text, line) in enumerate(zip(entry.texts, entry.text_lines, strict=True)):
        # Translators often skip a form for millions, or for fractions, which no count chooses.
        if text or any(count <= _LARGEST_USUAL_COUNT for count in rule.counts[form]):
            if cause := _wrong_text(text) or _wrong_placeholders(text, form, message, rule):
                raise BuildError(cause, path, line)
        elif rule.counts[form]:
            cause = f"this plural form is empty, so English shows for {rule.examples(form)}."
            warnings.append(located(cause, path, line))
    return warnings


def _wrong_forms(entry: Entry, message: Message, rule: PluralRule) -> str | None:
    if len(entry.english) != len(message.english):
        if message.is_plural:
            return f'"{message.key}" has plural forms, so it needs msgid_plural and msgstr[0].'
        return f'"{message.key}" has no plural forms, so it needs one msgstr and no msgid_plural.'
    if message.is_plural and len(entry.texts) != rule.forms:
        return (
            f"the header's Plural-Forms asks for {rule.forms} plural forms, "
            f'but "{message.key}" has {len(entry.texts)}.'
        )
    return None


def _wrong_text(text: str) -> str | None:
    if not text:
        return "this plural form is empty. Fill in every form, or none."
    if found := _UNPRINTABLE.search(text):
        return f"the translation holds U+{ord(found[0]):04X}, which is not text. Check the charset."
    if _MSGCAT_CONFLICT in text:
        return f"msgcat left two translations here, marked {_MSGCAT_CONFLICT}. Keep one."
    if text.strip("\n") != text:
        return "the translation starts or ends with \\n, but the English does not."
    return None


def _wrong_placeholders(text: str, form: int, message: Message, rule: PluralRule) -> str | None:
    used, given = placeholders(text), placeholders(*message.english)
    optional = {SITE_NAME}
    # "One mine" needs no number, unless the same form must also say 21.
    if message.is_plural and (COUNT not in given or len(rule.counts[form]) <= 1):
        optional.add(COUNT)
    if unknown := used - given - optional:
        has = f"only {_listed(given)}" if given else "no placeholders"
        return f"the translation uses {_listed(unknown)}, but the message has {has}."
    if lost := given - used - optional:
        if message.is_plural and lost == {COUNT}:
            return f"the translation leaves out {{count}}, in the form for {rule.examples(form)}"
        return f"the translation leaves out {_listed(lost)}."
    return None


def _listed(names: set[str]) -> str:
    return " and ".join(f"{{{name}}}" for name in sorted(names))
