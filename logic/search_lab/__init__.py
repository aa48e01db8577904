"""Showing, comparing and testing searches: ours and a student's own."""
