"""The Bricks widget, and what it adds to the rules: time, keys, high scores and explanations."""
