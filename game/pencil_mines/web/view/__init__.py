"""Draws the game. Views subscribe to the session."""
