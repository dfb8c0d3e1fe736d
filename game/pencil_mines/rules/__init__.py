"""The rules, the same on CPython and Brython: no standard library and no browser."""
