"""The `messages` commands, which translate the site or reword it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pencil_mines_builder import reporter
from pencil_mines_builder.cli.options import settings_file_option, strict_option
from pencil_mines_builder.config.settings_file import load_settings, settings_path
from pencil_mines_builder.errors import located, shown
from pencil_mines_builder.reporter import counted, say

if TYPE_CHECKING:
    from pencil_mines_builder.catalogs import Updated


@click.group()
def messages() -> None:
    """Translate the site, or reword it.

    Catalogs are gettext files: locales/TAG/LC_MESSAGES/messages.po.
    """


def messages_command(function: Callable[..., None]) -> click.Command:
    return messages.command()(settings_file_option(function))


@messages_command
def extract(settings_file: Path | None) -> None:
    """Write every message to locales/messages.pot."""
    from pencil_mines_builder import catalogs

    extracted = catalogs.extract(load_settings(settings_file).root)
    say(f"Wrote {counted(extracted.messages, 'message')} to {shown(extracted.path)}.")


@messages_command
def update(settings_file: Path | None) -> None:
    """Bring each catalog up to date, keeping every translation."""
    from pencil_mines_builder import catalogs

    updates = catalogs.update(load_settings(settings_file).root)
    for each in updates:
        say(f"{shown(each.path)}: {'updated' if each.changed else 'unchanged'}{work_left(each)}.")
    if not updates:
        say("There is no catalog here yet. To start one, run: pencil-mines messages add TAG")


@messages_command
@click.argument("tag", required=False)
@click.option(
    "--all", "all_tags", is_flag=True, help="For each language of the site that has none."
)
def add(settings_file: Path | None, tag: str | None, all_tags: bool) -> None:
    """Start the catalog of a language, such as sv or pt-PT."""
    from pencil_mines_builder import catalogs

    if all_tags == (tag is not None):
        raise click.UsageError("Give either a language's tag, such as sv, or --all.")
    settings = load_settings(settings_file)
    added = catalogs.add_all(settings) if tag is None else [catalogs.add(settings.root, tag)]
    for each in added:
        say(f"Wrote {shown(each.path)} for {each.language.name}{work_left(each)}.")
        if settings.languages is not None and each.language.tag not in settings.languages:
            where = shown(settings_path(settings_file))
            say(f'To build it, add "{each.language.tag}" to languages in {where}.')
    if not added:
        say("Each language has a catalog. For new messages, run: pencil-mines messages update")


@messages_command
@click.argument("tag")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
def find(settings_file: Path | None, tag: str, words: tuple[str, ...]) -> None:
    """Print the entries that hold some text, to paste into your catalog.

    TEXT is what a page in that language shows: a few words, or whole sentences.
    """
    from pencil_mines_builder import catalogs

    found = catalogs.find(load_settings(settings_file), tag, " ".join(words))
    reporter.print_file(b"\n" + found.entries)  # the catalog's last line may lack its end
    path = shown(found.path)
    for key, line in found.lines.items():
        reporter.note(located(f'"{key}" is here already, so edit it in place.', path, line))
    if found.new:
        start = f" To start that file, run: pencil-mines messages add {found.language.tag}"
        advice = f"paste an entry at the end of {path}, and edit its msgstr."
        reporter.note(advice if found.path.exists() else advice + start)


def work_left(catalog: "Updated") -> str:
    counts = {"empty": catalog.missing, "fuzzy": catalog.fuzzy}
    return "".join(f", {counted(n, f'{kind} message')}" for kind, n in counts.items() if n)


@messages_command
@click.option(
    "--all", "all_keys", is_flag=True, help="Name every such message, not the first five."
)
def status(settings_file: Path | None, all_keys: bool) -> None:
    """Show what is missing or fuzzy in each language."""
    from pencil_mines_builder import catalogs

    for each in catalogs.status(load_settings(settings_file).root):
        # The name comes last, where a wide or right-to-left one cannot upset the columns.
        say(f"{each.language.tag:<8} {each.translated:>4} of {each.total}  {each.language.name}")
        for kind, keys in (("missing", each.missing), ("fuzzy", each.fuzzy)):
            named = keys if all_keys else keys[:5]
            more = f" and {len(keys) - len(named)} more (see --all)" if named != keys else ""
            if keys:
                say(f"    {len(keys)} {kind}: {', '.join(named)}{more}")


@messages_command
@strict_option
def check(settings_file: Path | None, strict: bool) -> None:
    """Validate every catalog, without building."""
    from pencil_mines_builder import catalogs

    with reporter.warnings(strict=strict) as warn:
        languages = catalogs.check(load_settings(settings_file).root, warn)
    say(f"Checked {counted(len(languages), 'language')}: no errors.")
