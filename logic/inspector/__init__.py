"""What the Inspector works out: typed expressions, and which cells a value comes from."""
