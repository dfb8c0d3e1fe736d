"""Boards in other programs' formats: docs/boards.md."""
