"""The four directions on a grid."""

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}  # rows down, cols right
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
