"""The interface: the only package that touches the browser."""
