"""Trying a student's solver, and saying where it goes wrong."""
