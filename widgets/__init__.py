"""The traitlets models that put the games in a notebook."""
