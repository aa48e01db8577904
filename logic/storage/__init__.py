"""What goes to the disk: saves and settings."""
