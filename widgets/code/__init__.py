"""The widget that steps through a student's program."""
