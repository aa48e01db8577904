"""An array whose moves are assignments."""

from . import notation as notation
