"""The daily board: its date, its calendar and its result."""
