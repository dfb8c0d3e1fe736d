"""Makes one build's settings from the settings file and the flags, which win."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.options import CHOICES
from pencil_mines_builder.config import brand_files, setting_parsers
from pencil_mines_builder.config.settings import DARK, LIGHT, Colours, Settings, title_for
from pencil_mines_builder.config.toml_file import Key, TomlFile, read_toml
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.suggestions import suggestion

FILE_NAME = "pencil-mines.toml"
LIKE_DAILY = "medium"  # the preset that has the daily board's size

Parser = Callable[[object], object]
Table: TypeAlias = Mapping[str, "Parser | Table"]

# Those that take sources, and that browsers obey in a page's meta tag.
CSP_DIRECTIVES = (
    "default-src",
    "script-src",
    "style-src",
    "img-src",
    "font-src",
    "media-src",
    "connect-src",
    "frame-src",
    "worker-src",
    "manifest-src",
    "object-src",
    "base-uri",
    "form-action",
)
THEME: Table = {colour.name: setting_parsers.colour for colour in fields(Colours)}
SCHEMA: Table = {
    "base_url": setting_parsers.base_url,
    "title": setting_parsers.title,
    "languages": setting_parsers.languages,
    "default_language": setting_parsers.language,
    "default_level": setting_parsers.level,
    "levels": setting_parsers.levels,
    **dict.fromkeys(brand_files.KINDS, setting_parsers.text),
    "storage_name": setting_parsers.storage_name,
    "out": setting_parsers.folder,
    "options": {
        name: partial(setting_parsers.option, choices=words) for name, words in CHOICES.items()
    },
    "extra": setting_parsers.any_table,
    "theme": {"light": THEME, "dark": THEME},
    "csp": {
        "enabled": setting_parsers.switch,
        **dict.fromkeys(CSP_DIRECTIVES, setting_parsers.csp_sources),
    },
}
# What other site generators call these settings.
SYNONYMS = {
    "site_name": "title",
    "name": "title",
    "site_url": "base_url",
    "url": "base_url",
    "site_dir": "out",
    "output": "out",
    "level": "default_level",
    "favicon": "icon",
    "image": "share_picture",
    "og_image": "share_picture",
    "params": "extra",
}


def settings_path(given: Path | None) -> Path:
    """Where the settings file is, or would be. Its folder is the publisher's folder."""
    path = Path(os.path.abspath(os.path.expanduser(given or FILE_NAME)))
    return path / FILE_NAME if given and path.is_dir() else path


def sources_of(given: Path | None) -> list[Path]:
    """The publisher's files and folders that a build reads, whether or not they exist."""
    path = settings_path(given)
    folders = [path.parent / name for name in ("pages", "templates", "locales")]
    return [path, *folders, *files_named_in(path)]


def files_named_in(path: Path) -> list[Path]:
    """The logo and the like, as far as the settings can be read. Loading them reports faults."""
    named = []
    with suppress(BuildError):
        table = read_toml(path).table
        for name in brand_files.KINDS:
            if name in table:
                named.append(brand_files.path_of(table[name], path.parent))
    return [file for file in named if not os.path.isdir(file)]


def load_settings(given: Path | None = None, **flags: str | None) -> Settings:
    """Flags go by their settings' names. Without a named file, there need not be one."""
    path = settings_path(given)
    file = read_toml(path) if given or os.path.lexists(path) else TomlFile(path)
    if file.table.get("csp") is False:
        file.table["csp"] = {"enabled": False}
    titles = parse_titles(file)
    from_file = parse_table(file, (), file.table, SCHEMA)
    from_file |= found_files(file, from_file)
    if titles:
        from_file |= {"title": main_title(titles, from_file), "titles": titles}
    if "out" in from_file:
        from_file["out"] = path.parent / from_file["out"]
    chosen = from_file | parse_flags(flags)

    theme, csp = chosen.pop("theme", {}), chosen.pop("csp", {})
    chosen["default_language"] = default_language(chosen, file)
    if (written_in := language_of_file(from_file)) != chosen["default_language"]:
        chosen["written_in"] = written_in
    chosen["default_level"] = default_level(chosen, file)
    chosen["out"] = Path(os.path.abspath(chosen.get("out", "dist")))
    return Settings(
        root=path.parent,
        light=replace(LIGHT, **theme.get("light", {})),
        dark=replace(DARK, **theme.get("dark", {})),
        csp=csp if csp.pop("enabled", True) else None,
        **chosen,
    )


def parse_flags(flags: Mapping[str, str | None]) -> dict[str, Any]:
    parsed = {}
    for name, value in flags.items():
        parse = SCHEMA[name]
        if value is not None and callable(parse):
            try:
                parsed[name] = parse(value)
            except BuildError as error:
                raise BuildError(error.cause, "--" + name.replace("_", "-")) from error
    return parsed


def parse_table(file: TomlFile, key: Key, table: object, schema: Table) -> dict[str, Any]:
    if not isinstance(table, dict):
        dotted = ".".join(key)
        raise file.error(key, f"{dotted} must be a table, which holds {', '.join(schema)}.")
    parsed: dict[str, Any] = {}
    for name, value in table.items():
        inner = (*key, name)
        if name not in schema:
            raise file.error(inner, unknown_key(key, name, schema))
        parse = schema[name]
        if not callable(parse):
            parsed[name] = parse_table(file, inner, value, parse)
            continue
        try:
            parsed[name] = parse(value)
        except BuildError as error:
            raise file.error(inner, f"{name}: {error.cause}") from error
    return parsed


def parse_titles(file: TomlFile) -> dict[str, str]:
    """Takes a table of titles out of the file. A title in plain text stays, for the schema."""
    if not isinstance(file.table.get("title"), dict):
        return {}
    titles = {}
    for typed, title in file.table.pop("title").items():
        key = ("title", typed)
        if typed in SCHEMA:
            raise file.error(key, unknown_key(("title",), typed, {}))
        try:
            if (tag := setting_parsers.language(typed)) in titles:
                raise BuildError(f"{tag} has a title already. Keep one of the two.")
            titles[tag] = setting_parsers.title(title)
        except BuildError as error:
            raise file.error(key, f"title.{typed}: {error.cause}") from error
    if not titles:
        raise file.error(("title",), 'title: this is empty. Add one, such as en = "My Mines".')
    return titles


def main_title(titles: Mapping[str, str], from_file: Mapping[str, Any]) -> str:
    """A zip's saves and the installed app are named after it, so no flag may change it."""
    return title_for(language_of_file(from_file), titles) or next(iter(titles.values()))


def found_files(file: TomlFile, from_file: Mapping[str, Any]) -> dict[str, Path]:
    found = {}
    for name, kinds in brand_files.KINDS.items():
        if name in from_file:
            try:
                found[name] = brand_files.checked_file(from_file[name], file.path.parent, kinds)
            except BuildError as error:
                raise file.error((name,), f"{name}: {error.cause}") from error
    return found


def unknown_key(table: Key, name: str, schema: Table) -> str:
    if table and name in SCHEMA:
        return f'"{name}" is inside [{".".join(table)}]. Move it above the first [table].'
    if name in THEME:
        return f'"{name}" belongs under [theme.light] or [theme.dark].'
    if name in CHOICES and table != ("options",):
        return f'"{name}" belongs under [options].'
    meant = name if table else SYNONYMS.get(name.lower(), name)
    place = f" in [{'.'.join(table)}]" if table else ""
    return f'there is no setting "{name}"{place}. {suggestion(meant, schema)}'


def language_of_file(from_file: Mapping[str, Any]) -> str:
    """The default language, before `--languages` leaves it out."""
    languages = from_file.get("languages", [Settings.default_language])
    usual = Settings.default_language if Settings.default_language in languages else languages[0]
    return str(from_file.get("default_language", usual))


def default_language(chosen: Mapping[str, Any], file: TomlFile) -> str:
    languages: tuple[str, ...] | None = chosen.get("languages")
    default: str = chosen.get("default_language", Settings.default_language)
    if languages is None or default in languages:
        return default
    if "default_language" not in chosen:
        return languages[0]
    raise file.error(
        ("default_language",),
        f'default_language is "{default}", but the languages to build are {", ".join(languages)}. '
        "Add it to them, or change it.",
    )


def default_level(chosen: Mapping[str, Any], file: TomlFile) -> str:
    offered: tuple[str, ...] = chosen.get("levels", Settings.levels)
    default: str = chosen.get("default_level", Settings.default_level)
    if default in offered:
        return default
    if "default_level" not in chosen:
        return next((name for name in offered if name in LEVELS), LIKE_DAILY)
    raise file.error(
        ("default_level",),
        f'default_level is "{default}", but the levels offered are {", ".join(offered)}. '
        "Add it to them, or change it.",
    )
