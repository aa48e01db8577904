"""What leaves the notebook: GIFs, figures and saved games."""
