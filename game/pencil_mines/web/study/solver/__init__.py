"""The solver's page."""
