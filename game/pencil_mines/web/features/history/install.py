"""Sets up this feature."""

from pencil_mines.web.features.parts import Parts


def install(parts: Parts) -> None:
    pass
