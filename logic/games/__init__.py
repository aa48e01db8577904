"""The built-in games. None imports another."""
