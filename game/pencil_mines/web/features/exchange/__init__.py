"""Boards from and for other programs."""
