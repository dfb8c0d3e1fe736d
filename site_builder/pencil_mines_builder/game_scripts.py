"""The scripts that run the game in a page, for either runtime."""

from pencil_mines_builder import compiler, stock
from pencil_mines_builder.config.settings import Runtime

ENTRY = "pencil_mines.web.app"
LATE = ["pencil_mines.web.features.install"]
# The pages that teach. Each loads the game's scripts, which are cached by then, and one of its own.
STUDY_ENTRIES = {name: f"pencil_mines.web.study.{name}.app" for name in ("learn", "solver")}


def game_scripts(runtime: Runtime) -> compiler.Bundle:
    bundle = stock.bundle if runtime == "stock" else compiler.bundle
    return bundle(compiler.game_library(), ENTRY, LATE, list(STUDY_ENTRIES.values()))
