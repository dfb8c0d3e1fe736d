"""The commands that make the site: `build`, `serve` and `pack`."""

import os
import time
from dataclasses import replace
from pathlib import Path
from typing import Literal

import click

from pencil_mines_builder import reporter
from pencil_mines_builder.cli.options import (
    PATH,
    base_url_option,
    force_option,
    languages_option,
    pseudo_option,
    runtime_option,
    settings_file_option,
    strict_option,
)
from pencil_mines_builder.config import setting_parsers
from pencil_mines_builder.config.settings import Runtime, Settings
from pencil_mines_builder.config.settings_file import (
    FILE_NAME,
    load_settings,
    settings_path,
    sources_of,
)
from pencil_mines_builder.errors import BuildError, shown
from pencil_mines_builder.reporter import counted, say


@click.command()
@settings_file_option
@click.option("--out", metavar="DIR", help="The folder to write.  [default: dist]")
@base_url_option
@languages_option
@pseudo_option
@runtime_option
@strict_option
@force_option
def build(
    settings_file: Path | None,
    pseudo: Literal["ltr", "rtl"] | None,
    runtime: Runtime,
    strict: bool,
    force: bool,
    **flags: str | None,
) -> None:
    """Write the site to a folder, ready to upload.

    Flags win over the settings file. Files of your own in the folder are left alone.
    """
    started = time.perf_counter()
    from pencil_mines_builder.build import build
    from pencil_mines_builder.output.compression import precompressed
    from pencil_mines_builder.output.folder import refuse_overlap, write_site
    from pencil_mines_builder.resources import shipped_sources

    settings = replace(load_settings(settings_file, **flags), pseudo=pseudo, runtime=runtime)
    refuse_overlap(settings.out, [*sources_of(settings_file), *shipped_sources()])
    with reporter.warnings(strict=strict) as warn, reporter.progress("Building") as step:
        site = build(settings, warn, step)
    with reporter.progress("Compressing") as step:
        site |= precompressed(site)
        step("Writing")
        write_site(settings.out, site, force=force)
    seconds = time.perf_counter() - started
    say(f"Built {counted(len(site), 'file')} in {seconds:.1f} s.")
    say(f"Open {shown(settings.out / 'index.html')} to play, or upload its folder.")


@click.command()
@settings_file_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8000,
    show_default=True,
    help="The port on 127.0.0.1; 0 takes a free one.",
)
@base_url_option
@languages_option
@pseudo_option
@runtime_option
def serve(
    settings_file: Path | None,
    port: int,
    pseudo: Literal["ltr", "rtl"] | None,
    runtime: Runtime,
    **flags: str | None,
) -> None:
    """Preview the site as you edit it.

    A change to the settings, a page, a template or a catalog rebuilds the site and reloads it.
    The output folder is left as it is.
    """
    from pencil_mines_builder.preview.rebuilding import preview

    if settings_file and not settings_path(settings_file).exists():
        raise BuildError("there is no such settings file.", settings_path(settings_file))
    preview(
        lambda: replace(load_settings(settings_file, **flags), pseudo=pseudo, runtime=runtime),
        sources_of(settings_file),
        port,
    )


@click.command()
@click.argument("file", type=PATH, metavar="FILE.zip|FILE.html")
@settings_file_option
@click.option("--language", metavar="TAG", help="The page's language, if not the default one.")
@base_url_option
@languages_option
@strict_option
@force_option
def pack(
    file: Path,
    settings_file: Path | None,
    language: str | None,
    strict: bool,
    force: bool,
    **flags: str | None,
) -> None:
    """Write the site as one zip, or as one page.

    \b
    FILE.zip    the whole site, for hosts such as itch.io
    FILE.html   one page that plays from disk and makes no request
    """
    from tempfile import TemporaryDirectory

    from pencil_mines_builder.content import DiskFile
    from pencil_mines_builder.output.single_file import seal_zip, sealed_page, write_single_file
    from pencil_mines_builder.pack import pack_page, pack_zip, zip_storage_name

    is_zip = file.suffix.lower() == ".zip"
    if not is_zip and file.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(f'"{file}" must end in .zip or .html.')
    if is_zip and language is not None:
        raise click.UsageError("--language is for a page. For a zip, use --languages.")
    settings = load_settings(settings_file, **flags)
    tag = None if language is None else setting_parsers.language(language)
    with TemporaryDirectory() as scratch:  # a zip can be too large for memory
        draft = Path(scratch, "packed")
        with (
            reporter.warnings(strict=strict) as warn,
            reporter.progress("Packing"),
            draft.open("w+b") as into,
        ):
            if is_zip:
                pack_zip(settings, warn, into)
                seal_zip(into)
            else:
                into.write(sealed_page(pack_page(settings, tag, warn)))
        packed = DiskFile.at(draft)
        write_single_file(Path(os.path.expanduser(file)), packed, force=force)
    say(f"Wrote {file} ({packed.size / 1000:,.0f} KB).")
    if is_zip and settings.storage_name is None:
        say(storage_advice(settings, zip_storage_name(settings)))


def storage_advice(settings: Settings, name: str) -> str:
    if settings.base_url is None and settings.title == Settings.title:
        return (
            "It shares its saves with any other zip on its host that has the default title. "
            f"Before the first upload, set a storage_name of your own in {FILE_NAME}."
        )
    source = "base_url" if settings.base_url else "title"
    return (
        f"Its saves are named after its {source}. To keep them whatever you change, "
        f'add to {FILE_NAME}: storage_name = "{name}"'
    )
