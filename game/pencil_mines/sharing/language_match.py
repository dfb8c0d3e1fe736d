"""Which of the site's languages a browser prefers."""


def preferred_language(preferences: list[str], table: dict[str, str]) -> "str | None":
    """The site's tag for the first preference that the builder's table has, whole or cut short.

    >>> preferred_language(["sv", "de-AT", "en"], {"en": "en", "de": "de"})
    'de'
    """
    for preference in preferences:
        name = "-".join(preference.lower().split("_"))
        while name:
            if name in table:
                return table[name]
            name = name.rpartition("-")[0]
    return None
