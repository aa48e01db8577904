"""The sliding puzzle."""

# Each ties itself to the state.
from . import heuristic_forms as heuristic_forms
from . import notation as notation
