"""The Towers of Hanoi widget, and the panels beside its pegs."""
