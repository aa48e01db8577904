"""What widgets share: `Model`, then `Player`, then `Game`, and their parts."""
