"""Loading photos, and drawing a board as a sketch or a still picture."""
