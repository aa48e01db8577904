"""The widget that steps through a search."""
