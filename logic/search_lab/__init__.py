"""Tools that show, compare and audit searches."""

from ..search.search import search as search
from . import heuristic_forms as heuristic_forms  # with which `search` explains a failure
