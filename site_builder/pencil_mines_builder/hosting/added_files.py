"""The files that a publisher adds to the site in templates/static/."""

from pencil_mines_builder.content import Files
from pencil_mines_builder.errors import BuildError, Warn, located
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.site_paths import ASSETS, folders_above


def added_files(site: Site, warn: Warn) -> Files:
    """These win over the builder's own, so a publisher can supply their own robots.txt."""
    for path, file in site.template_files.added.items():
        if path.startswith(ASSETS):
            cause = f"browsers keep files in {ASSETS} for a year; move this one if it may change"
            warn(located(cause, file.path))
    return dict(site.template_files.added)


def check_no_clash(site: Site, built: set[str]) -> None:
    """One name cannot be both a file and a folder, nor two pages of the publisher's."""
    for page in site.pages:
        if page.own and page.path in site.template_files.added:
            cause = f"templates/static/{page.path} has this page's address. Rename one of them."
            raise BuildError(cause, page.own.path, 1)
    folders = {folder for path in built for folder in folders_above(path)}
    for path, file in site.template_files.added.items():
        if path in folders:
            raise BuildError("the site has a folder of this name; rename the file", file.path)
        if not built.isdisjoint(folders_above(path)):
            raise BuildError("the site has a file of this name; rename the folder", file.path)
