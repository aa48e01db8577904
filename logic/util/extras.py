"""Which of the optional extras are installed."""

from importlib.util import find_spec


def has_numba() -> bool:
    """Modules named `compiled` import numba, so ask before importing one."""
    return find_spec("numba") is not None
