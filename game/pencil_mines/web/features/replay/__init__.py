"""Watching a game again, with a verdict on each move."""
