"""What the browser keeps: games, options and records."""
