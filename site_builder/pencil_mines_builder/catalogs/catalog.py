"""One language's words, as templates and the game ask for them."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from babel.numbers import format_decimal

from pencil_mines_builder.catalogs.message import COUNT, PLACEHOLDER, SITE_NAME, suggest_key
from pencil_mines_builder.catalogs.plurals import PluralRule
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import Language


@dataclass(frozen=True)
class Wording:
    """What one message says in one language."""

    forms: tuple[str, ...]
    # Only a plural has one: that of the catalog it came from, which overrides need not share.
    rule: PluralRule | None = None


@dataclass(frozen=True, eq=False)
class Catalog:
    """Gives plain text, never markup: whoever puts it in a page escapes it."""

    language: Language
    site_name: str
    wordings: Mapping[str, Wording] = field(repr=False)

    def t(
        self, key: str, /, english: str | None = None, *, note: str | None = None, **values: object
    ) -> str:
        """A message, filled in. ``english`` and ``note`` are there for extraction."""
        wording = self._wording(key)
        if wording.rule is not None:
            raise BuildError(f'the message "{key}" has plural forms, so use tn().')
        return self._fill(key, wording.forms[0], values)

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
        wording = self._wording(key)
        if wording.rule is None:
            raise BuildError(f'the message "{key}" has one form, so use t().')
        if not isinstance(count, int):
            raise BuildError(f'the message "{key}" needs a whole number as count, not {count!r}.')
        try:
            form = wording.rule.form(count)
        except ValueError as error:
            raise BuildError(f"in the catalog of {self.language.tag}, {error}") from None
        return self._fill(key, wording.forms[form], {COUNT: count, **values})

    def patterns(self, prefix: str) -> dict[str, str]:
        """Messages for the browser to fill in, where ``{{`` and ``}}`` stand for braces."""
        patterns = {}
        for key, wording in self.wordings.items():
            if key.startswith(prefix):
                if wording.rule is not None:
                    raise BuildError(f'"{key}" goes to the browser, so it cannot be a plural.')
                patterns[key.removeprefix(prefix)] = _with_braces_doubled(wording.forms[0])
        return patterns

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything that this catalog can say changes."""
        texts = [(key, w.forms, w.rule and w.rule.header) for key, w in self.wordings.items()]
        return hashlib.sha256(ascii((self.language, self.site_name, texts)).encode()).hexdigest()

    def _wording(self, key: str) -> Wording:
        if key not in self.wordings:
            suggestion = suggest_key(str(key), self.wordings)
            raise BuildError(f'no template declares the message "{key}".{suggestion}')
        return self.wordings[key]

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


def _with_braces_doubled(text: str) -> str:
    return re.sub(rf"{PLACEHOLDER.pattern}|[{{}}]", lambda m: m[0] if m[1] else m[0] * 2, text)
