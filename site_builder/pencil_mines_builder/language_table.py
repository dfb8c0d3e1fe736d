"""Which of a site's languages suits each language tag, worked out from CLDR.

The page's language offer and widget.js both read this table, and know no language themselves.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from babel import localedata
from babel.core import get_global, parse_locale

from pencil_mines.sharing.language_match import preferred_language


@lru_cache(maxsize=4)
def language_table(tags: tuple[str, ...]) -> dict[str, str]:
    """The site's tags, by lower-case tag. What `preferred_language` finds anyway is left out.

    >>> language_table(("he", "pt-BR"))
    {'he': 'he', 'iw': 'he', 'pt': 'pt-BR'}
    """
    own = {tag.lower(): tag for tag in tags}
    nearest = {name: _nearest(meant, tags) for name, meant in _related_tags(tags)} | own
    table: dict[str, str] = {}
    for name in sorted(nearest, key=lambda name: (name.count("-"), name)):
        if preferred_language([name], table) != nearest[name]:
            table[name] = nearest[name]
    return table


def _related_tags(tags: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each tag that CLDR knows for the site's languages, with the tag that it stands for."""
    families = {_family(tag) for tag in tags}
    for known in (*localedata.locale_identifiers(), *get_global("likely_subtags")):
        tag = known.replace("_", "-")
        if _family(tag) in families:
            language, script, region = _in_full(tag)
            for name in (tag, f"{language}-{region}", f"{language}-{script}-{region}"):
                yield name.lower(), name
    for old, new in get_global("language_aliases").items():
        if len(old) == 2 and _family(tag := new.replace("_", "-")) in families:
            yield old, tag


def _nearest(wanted: str, tags: tuple[str, ...]) -> str:
    language, script, region = _in_full(wanted)
    parent = get_global("parent_exceptions").get(f"{language}_{region}", "").replace("_", "-")

    def likeness(tag: str) -> tuple[bool, ...]:
        same = [
            mine == theirs
            for mine, theirs in zip(_in_full(tag), (language, script, region), strict=True)
        ]
        return *same, tag == parent, "-" not in tag

    return max((tag for tag in tags if _family(tag) == _family(wanted)), key=likeness)


@cache
def _family(tag: str) -> str:
    """A tag's language, where Bokmål and Nynorsk both count as Norwegian."""
    language = tag.partition("-")[0]
    return str(get_global("parent_exceptions").get(language, language))


@cache
def _in_full(tag: str) -> tuple[str, str, str]:
    """
    >>> _in_full("zh-TW")
    ('zh', 'Hant', 'TW')
    """
    language, region, script, *_ = parse_locale(tag, sep="-")
    likely = get_global("likely_subtags")
    full = likely.get(f"{language}_{script or region}") or likely[language]
    _, likely_script, likely_region = full.split("_")
    return language, script or likely_script, region or likely_region
