"""Four classic games as Jupyter widgets: play them, step a solver, and inspect the array.

Make a `Hanoi`, `Sliding`, `Bricks` or `Jigsaw`, and leave it on the last line of a cell to play:

    game = Hanoi(4)
    game.solve()
    game.step()
    game.board

`help(Game)` lists what they all have, and `help(State)` shows how to make a game of your own.
"""

import lazy_loader

__version__ = "0.2.0"

# The names are listed in __init__.pyi. Each is imported on first use, so that a game loads no
# other, and a grader loads no widget library.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
