"""Checks the plural rule in a catalog's header, and finds the numbers that each form serves."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from babel.messages.plurals import get_plural

from pencil_mines_builder.catalogs.plural_terms import Term, term_of
from pencil_mines_builder.languages import Language

MAX_FORMS = 10
_TRIED_COUNTS = (*range(1001), 10_000, 100_000, 1_000_000, 2_000_000)
# As for msgfmt, the field's name may be doubled, and another field may follow on the same line.
_HEADER = re.compile(
    r"(?i:Plural-Forms:\s*)*nplurals\s*=\s*([0-9]{1,4})\s*;\s*plural\s*=([^;]*+)[;\s]*"
    r"(?:(?:nplurals|[A-Za-z][\w-]+:).*)?"
)


@dataclass(frozen=True)
class PluralRule:
    header: str  # the value of Plural-Forms
    forms: int
    formula: Callable[[int], int] = field(compare=False, repr=False)
    term: Term = field(compare=False, repr=False)  # the formula, for the browser
    counts: list[list[int]] = field(compare=False, repr=False)  # some that each form serves

    def form(self, count: int) -> int:
        try:
            form = int(self.formula(abs(count)))
        except ZeroDivisionError:
            raise ValueError(f"the plural formula divides by zero when n is {count}.") from None
        if not 0 <= form < self.forms:
            raise ValueError(
                f"the plural formula chooses msgstr[{form}] when n is {count}, "
                f"but nplurals is {self.forms}."
            )
        return form

    def examples(self, form: int) -> str:
        counts = self.counts[form]
        return ", ".join(map(str, counts[:4])) + (", …" if len(counts) > 4 else "")


@lru_cache(maxsize=256)
def plural_rule(header: str) -> PluralRule:
    """The rule in a Plural-Forms header. A ValueError says what is wrong with it."""
    parts = _HEADER.fullmatch(header)
    if not parts or not 1 <= int(parts[1]) <= MAX_FORMS:
        raise ValueError(f"Plural-Forms needs nplurals, from 1 to {MAX_FORMS}, and a formula.")
    try:
        formula = gettext.c2py(parts[2].strip())
        term = term_of(parts[2])
    except (ValueError, SyntaxError, RecursionError):
        raise ValueError("the plural formula is not a valid expression in n.") from None
    forms = int(parts[1])
    rule = PluralRule(header, forms, formula, term, [[] for _ in range(forms)])
    for count in _TRIED_COUNTS:
        rule.counts[rule.form(count)].append(count)
    return rule


def usual_rule(language: Language) -> PluralRule:
    return plural_rule(get_plural(language.babel_id).plural_forms)
