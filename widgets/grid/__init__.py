"""The `Grid` widget."""
