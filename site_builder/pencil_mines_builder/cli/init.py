"""The `init` command, which starts a publisher's folder."""

import os
from pathlib import Path

import click

from pencil_mines_builder import reporter
from pencil_mines_builder.cli.options import PATH, force_option
from pencil_mines_builder.reporter import say


@click.command()
@click.argument("folder", type=PATH, metavar="[DIR]", default=".")
@click.option("--github", is_flag=True, help="Also write a workflow for GitHub Pages.")
@force_option
def init(folder: Path, github: bool, force: bool) -> None:
    """Start a site: a settings file that explains each setting, and an About page.

    In a folder that holds a site, --github adds only the workflow and what that needs.
    """
    from pencil_mines_builder.starter.folder import repository_above, start_site

    folder = Path(os.path.expanduser(folder))
    written = start_site(folder, github=github, force=force)
    for path in written:
        say(f"Wrote {path}")
    if not written:
        say("Every file is here already.")
    where = "" if folder == Path() else " in that folder"
    say(f"To preview the site as you edit it, run{where}: pencil-mines serve")
    if github:
        say(
            "To publish it, choose GitHub Actions as the source under Settings > Pages in your "
            "repository. Then commit the whole folder, and push it to main or master."
        )
        if outer := repository_above(folder):
            reporter.warn(
                f"this folder is inside the repository {outer}, and GitHub runs only the "
                "workflows at a repository's top. To make it one of its own, run in it: git init"
            )
