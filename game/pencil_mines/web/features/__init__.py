"""What the first move does not need. It is loaded once the game is playable."""
