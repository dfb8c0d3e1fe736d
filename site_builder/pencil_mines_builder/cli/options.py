"""The flags that several commands share."""

from pathlib import Path
from typing import get_args

import click

from pencil_mines_builder.config.settings import Runtime
from pencil_mines_builder.config.settings_file import FILE_NAME

PATH = click.Path(path_type=Path, readable=False)

settings_file_option = click.option(
    "--config",
    "settings_file",
    type=PATH,
    metavar="FILE",
    help=f"The settings file.  [default: {FILE_NAME}]",
)
base_url_option = click.option(
    "--base-url", metavar="URL", help="Where the site will be, such as https://example.org/mines/."
)
languages_option = click.option(
    "--languages", metavar="TAGS", help="Only these languages, such as en,de,pt-BR."
)
pseudo_option = click.option(
    "--pseudo",
    type=click.Choice(["ltr", "rtl"]),
    help="Replace English by long, accented text, to test a layout.",
)
runtime_option = click.option(
    "--runtime",
    type=click.Choice(get_args(Runtime)),
    default="compiled",
    show_default=True,
    help="With stock, ship unmodified Brython and the game's Python source.",
)
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
force_option = click.option(
    "--force", is_flag=True, help="Overwrite files that the builder did not write."
)
