"""Telling a position from a move."""

from .answers.parser import is_position as is_position
