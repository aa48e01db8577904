"""Figures that others published, as far as the tests use them. Each table names its source."""
