"""The textbook's search algorithms, on any kind of problem."""
