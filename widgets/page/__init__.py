"""A widget as a web page: its snapshots, replayed through its own front end with no Python."""
