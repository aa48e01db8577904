"""The sliding puzzle."""
