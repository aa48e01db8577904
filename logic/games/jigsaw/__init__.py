"""The jigsaw."""

from . import notation as notation  # which ties itself to the state
