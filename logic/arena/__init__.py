"""Many games of many bots."""
