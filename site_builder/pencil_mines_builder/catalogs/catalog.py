"""Looks up a message in one language, and fills in its placeholders."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from babel.numbers import format_decimal
from babel.support import NullTranslations

from pencil_mines_builder.catalogs.compiling import CompiledCatalog, translations_of
from pencil_mines_builder.catalogs.message import (
    COUNT,
    PLACEHOLDER,
    SITE_NAME,
    Message,
)
from pencil_mines_builder.catalogs.plural_terms import Term
from pencil_mines_builder.catalogs.plurals import PluralRule, plural_rule
from pencil_mines_builder.catalogs.pseudo import pseudo_text
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import Language
from pencil_mines_builder.suggestions import did_you_mean

ENGLISH_RULE = plural_rule("nplurals=2; plural=n != 1;")
# A publisher's copy of a released template may still ask for these, without declaring them.
SUCCESSORS = {"level_page.daily.text": "level_page.daily.about"}


@dataclass(frozen=True, eq=False)
class Catalog:
    """Gives plain text, never markup: whoever puts it in a page escapes it."""

    language: Language
    site_name: str
    messages: Mapping[str, Message] = field(repr=False)
    compiled: tuple[CompiledCatalog, ...] = field(repr=False)  # the shipped one, the publisher's
    is_pseudo: bool = False

    def t(
        self, key: str, /, english: str | None = None, *, note: str | None = None, **values: object
    ) -> str:
        """A message, filled in. ``english`` and ``note`` are there for extraction."""
        key = SUCCESSORS.get(key, key)
        message = self._message(key)
        if message.is_plural:
            raise BuildError(f'the message "{key}" has plural forms, so use tn().')
        return self._fill(key, self._text(message), values)

    def tn(
        self,
        key: str,
        /,
        singular: str | None = None,
        plural: str | None = None,
        count: int | None = None,
        *,
        note: str | None = None,
        **values: object,
    ) -> str:
        """The form of a message that goes with ``count``, filled in."""
        message = self._message(key)
        if not message.is_plural:
            raise BuildError(f'the message "{key}" has one form, so use t().')
        if not isinstance(count, int):
            raise BuildError(f'the message "{key}" needs a whole number as count, not {count!r}.')
        try:
            text = self._text(message, count)
        except ValueError as error:
            raise BuildError(f"in the catalog of {self.language.tag}, {error}") from None
        return self._fill(key, text, {COUNT: count, **values})

    def is_translated(self, key: str) -> bool:
        """Whether the message shows in this language, as each does in English and in en-GB."""
        return is_english(self.language) or any(key in each.translated for each in self.compiled)

    def is_reworded(self, key: str) -> bool:
        """Whether the publisher's text replaces one that the site would have had."""
        texts = sum(key in each.translated for each in self.compiled)
        return texts > (0 if is_english(self.language) else 1)

    def forms(self, key: str) -> tuple[tuple[str, ...], PluralRule]:
        """A message's texts, unfilled, and the rule of the catalog that they come from."""
        english = self._message(key).english
        texts, rule = english, ENGLISH_RULE
        for each in self.compiled:
            if key in each.translated:
                texts, rule = each.translated[key], each.rule
        # As in Babel's compiled catalog, English stands in for an empty form.
        texts = tuple(text or english[min(form, 1)] for form, text in enumerate(texts))
        return tuple(map(pseudo_text, texts)) if self.is_pseudo else texts, rule

    def patterns(self, prefix: str) -> dict[str, Term]:
        """Messages for the browser to fill in, where ``{{`` and ``}}`` stand for braces.

        A plural is a list: the formula that chooses among them, and the forms.
        """
        patterns: dict[str, Term] = {}
        for key, message in self.messages.items():
            if key.startswith(prefix):
                texts, rule = self.forms(key)
                forms: list[Term] = [_with_braces_doubled(text) for text in texts]
                patterns[key.removeprefix(prefix)] = (
                    [rule.term, forms] if message.is_plural else forms[0]
                )
        return patterns

    @cached_property
    def _translations(self) -> NullTranslations:
        return translations_of(self.compiled)

    def _message(self, key: str) -> Message:
        if key not in self.messages:
            suggestion = did_you_mean(str(key), self.messages)
            raise BuildError(f'no template declares the message "{key}".{suggestion}')
        return self.messages[key]

    def _text(self, message: Message, count: int = 1) -> str:
        if message.is_plural:
            singular, plural = message.english
            text = self._translations.unpgettext(message.key, singular, plural, abs(count))
        else:
            text = self._translations.upgettext(message.key, message.english[0])
        return pseudo_text(text) if self.is_pseudo else text

    def _fill(self, key: str, text: str, values: Mapping[str, object]) -> str:
        values = {SITE_NAME: self.site_name, **values}

        def value_of(placeholder: re.Match[str]) -> str:
            if placeholder[1] not in values:
                raise BuildError(f'the message "{key}" needs a value for {placeholder[0]}.')
            value = values[placeholder[1]]
            if type(value) is int:
                # Latin digits everywhere, since the board draws those.
                return format_decimal(value, locale=self.language.babel_id, numbering_system="latn")
            return str(value)

        return PLACEHOLDER.sub(value_of, text)


def is_english(language: Language) -> bool:
    return language.tag.partition("-")[0] == "en"


def _with_braces_doubled(text: str) -> str:
    return re.sub(rf"{PLACEHOLDER.pattern}|[{{}}]", lambda m: m[0] if m[1] else m[0] * 2, text)
