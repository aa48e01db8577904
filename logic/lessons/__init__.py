"""How the lessons' exercises are judged. `exercises/` has a module for each lesson."""
