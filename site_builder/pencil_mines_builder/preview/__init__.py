"""The local server of `pencil-mines serve`."""
