"""What travels in addresses and pasted code."""
