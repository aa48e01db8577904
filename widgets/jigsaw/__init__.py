"""The jigsaw widget."""
