"""The colours and drawings."""
