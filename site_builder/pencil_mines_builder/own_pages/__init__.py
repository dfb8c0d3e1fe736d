"""The pages that a publisher writes in Markdown, in their pages/ folder."""

from pencil_mines_builder.own_pages.reading import OwnPage, OwnPages, read_own_pages

__all__ = ["OwnPage", "OwnPages", "read_own_pages"]
