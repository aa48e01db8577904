# The one list of public names, for `import ipypuzzles`, `load`, editors and type checkers.

from . import features as features
from .gym import as_env as as_env
from .logic.core.assigning import assign as assign
from .logic.core.state import State as State
from .logic.drawing.loading import load_picture as load_picture
from .logic.games.bricks.state import BricksState as BricksState
from .logic.games.bricks.well import clear_rows as clear_rows
from .logic.games.hanoi.state import HanoiState as HanoiState
from .logic.games.jigsaw.edge import Edge as Edge
from .logic.games.jigsaw.pixels.problems import cut_tiles as cut_tiles
from .logic.games.jigsaw.pixels.problems import neighbour_accuracy as neighbour_accuracy
from .logic.games.jigsaw.pixels.problems import reassemble as reassemble
from .logic.games.jigsaw.state import JigsawState as JigsawState
from .logic.games.maze.state import MazeState as MazeState
from .logic.games.sliding.state import SlidingState as SlidingState
from .logic.search.graph import Graph as Graph
from .logic.search_lab import search as search
from .logic.search_lab.comparison import compare as compare
from .logic.search_lab.sliding_audit import audit as audit
from .logic.util.errors import IllegalMove as IllegalMove
from .logic.util.errors import TooLarge as TooLarge
from .logic.util.errors import Unsolvable as Unsolvable
from .widgets.base.game import Game as Game
from .widgets.bricks.arena import arena as arena
from .widgets.bricks.model import Bricks as Bricks
from .widgets.code.model import CodeView as CodeView
from .widgets.code.model import watch as watch
from .widgets.edgeeditor import EdgeEditor as EdgeEditor
from .widgets.gallery import Gallery as Gallery
from .widgets.grid.model import Grid as Grid
from .widgets.hanoi.model import Hanoi as Hanoi
from .widgets.inspector import Inspector as Inspector
from .widgets.jigsaw.model import Jigsaw as Jigsaw
from .widgets.load import load as load
from .widgets.maze.model import Maze as Maze
from .widgets.search.model import SearchView as SearchView
from .widgets.sliding.model import Sliding as Sliding

__version__: str
