"""The search lab: the textbook's algorithms, on any kind of state."""
