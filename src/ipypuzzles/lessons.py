"""Checking exercises: `check_answer` for those of our lessons, and `feedback` for your own."""

from .logic.lessons.catalogue import check_answer
from .logic.lessons.feedback import feedback

__all__ = ["check_answer", "feedback"]
