"""Saying what an error of Python's means in one exercise."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from .verdict import Wrong


@contextmanager
def advising(advice: Mapping[str, str]) -> Iterator[None]:
    """Add to a `Wrong` the words of the first key that its reason holds."""
    try:
        yield
    except Wrong as wrong:
        fitting = (words for sign, words in advice.items() if sign in wrong.reason)
        raise wrong.adding(next(fitting, "")) from None
