"""Where the mines go: random boards, No guessing boards and the daily board."""
