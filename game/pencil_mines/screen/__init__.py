"""What the interface works out without a browser: gestures, sizes, and what each square shows."""
