"""The jigsaw."""
