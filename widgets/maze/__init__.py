"""The maze widget."""
