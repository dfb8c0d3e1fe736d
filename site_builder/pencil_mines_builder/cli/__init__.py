"""The pencil-mines command. Each command imports what it needs, so that --help is quick."""

from typing import Any

import click

from pencil_mines_builder import reporter
from pencil_mines_builder.cli.init import init
from pencil_mines_builder.cli.messages import messages
from pencil_mines_builder.cli.site import build, pack, serve
from pencil_mines_builder.errors import BuildError, located


class Commands(click.Group):
    """Ends on bad input with its cause and status 1, never with a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BuildError as error:
            reporter.fail(str(error))
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            reporter.fail(located(f"{error.strerror or error}.", error.filename))
        ctx.exit(1)


@click.group(
    cls=Commands,
    commands=[build, init, messages, pack, serve],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(
    None, "-V", "--version", package_name="pencil-mines", prog_name="pencil-mines"
)
def main() -> None:
    """Build Pencil Mines, a mine-clearing game, as a static site of your own.

    \b
    To start, in any folder:
      pencil-mines init     writes a settings file and an About page to edit
      pencil-mines serve    previews the site as you edit
      pencil-mines build    writes it to dist, ready to upload
    """
