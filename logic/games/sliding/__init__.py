"""The sliding puzzle."""

# Each ties itself to the state.
from . import notation as notation
