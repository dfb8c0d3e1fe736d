"""Turns settings, catalogs and templates into a static site."""
