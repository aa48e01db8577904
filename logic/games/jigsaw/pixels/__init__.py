"""Putting square tiles back together from their pixels alone."""
