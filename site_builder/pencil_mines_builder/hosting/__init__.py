"""The files for web hosts, browsers' offline caches and blogs."""
