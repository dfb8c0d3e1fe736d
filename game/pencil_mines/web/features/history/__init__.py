"""Past games: their replays, charts and figures."""
