"""The sliding puzzle widget, and its looks."""
