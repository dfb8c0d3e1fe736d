"""Turns presses, keys, addresses and programs' calls into actions."""
