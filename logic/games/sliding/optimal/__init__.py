"""Shortest solutions, fast. The readable algorithms are in `logic/search`."""
