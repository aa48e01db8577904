"""Checking what callers pass, and wording what they are told."""
