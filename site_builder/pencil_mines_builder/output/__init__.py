"""Writes to disk. No other package does, but for the compiler's cache."""
