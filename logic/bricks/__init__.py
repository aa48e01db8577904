"""Bricks: falling tetrominoes."""
