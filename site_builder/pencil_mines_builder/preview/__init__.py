"""The local server that follows edits."""
