"""Languages: their tags, their own names, and the order in which a site lists them."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from babel import Locale, localedata
from babel.core import get_global

from pencil_mines_builder.errors import BuildError

# In site order. CLDR's names are not always the usual ones ("Indonesia", "Melayu").
_SHIPPED_NAMES = {
    "en": "English",
    "id": "Bahasa Indonesia",
    "ms": "Bahasa Melayu",
    "de": "Deutsch",
    "es": "Español",
    "fil": "Filipino",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt-BR": "Português (Brasil)",
    "vi": "Tiếng Việt",
    "tr": "Türkçe",
    "ru": "Русский",
    "uk": "Українська",
    "ar": "العربية",
    "fa": "فارسی",
    "he": "עברית",
    "hi": "हिन्दी",
    "th": "ไทย",
    "zh-Hans": "简体中文",
    "zh-Hant": "繁體中文",
    "ja": "日本語",
    "ko": "한국어",
}
SHIPPED = tuple(_SHIPPED_NAMES)

# What older systems and gettext's tools call some of the shipped languages.
_ALIASES = {
    "in": "id",
    "iw": "he",
    "tl": "fil",
    "zh": "zh-hans",
    "zh-cn": "zh-hans",
    "zh-tw": "zh-hant",
}


@dataclass(frozen=True)
class Language:
    tag: str  # as in lang="pt-BR"
    name: str  # in the language itself
    direction: Literal["ltr", "rtl"]

    @property
    def folder(self) -> str:
        return self.tag.lower()

    @property
    def hreflang(self) -> str:
        """Search engines read only two-letter codes, and Filipino has none of its own."""
        code, dash, rest = self.tag.partition("-")
        return f"tl{dash}{rest}" if code == "fil" else self.tag

    @property
    def babel_id(self) -> str:
        return _babel_ids()[self.folder]


def language_of(typed: str) -> Language:
    """The language of any CLDR locale, however its tag is capitalised or joined."""
    folder = unicodedata.normalize("NFKC", typed).strip().lower().replace("_", "-")
    folder = _ALIASES.get(folder, folder)
    for spelling in (folder, _with_script(folder), *_without_modifier(folder)):
        if spelling in _babel_ids():
            return _language(_babel_ids()[spelling])
    if nearest := _nearest(folder):
        advice = f"Did you mean {nearest.tag} ({nearest.name})?"
    else:
        advice = "Tags look like de, pt-BR or zh-Hans."
    raise BuildError(f'"{typed.strip()}" is not a language tag. {advice}')


def variants_of(language: Language, among: Iterable[Language]) -> list[str]:
    """The tags that differ from the language's only in script or region."""
    code = language.tag.partition("-")[0]
    return [each.tag for each in among if each.tag.partition("-")[0] == code]


def in_site_order(languages: Iterable[Language]) -> list[Language]:
    """English, then names in Latin script alphabetically, then the other scripts."""

    def place(language: Language) -> tuple[int, int, str, str]:
        name = unicodedata.normalize("NFKD", language.name).casefold()
        if unicodedata.name(name[0], "").startswith("LATIN"):
            return 0 if language.tag == "en" else 1, 0, name, language.tag
        rank = SHIPPED.index(language.tag) if language.tag in SHIPPED else len(SHIPPED)
        return 2, rank, name, language.tag

    return sorted(set(languages), key=place)


@cache
def _babel_ids() -> dict[str, str]:
    """Every locale that Babel knows, by its lower-case tag."""
    known = sorted(set(localedata.locale_identifiers()) - {"root"})
    return {babel_id.lower().replace("_", "-"): babel_id for babel_id in known}


@cache
def _language(babel_id: str) -> Language:
    locale = Locale.parse(babel_id)
    parts = (locale.language, locale.script, locale.territory, (locale.variant or "").lower())
    tag = "-".join(filter(None, parts))
    name = _SHIPPED_NAMES.get(tag) or _as_in_a_list(locale.display_name or tag)
    return Language(tag, name, "rtl" if locale.text_direction == "rtl" else "ltr")


def _as_in_a_list(name: str) -> str:
    """CLDR writes names as in mid-sentence. A name like "isiZulu" has its capital already."""
    return name[0].title() + name[1:] if name.split()[0].islower() else name


def _with_script(folder: str) -> str:
    """People write sr-RS and zh-HK, which CLDR files under their script."""
    code, _, territory = folder.partition("-")
    likely = get_global("likely_subtags")
    full = likely.get(f"{code}_{territory.upper()}") or likely.get(code)
    return f"{code}-{full.split('_')[1].lower()}-{territory}" if full else folder


def _without_modifier(folder: str) -> list[str]:
    """gettext puts a script or a variant after an @, as in sr_RS@latin and ca@valencia."""
    tag, _, modifier = folder.partition("@")
    if not modifier:
        return []
    code, dash, territory = tag.partition("-")
    scripts = {name.lower(): script.lower() for script, name in Locale("en").scripts.items()}
    script = scripts.get(modifier, modifier)
    usual = get_global("likely_subtags").get(code, "__").lower().split("_")
    spellings = [f"{code}-{script}{dash}{territory}", f"{code}-{territory or usual[-1]}-{modifier}"]
    # CLDR leaves out the script of a language that has only one.
    return [*spellings, tag] if script in (usual[1], "euro") else spellings


def _nearest(folder: str) -> Language | None:
    """What was probably meant: a language's name, a country's code, or a mistyped tag."""
    known = _babel_ids()
    common = {tag.lower(): tag.lower() for tag in SHIPPED}
    common |= {name.lower(): tag.lower() for tag, name in _SHIPPED_NAMES.items()}
    in_english = {name.lower(): code for code, name in Locale("en").languages.items()}
    in_country = get_global("likely_subtags").get(f"und_{folder.upper()}", "").split("_")[0]
    guesses = [
        common.get(folder),
        in_english.get(folder),
        in_country,
        *(common[close] for close in difflib.get_close_matches(folder, common, cutoff=0.75)),
        folder.partition("-")[0],
        *(in_english[close] for close in difflib.get_close_matches(folder, in_english, cutoff=0.8)),
        *difflib.get_close_matches(folder, known, cutoff=0.7),
    ]
    found = next((guess for guess in guesses if guess and guess in known), None)
    return None if found is None else language_of(found)
