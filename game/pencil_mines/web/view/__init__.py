"""Draws the game, by subscribing to its changes."""
