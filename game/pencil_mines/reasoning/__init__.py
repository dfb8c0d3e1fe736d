"""What can be proved from the visible numbers: hints, odds and verdicts on moves."""
