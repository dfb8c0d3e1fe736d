"""Which of the site's languages a browser prefers."""

_OLD_CODES = {"tl": "fil", "iw": "he", "in": "id", "no": "nb"}
_TRADITIONAL = ("hant", "tw", "hk", "mo")


def preferred_language(preferences: list[str], tags: list[str]) -> "str | None":
    """The site's tag for the first preference that it has.

    >>> preferred_language(["sv", "zh-TW", "en"], ["en", "zh-Hans", "zh-Hant"])
    'zh-Hant'
    """
    for preference in preferences:
        language, *rest = "-".join(preference.lower().split("_")).split("-")
        language = _OLD_CODES.get(language, language)
        if language == "zh":
            traditional = "hans" not in rest and any(part in _TRADITIONAL for part in rest)
            rest = ["hant" if traditional else "hans"]
        wanted = [f"{language}-{part}" for part in rest] + [language]
        related = [tag for tag in tags if tag.lower().split("-")[0] == language]
        for name in wanted:
            for tag in related:
                if tag.lower() == name:
                    return tag
        if related:
            return related[0]
    return None
