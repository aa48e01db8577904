"""Loading photos, and drawing stills and GIFs with no browser."""
