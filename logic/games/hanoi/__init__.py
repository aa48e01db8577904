"""The Towers of Hanoi."""

from . import notation as notation  # which ties itself to the state
