"""The browser chooses the form that gettext would."""

import gettext

import pytest
from babel.messages.plurals import PLURALS
from hypothesis import assume, given
from hypothesis import strategies as st

from pencil_mines.screen.plural_form import plural_form
from pencil_mines_builder.catalogs.folders import catalogs_in
from pencil_mines_builder.catalogs.plural_terms import term_of
from pencil_mines_builder.catalogs.plurals import plural_rule
from pencil_mines_builder.catalogs.reading import read_po
from pencil_mines_builder.resources import shipped
from tests.builder.catalogs.samples import RUSSIAN, entry

COUNTS = [start + n for start in (0, 1000, 249_900, 999_900, 10**12) for n in range(220)]
NUMBERS = st.recursive(
    st.just("n") | st.integers(0, 120).map(str),
    lambda inner: st.builds("{} {} {}".format, inner, st.sampled_from("+*/%"), inner),
    max_leaves=4,
)
COMPARISONS = st.sampled_from(["==", "!=", "<", ">", "<=", ">="])
CONDITIONS = st.recursive(
    st.builds("{}{}{}".format, NUMBERS, COMPARISONS, NUMBERS),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(["&&", "||"]), inner)
        | st.builds("({}({}))".format, st.sampled_from(["", "!"]), inner)
    ),
    max_leaves=4,
)
FORMULAS = st.recursive(
    CONDITIONS | NUMBERS | st.builds("{} - {} - 1".format, NUMBERS, NUMBERS),
    lambda inner: st.builds("{} ? {} : {}".format, CONDITIONS, inner, inner),
    max_leaves=3,
)


def test_every_shipped_rule_and_every_rule_that_babel_knows():
    headers = {f"nplurals={forms}; plural={formula};" for forms, formula in PLURALS.values()}
    for path in catalogs_in(shipped("locales")).values():
        headers.update(read_po(path).header_values("Plural-Forms"))
    for rule in map(plural_rule, headers):
        assert [plural_form(rule.term, n) for n in COUNTS] == list(map(rule.form, COUNTS)), rule


@given(FORMULAS, st.integers(0, 130) | st.integers(0, 10**7))
def test_any_formula(formula, n):
    try:
        wanted = gettext.c2py(formula)(n)
    except ZeroDivisionError:
        assume(False)
    assert plural_form(term_of(formula), n) == wanted


@pytest.mark.parametrize(
    ("override", "wanted"),
    [
        (entry("game.flag", "Флаг"), ["{count} мина", "{count} мины", "{count} мина"]),
        (
            'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n > 1;\\n"\n'
            'msgctxt "page.mines"\nmsgid "a"\nmsgid_plural "b"\n'
            'msgstr[0] "{count} {"\nmsgstr[1] "мин: {count}"\n',
            ["{count} {{", "мин: {count}", "мин: {count}"],
        ),
    ],
)
def test_a_plural_travels_with_the_rule_of_its_own_catalog(project, publisher, override, wanted):
    project.write_catalog("ru", RUSSIAN)
    publisher.write_catalog("ru", override)
    term, forms = publisher.load("ru").patterns("page.")["mines"]
    assert [forms[plural_form(term, n)] for n in (1, 2, 21)] == wanted


def test_an_untranslated_plural_follows_the_english_rule(publisher):
    publisher.write_catalog("ru", RUSSIAN.rpartition("\n\n")[0])
    term, forms = publisher.load("ru").patterns("page.")["mines"]
    assert [forms[plural_form(term, n)] for n in (1, 21)] == ["{count} mine", "{count} mines"]
