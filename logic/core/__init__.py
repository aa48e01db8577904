"""States, moves and timelines: what every game is made of."""
