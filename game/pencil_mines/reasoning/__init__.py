"""What can be proved from the visible numbers: hints and odds."""
