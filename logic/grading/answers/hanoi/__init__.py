"""Reading an answer to the Towers of Hanoi."""
