"""Starts the page."""


def main() -> None:
    pass
